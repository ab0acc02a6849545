#pragma once

#include <list>
#include <optional>

#include "absl/status/status.h"
#include "server/scenes/durable/checkpointer.h"
#include "server/scenes/durable/janitor.h"
#include "server/scenes/durable/lease_keeper.h"
#include "server/scenes/durable/routine.h"

namespace hullwire::server {

// The threads that keep a replica's lease, checkpoints and leftovers in order.
class Upkeep {
 public:
  // It has tried for the lease once when this returns.
  Upkeep(Replica& replica, ConnectionPool& connections);

  // Waits until every step so far of the durable scenes that are held is stored. Any thread may
  // call it.
  absl::Status CheckpointNow();
  void WaiveTenure() { checkpointer_.WaiveTenure(); }
  // Releases every scene and ends the threads. An error says that some could not be.
  absl::Status Stop();

 private:
  Replica& replica_;
  std::optional<LeaseKeeper> lease_keeper_;
  Checkpointer checkpointer_;
  Janitor janitor_;
  std::list<Routine> routines_;
};

}  // namespace hullwire::server
