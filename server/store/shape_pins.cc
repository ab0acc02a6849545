#include "server/store/shape_pins.h"

#include <algorithm>
#include <set>

#include "server/store/shape_table.h"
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
    const auto added = connection.Select(
        "INSERT INTO pins (scene, shape) SELECT ?, id FROM shapes WHERE id = ? RETURNING shape",
        {scene, id});
    if (!added.ok()) return added.status();
    if (added->empty()) return NoSuchShape(id);
  }
  return absl::OkStatus();
}

absl::StatusOr<std::vector<std::string>> ReadPins(Connection& connection, absl::string_view scene) {
  return connection.Select("SELECT shape FROM pins WHERE scene = ? ORDER BY shape", {scene});
}

}  // namespace hullwire::server
