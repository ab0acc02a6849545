#include "server/store/shape_pins.h"

#include <algorithm>
#include <set>

#include "server/store/status.h"

namespace hullwire::server {

absl::Status PinShapes(Connection& connection, absl::string_view scene,
                       std::span<const std::string> ids) {
  const auto pinned = ReadPins(connection, scene);
  if (!pinned.ok()) return pinned.status();
  // In the order in which a deletion locks them.
  const std::set<absl::string_view> wanted(ids.begin(), ids.end());
  for (const std::string& id : *pinned) {
    if (wanted.contains(id)) continue;
    HULLWIRE_RETURN_IF_ERROR(
        connection.Run("DELETE FROM pins WHERE scene = ? AND shape = ?", {scene, id}));
  }
  for (const absl::string_view id : wanted) {
    if (std::binary_search(pinned->begin(), pinned->end(), id)) continue;
    HULLWIRE_RETURN_IF_ERROR(
        connection.Run("INSERT INTO pins (scene, shape) VALUES (?, ?)", {scene, id}));
  }
  return absl::OkStatus();
}

absl::StatusOr<std::vector<std::string>> ReadPins(Connection& connection, absl::string_view scene) {
  return connection.Select("SELECT shape FROM pins WHERE scene = ? ORDER BY shape", {scene});
}

}  // namespace hullwire::server
