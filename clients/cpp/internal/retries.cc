#include "hullwire/client/internal/retries.h"

#include <algorithm>

#include "absl/time/clock.h"

namespace hullwire::client::internal {
namespace {

// A proxy stays connected while the daemon behind it is away, so only a try tells that it is back.
constexpr absl::Duration kFirstPause = absl::Milliseconds(20);
constexpr absl::Duration kLongestPause = absl::Milliseconds(500);

}  // namespace

Retries::Verdict Retries::After(const grpc::Status& failure, absl::Time deadline) {
  if (!IsBreak(failure)) return Verdict::kGiveUp;
  const absl::Time now = absl::Now();
  if (!outage_) outage_ = Outage{now + connection_->reconnect_timeout(), kFirstPause};
  Outage& outage = *outage_;
  if (!outage.next_try) {
    if (now >= outage.give_up) return Verdict::kGiveUp;
    outage.next_try = std::min(now + outage.pause, outage.give_up);
    outage.pause = std::min(2 * outage.pause, kLongestPause);
  }
  absl::SleepFor(std::min(*outage.next_try, deadline) - now);
  if (deadline < *outage.next_try) return Verdict::kNotYet;
  if (!connection_->AwaitDaemon(outage.give_up, deadline)) {
    return deadline < outage.give_up ? Verdict::kNotYet : Verdict::kGiveUp;
  }
  outage.next_try.reset();
  return Verdict::kAgain;
}

}  // namespace hullwire::client::internal
