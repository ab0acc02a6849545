#include "hullwire/v1/scenes.pb.h"
#include "server/services/services.h"

namespace hullwire::server {
namespace {

class SceneService final : public Service {
 public:
  SceneService(const google::protobuf::ServiceDescriptor& descriptor,
               ServiceEnvironment environment)
      : Service(descriptor, environment) {
    for (int i = 0; i < descriptor.method_count(); ++i) {
      Add(std::string(descriptor.method(i)->name()), CallKind::kUnary, [](Call& /*call*/) {
        return absl::UnimplementedError(
            "scenes are not supported by this server; use CollisionService");
      });
    }
  }
};

}  // namespace

std::unique_ptr<Service> MakeSceneService(ServiceEnvironment environment) {
  return std::make_unique<SceneService>(
      *v1::SceneInfo::descriptor()->file()->FindServiceByName("SceneService"), environment);
}

}  // namespace hullwire::server
