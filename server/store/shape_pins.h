// The shapes that a scene's checkpoint needs, which cannot be deleted.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "server/store/database.h"

namespace hullwire::server {

// In place of those that it had, within the caller's transaction. NOT_FOUND if one is not stored.
absl::Status PinShapes(Connection& connection, absl::string_view scene,
                       std::span<const std::string> ids);
// In rising order.
absl::StatusOr<std::vector<std::string>> ReadPins(Connection& connection, absl::string_view scene);

}  // namespace hullwire::server
