#pragma once

#include <array>
#include <string>

#include "absl/status/status.h"
#include "server/telemetry/metrics.h"
#include "server/telemetry/slow_requests.h"
#include "server/telemetry/status_names.h"

namespace hullwire::server {

// The figures of one RPC. Any thread may call it, and only a slow request takes a lock.
class MethodMeter {
 public:
  // `service` is its name without the package.
  MethodMeter(Metrics& metrics, SlowRequests& slow_requests, const std::string& service,
              const std::string& method);

  void CountRequest() const { requests_.Add(); }
  void CountResponse() const { responses_.Add(); }
  void CountError(const absl::Status& failure) const {
    errors_[static_cast<size_t>(failure.code())]->Add();
  }
  // From a request's arrival until its response is ready.
  void CountDuration(SlowRequests::Clock::duration duration, const absl::Status& outcome,
                     FunctionRef<RequestOrigin()> origin) const {
    durations_.Add(duration);
    if (!slow_requests_.IsSlow(duration)) return;
    slow_.Add();
    slow_requests_.Report(name_, duration, outcome, origin);
  }

 private:
  std::string name_;
  SlowRequests& slow_requests_;
  Counter& requests_;
  Counter& responses_;
  Counter& slow_;
  Histogram& durations_;
  std::array<Counter*, kStatusNames.size()> errors_{};
};

}  // namespace hullwire::server
