#pragma once

#include <google/protobuf/descriptor.h>

#include <cstddef>
#include <string>

#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"

namespace hullwire::server {

// From a request's proto3 JSON form to its bytes, in little more memory than those take. A fault is
// named by its path. Protobuf's own converter is strict about different things in each release.
absl::StatusOr<std::string> ReadJsonMessage(absl::string_view json,
                                            const google::protobuf::Descriptor& type,
                                            size_t max_bytes);

}  // namespace hullwire::server
