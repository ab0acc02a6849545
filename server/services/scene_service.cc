#include <memory>

#include "server/memory/refusal.h"
#include "server/services/scene_calls.h"
#include "server/services/services.h"
#include "server/wire/scenes.h"

namespace hullwire::server {
namespace {

class SceneService final : public Service {
 public:
  SceneService(ServiceEnvironment environment, const SceneBackend& backend)
      : Service(*v1::SceneInfo::descriptor()->file()->FindServiceByName("SceneService"),
                environment),
        backend_(backend) {
    AddUnary("CreateScene", Typed(&SceneService::Create));
    AddUnary("GetScene", Typed(&SceneService::Get));
    AddUnary("ListScenes", Typed(&SceneService::List));
    AddUnary("DeleteScene", Typed(&SceneService::Delete));
    AddSession<&SceneSession::Step, ToStepRefusal>("Step");
    AddSession<&SceneSession::Query, ToQueryRefusal>("Query");
    Add("Watch", CallKind::kStream,
        [this](Call& call) { return ServeWatch(backend_, calls(), call); });
    Add("ExportScene", CallKind::kStream,
        [this](Call& call) { return ServeExport(backend_, call); });
    Add("ImportScene", CallKind::kStream,
        [this](Call& call) { return ServeImport(backend_, call); });
  }

 private:
  // The method, and its stream.
  template <auto kAnswer, auto kToRefusal>
  void AddSession(const std::string& method) {
    AddQueued(method, [this](Call& call) {
      const auto session = std::make_shared<SceneSession>(backend_, call);
      return Session{[session](const grpc::Slice& request) { return (*session.*kAnswer)(request); },
                     [session](absl::string_view request, const absl::Status& failure) {
                       session->NoteRefusal();
                       return Serialize(kToRefusal(request, failure));
                     }};
    });
  }

  absl::Status Create(const v1::CreateSceneRequest& request, Call& call,
                      v1::CreateSceneResponse& response) {
    const absl::StatusOr<SceneSettings> settings = ToSettings(request.options());
    if (!settings.ok()) return settings.status();
    const auto scene =
        backend_.scenes.Create(request.scene(), *settings, [&] { return call.Cancelled(); });
    if (!scene.ok()) return scene.status();
    const absl::StatusOr<SceneInfo> info = (*scene)->Describe();
    if (info.ok()) Fill(*info, *response.mutable_info());
    return info.status();
  }

  absl::Status Get(const v1::GetSceneRequest& request, Call& call, v1::GetSceneResponse& response) {
    const absl::StatusOr<LiveScenePtr> scene =
        backend_.scenes.Find(request.scene(), [&] { return call.Cancelled(); });
    if (!scene.ok()) return scene.status();
    SceneContents contents;
    const auto info = WithinBudget(
        [&] { return (*scene)->Describe(request.include_bodies() ? &contents : nullptr); });
    if (!info.ok()) return info.status();
    Fill(*info, *response.mutable_info());
    const MemoryReservation room(MessageBytes(contents));
    if (room.refused()) return OverBudget();
    Fill(contents, response);
    return absl::OkStatus();
  }

  absl::Status List(const v1::ListScenesRequest& request, Call& call,
                    v1::ListScenesResponse& response) {
    const auto page =
        backend_.scenes.List(request.page_size(), request.page_token(), call.permit().prefix());
    if (!page.ok()) return page.status();
    for (const SceneInfo& info : page->scenes) Fill(info, *response.add_scenes());
    response.set_next_page_token(page->next_token);
    return absl::OkStatus();
  }

  absl::Status Delete(const v1::DeleteSceneRequest& request, Call& call,
                      v1::DeleteSceneResponse& /*response*/) {
    return backend_.scenes.Delete(request.scene(), request.instance(),
                                  [&] { return call.Cancelled(); });
  }

  SceneBackend backend_;
};

}  // namespace

std::unique_ptr<Service> MakeSceneService(ServiceEnvironment environment, SceneDirectory& scenes,
                                          ShapeStore& store, Workspaces& workspaces) {
  Counter& steps = environment.metrics.AddCounter(
      {"hullwire_steps_total", "Steps applied. A retry or a failure is none."});
  return std::make_unique<SceneService>(
      environment, SceneBackend{environment.limits, scenes, store, workspaces, steps});
}

}  // namespace hullwire::server
