#include "server/telemetry/method_meter.h"

#include <utility>

namespace hullwire::server {
namespace {

Series OfMethod(const char* name, const char* help, const std::string& service,
                const std::string& method) {
  return {name, help, {{"service", service}, {"method", method}}};
}

// Prometheus cannot see a series rise from nothing, so those that alerts watch start at 0.
bool IsWatchedByAlerts(absl::StatusCode code) {
  return code == absl::StatusCode::kInternal || code == absl::StatusCode::kDataLoss ||
         code == absl::StatusCode::kUnavailable || code == absl::StatusCode::kResourceExhausted;
}

}  // namespace

MethodMeter::MethodMeter(Metrics& metrics, SlowRequests& slow_requests, const std::string& service,
                         const std::string& method)
    : name_(service + "/" + method),
      slow_requests_(slow_requests),
      requests_(metrics.AddCounter(OfMethod(
          "hullwire_requests_total", "Requests. A stream counts each message.", service, method))),
      responses_(metrics.AddCounter(OfMethod("hullwire_responses_total",
                                             "Responses. A stream counts each message.", service,
                                             method))),
      slow_(metrics.AddCounter(
          {"hullwire_slow_requests_total", "Requests that took --slow-request-ms or longer."})),
      durations_(metrics.AddHistogram(
          OfMethod("hullwire_request_duration_seconds",
                   "From a request's arrival until its response is ready.", service, method))) {
  for (size_t code = 1; code < errors_.size(); ++code) {
    Series series = OfMethod("hullwire_request_errors_total", "Requests and streams that failed.",
                             service, method);
    series.labels.emplace_back("code", kStatusNames[code]);
    series.is_hidden_at_zero = !IsWatchedByAlerts(static_cast<absl::StatusCode>(code));
    errors_[code] = &metrics.AddCounter(std::move(series));
  }
}

}  // namespace hullwire::server
