#pragma once

#include <google/protobuf/descriptor.h>

#include <chrono>
#include <cstdint>

#include "absl/status/status.h"
#include "absl/strings/string_view.h"
#include "server/telemetry/method_meter.h"

namespace grpc {
class ServerContext;
}

namespace hullwire::server {

struct MeteredMethod {
  MeteredMethod(const google::protobuf::MethodDescriptor& method, Metrics& metrics,
                SlowRequests& slow_requests);

  MethodMeter meter;
  // The number of its request's `scene`, or 0.
  uint32_t scene_field = 0;
};

// Counts what one call does towards its method's figures.
class CallMeter {
 public:
  using Clock = std::chrono::steady_clock;

  CallMeter(const MeteredMethod& method, const grpc::ServerContext& context)
      : method_(method), context_(context) {}

  void Received(Clock::time_point now) {
    received_ = now;
    method_.meter.CountRequest();
  }
  // The last request has its response, or has failed.
  void Answered(absl::string_view request, const absl::Status& outcome) const;
  void Sent() const { method_.meter.CountResponse(); }
  // A request of a stream, or the whole call.
  void Failed(const absl::Status& failure) const;

 private:
  const MeteredMethod& method_;
  const grpc::ServerContext& context_;
  Clock::time_point received_;
};

}  // namespace hullwire::server
