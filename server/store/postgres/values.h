// Parameters, rows and errors, to and from libpq's binary forms.
#pragma once

#include <libpq-fe.h>

#include <cstdint>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "server/store/database.h"

namespace hullwire::server {

// Borrows the parameters' bytes.
struct BoundParameters {
  explicit BoundParameters(Connection::Parameters parameters);
  BoundParameters(const BoundParameters&) = delete;
  BoundParameters& operator=(const BoundParameters&) = delete;

  std::vector<Oid> types;
  std::vector<const char*> values;
  std::vector<int> lengths;
  std::vector<int> formats;
  std::vector<uint64_t> big_endian_numbers;
};

absl::StatusOr<std::vector<std::string>> ValuesOf(const PGresult* rows);
absl::Status FailureOf(const PGresult* answer);

}  // namespace hullwire::server
