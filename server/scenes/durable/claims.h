#pragma once

#include <cstdint>
#include <optional>

#include "absl/status/statusor.h"
#include "hullwire/core/base/function_ref.h"
#include "server/scenes/durable/loader.h"

namespace hullwire::server {

// What goes by a name. With neither `live` nor `row`, nothing does.
struct Place {
  LiveScenePtr live = nullptr;
  // Of `live`, unless the database knows nothing of it.
  HoldingPtr holding = nullptr;
  // Only of a scene that is not in this daemon's memory.
  std::optional<SceneRow> row = std::nullopt;
  Standing standing = {};
};

// Waits until a name can be acted on here. Any thread may call it.
class Claims {
 public:
  // What to do about a scene that another replica holds. kEndIt asks too, but takes one that is
  // leaving this replica for live: on a full disk it would never get away.
  enum class Manner : uint8_t { kAskForIt, kEndIt, kLeaveIt };

  Claims(Replica& replica, SceneRegistry& registry, ConnectionPool& connections,
         SceneLoader& loader)
      : replica_(replica), registry_(registry), connections_(connections), loader_(loader) {}

  // Calls `act` with the name's lock, and again for as long as it is ABORTED. UNAVAILABLE if a
  // lease and a tenure are not time enough.
  absl::Status Settle(absl::string_view name, Manner manner, FunctionRef<bool()> cancelled,
                      FunctionRef<absl::Status(const Place&)> act);

 private:
  // ABORTED, with what it is waiting for.
  absl::StatusOr<Place> Survey(absl::string_view name, Manner manner, bool yields);
  absl::Status ClearAway(const HoldingPtr& ended);

  Replica& replica_;
  SceneRegistry& registry_;
  ConnectionPool& connections_;
  SceneLoader& loader_;
};

}  // namespace hullwire::server
