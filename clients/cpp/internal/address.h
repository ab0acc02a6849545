#pragma once

#include <string>

#include "absl/status/statusor.h"

namespace hullwire::client::internal {

struct Address {
  // As the user wrote it, for messages.
  std::string text;
  // As gRPC wants it.
  std::string target;
  // On this machine, where a proxy could only get in the way.
  bool local = false;
};

// Reads `given`, else $HULLWIRE_ADDRESS, else the default.
absl::StatusOr<Address> ChooseAddress(const std::string& given);

}  // namespace hullwire::client::internal
