#pragma once

#include <chrono>
#include <cstdint>
#include <mutex>
#include <string>

#include "absl/status/status.h"
#include "hullwire/core/base/function_ref.h"
#include "server/telemetry/log.h"

namespace hullwire::server {

// The metadata in which the HTTP gateway names its client.
inline constexpr const char* kHttpPeerKey = "hullwire-http-peer";

struct RequestOrigin {
  std::string peer;
  // Empty if the request names none.
  std::string scene;
};

// Names slow requests in the log, but so few that an overload cannot fill it. Any thread may call
// it.
class SlowRequests {
 public:
  using Clock = std::chrono::steady_clock;

  // So many lines at once, and then one for each interval.
  static constexpr int kBurst = 10;
  static constexpr std::chrono::seconds kInterval{1};

  // With a threshold of 0, no request is slow.
  SlowRequests(const Log& log, std::chrono::milliseconds threshold)
      : log_(log), threshold_(threshold.count() > 0 ? threshold : Clock::duration::max()) {}

  bool IsSlow(Clock::duration duration) const { return duration >= threshold_; }
  void Report(absl::string_view method, Clock::duration duration, const absl::Status& outcome,
              FunctionRef<RequestOrigin()> origin);

 private:
  const Log& log_;
  const Clock::duration threshold_;
  std::mutex mutex_;
  // When the whole burst is allowed again.
  Clock::time_point rested_at_ = Clock::time_point::min();
  uint64_t left_out_ = 0;
};

}  // namespace hullwire::server
