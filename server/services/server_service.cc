#include "server/services/services.h"
#include "server/wire/server_info.h"

namespace hullwire::server {
namespace {

class ServerService final : public Service {
 public:
  ServerService(ServiceEnvironment environment, const Settings& settings)
      : Service(*v1::Limits::descriptor()->file()->FindServiceByName("ServerService"), environment),
        settings_(settings) {
    AddUnary("GetServerInfo", Typed(&ServerService::GetInfo));
  }

 private:
  absl::Status GetInfo(const v1::GetServerInfoRequest& /*request*/, Call& /*call*/,
                       v1::GetServerInfoResponse& response) {
    Fill(settings_, response);
    return absl::OkStatus();
  }

  const Settings& settings_;
};

}  // namespace

std::unique_ptr<Service> MakeServerService(ServiceEnvironment environment,
                                           const Settings& settings) {
  return std::make_unique<ServerService>(environment, settings);
}

}  // namespace hullwire::server
