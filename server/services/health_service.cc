// gRPC's built-in health service cannot be described by reflection, starts a second set of polling
// threads, and never ends a watch, which would hold up a drain.
#include <algorithm>
#include <atomic>
#include <utility>

#include "absl/cleanup/cleanup.h"
#include "absl/strings/str_cat.h"
#include "grpc/health/v1/health.pb.h"
#include "server/access/access.h"
#include "server/services/services.h"
#include "server/telemetry/text.h"

namespace hullwire::server {
namespace {

using grpc::health::v1::HealthCheckRequest;
using grpc::health::v1::HealthCheckResponse;

class HealthService final : public Service {
 public:
  HealthService(ServiceEnvironment environment, std::vector<std::string> services)
      : Service(*HealthCheckRequest::descriptor()->file()->FindServiceByName("Health"),
                environment),
        services_(std::move(services)),
        // They need no token, and must not be able to keep out those who have one.
        max_watches_(environment.access.has_tokens() ? (limits().max_streams + 3) / 4
                                                     : limits().max_streams) {
    AddUnary("Check", Typed(&HealthService::Check), CallKind::kProbe);
    Add("Watch", CallKind::kStream, [this](Call& call) { return Watch(call); });
  }

 private:
  HealthCheckResponse Report(const std::string& service) const {
    HealthCheckResponse response;
    if (!service.empty() && std::ranges::count(services_, service) == 0) {
      response.set_status(HealthCheckResponse::SERVICE_UNKNOWN);
    } else {
      response.set_status(calls().draining() ? HealthCheckResponse::NOT_SERVING
                                             : HealthCheckResponse::SERVING);
    }
    return response;
  }

  absl::Status Check(const HealthCheckRequest& request, Call& /*call*/,
                     HealthCheckResponse& response) {
    response = Report(request.service());
    if (response.status() != HealthCheckResponse::SERVICE_UNKNOWN) return absl::OkStatus();
    return absl::NotFoundError(absl::StrCat("service ", Quoted(request.service()), " is unknown"));
  }

  absl::Status Watch(Call& call) {
    const absl::Cleanup leave = [this] { --watches_; };
    if (++watches_ > max_watches_) {
      return absl::ResourceExhaustedError(
          absl::StrCat("the server is at its limit of ", max_watches_, " watches of health"));
    }
    const absl::StatusOr<grpc::Slice> bytes = call.ReadOnly();
    if (!bytes.ok()) return bytes.status();
    HealthCheckRequest request;
    HULLWIRE_RETURN_IF_ERROR(ParseRequest(ToView(*bytes), limits(), request));

    const HealthCheckResponse first = Report(request.service());
    call.Write(Serialize(first));
    while (!calls().AwaitDrain(std::chrono::seconds(1))) {
      if (call.Cancelled()) return absl::CancelledError("the watcher left");
    }
    const HealthCheckResponse last = Report(request.service());
    if (last.status() != first.status()) call.Write(Serialize(last));
    return OpenCalls::ShuttingDown();
  }

  std::vector<std::string> services_;
  size_t max_watches_;
  std::atomic<size_t> watches_ = 0;
};

}  // namespace

std::unique_ptr<Service> MakeHealthService(ServiceEnvironment environment,
                                           std::vector<std::string> services) {
  return std::make_unique<HealthService>(environment, std::move(services));
}

}  // namespace hullwire::server
