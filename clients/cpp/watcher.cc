#include "hullwire/client/watcher.h"

#include <utility>

#include "absl/strings/str_cat.h"
#include "absl/time/clock.h"
#include "hullwire/client/internal/feed.h"
#include "hullwire/client/internal/responses.h"
#include "hullwire/client/internal/scene_state.h"

namespace hullwire::client {

Watcher::Watcher(std::shared_ptr<const internal::SceneState> state,
                 std::unique_ptr<internal::Feed> feed)
    : state_(std::move(state)), feed_(std::move(feed)) {}

Watcher::Watcher(Watcher&&) noexcept = default;
Watcher& Watcher::operator=(Watcher&&) noexcept = default;
Watcher::~Watcher() = default;

absl::Status Watcher::Next(v1::WatchResponse& update, const CallOptions& call) {
  internal::ClearKeepingMemory(update);
  const absl::Time deadline = absl::Now() + call.timeout.value_or(absl::InfiniteDuration());
  if (absl::Status status = feed_->Await(deadline); !status.ok()) return state_->Translate(status);
  if (feed_->finished()) {
    return absl::UnavailableError(
        absl::StrCat("the daemon at ", state_->connection->address(), " ended the watch"));
  }
  if (absl::Status status = feed_->Read(update); !status.ok()) return status;
  return internal::StatusOf(update);
}

}  // namespace hullwire::client
