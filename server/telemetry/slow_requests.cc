#include "server/telemetry/slow_requests.h"

#include <algorithm>
#include <utility>
#include <vector>

#include "server/telemetry/status_names.h"

namespace hullwire::server {

void SlowRequests::Report(absl::string_view method, Clock::duration duration,
                          const absl::Status& outcome, FunctionRef<RequestOrigin()> origin) {
  uint64_t left_out = 0;
  {
    const std::lock_guard lock(mutex_);
    const Clock::time_point now = Clock::now();
    if (rested_at_ > now + (kBurst - 1) * kInterval) {
      ++left_out_;
      return;
    }
    rested_at_ = std::max(rested_at_, now) + kInterval;
    left_out = std::exchange(left_out_, 0);
  }
  const RequestOrigin from = origin();
  const auto microseconds = std::chrono::duration_cast<std::chrono::microseconds>(duration);
  std::vector<LogField> fields = {{"method", method}, {"peer", from.peer}};
  if (!from.scene.empty()) fields.push_back({"scene", from.scene});
  fields.push_back({"duration_ms", static_cast<double>(microseconds.count()) / 1e3});
  fields.push_back({"code", StatusName(outcome)});
  if (left_out > 0) fields.push_back({"left_out", static_cast<double>(left_out)});
  log_.Write(LogLevel::kWarning, "slow request", fields);
}

}  // namespace hullwire::server
