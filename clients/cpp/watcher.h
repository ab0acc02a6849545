#pragma once

#include <memory>

#include "absl/status/status.h"
#include "hullwire/client/options.h"
#include "hullwire/v1/scenes.pb.h"

namespace hullwire::client {

namespace internal {
class Feed;
struct SceneState;
}  // namespace internal

// Follows a scene: a snapshot, then its steps. If its connection breaks, it connects again and
// gives a new snapshot, unless ticks were lost. One thread at a time may use it.
class Watcher {
 public:
  Watcher(Watcher&&) noexcept;
  Watcher& operator=(Watcher&&) noexcept;
  ~Watcher();

  // Waits for the next update, for ever unless `call` has a timeout; after DEADLINE_EXCEEDED, call
  // again. Any other error is final. Passing the same `update` each time reuses its memory.
  absl::Status Next(v1::WatchResponse& update, const CallOptions& call = {});

 private:
  friend class Scene;
  Watcher(std::shared_ptr<const internal::SceneState> state, std::unique_ptr<internal::Feed> feed);

  std::shared_ptr<const internal::SceneState> state_;
  std::unique_ptr<internal::Feed> feed_;
};

}  // namespace hullwire::client
