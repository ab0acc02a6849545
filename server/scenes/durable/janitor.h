#pragma once

#include <chrono>
#include <cstdint>
#include <map>
#include <string>

#include "absl/status/status.h"
#include "server/scenes/durable/connection_pool.h"
#include "server/scenes/durable/replica.h"

namespace hullwire::server {

// Tends the rows that no request comes for: replicas that are long gone, and scenes that nobody
// holds and that have expired or died with their replica. For one thread at a time.
class Janitor {
 public:
  static constexpr std::chrono::seconds kInterval{1};
  // After so many leases of silence, a replica's row is deleted.
  static constexpr int kLeasesToForget = 20;

  Janitor(Replica& replica, ConnectionPool& connections)
      : replica_(replica), connections_(connections) {}

  absl::Status Sweep();

 private:
  // When a row was first seen as it is now.
  struct Sighting {
    int64_t instance;
    int64_t revision;
    LeaseTime since;
  };

  absl::Status DisownStrays(Connection& connection);
  absl::Status DeletePerished(Connection& connection);
  // Null if the scene is held here, or a request is busy with it.
  Holdings::NameLock LockUnheld(const SceneRow& row);

  Replica& replica_;
  ConnectionPool& connections_;
  std::map<std::string, Sighting> unheld_;
};

}  // namespace hullwire::server
