#pragma once

#include <chrono>
#include <cstdint>
#include <memory>

#include "absl/status/status.h"
#include "server/scenes/durable/replica.h"

namespace hullwire::server {

// Renews a replica's lease, on a connection that waits for nothing else, and learns what the others
// have done and want. For one thread at a time.
class LeaseKeeper {
 public:
  explicit LeaseKeeper(Replica& replica);

  // How often to renew, which is also how soon a request for a scene is heard.
  std::chrono::nanoseconds interval() const;
  void Renew();
  // Whatever it still holds can be taken at once.
  void Resign();

 private:
  absl::Status TryToRenew();
  absl::Status CheckDoubtfulHoldings();
  absl::Status HearOthers();

  Replica& replica_;
  std::unique_ptr<Connection> connection_;
  ReplicaRow row_;
  int64_t lost_at_ = 0;
  bool is_failing_ = false;
};

}  // namespace hullwire::server
