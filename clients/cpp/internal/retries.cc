#include "hullwire/client/internal/retries.h"

#include <algorithm>

#include "absl/time/clock.h"

namespace hullwire::client::internal {
namespace {

// Few, because the request may be what brings the daemon down.
constexpr int kMaxRetries = 3;
// Five times longer each time. A proxy may stay connected while the daemon behind it restarts.
constexpr absl::Duration kPauses[kMaxRetries] = {absl::Milliseconds(20), absl::Milliseconds(100),
                                                 absl::Milliseconds(500)};

}  // namespace

Retries::Verdict Retries::After(const grpc::Status& failure, absl::Time deadline) {
  const absl::Duration patience = connection_->reconnect_timeout();
  if (failure.error_code() != grpc::StatusCode::UNAVAILABLE || count_ == kMaxRetries ||
      patience <= absl::ZeroDuration()) {
    return Verdict::kGiveUp;
  }
  if (!failed_at_) failed_at_ = absl::Now();
  const absl::Time earliest = *failed_at_ + std::min(kPauses[count_], patience);
  const absl::Time latest = *failed_at_ + patience;
  absl::SleepFor(std::min(earliest, deadline) - absl::Now());
  if (deadline < earliest) return Verdict::kNotYet;
  if (!connection_->AwaitDaemon(latest, deadline)) {
    return deadline < latest ? Verdict::kNotYet : Verdict::kGiveUp;
  }
  failed_at_.reset();
  ++count_;
  return Verdict::kAgain;
}

}  // namespace hullwire::client::internal
