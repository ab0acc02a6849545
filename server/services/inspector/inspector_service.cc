#include "server/services/inspector/inspector_service.h"

#include <algorithm>
#include <chrono>
#include <cmath>
#include <mutex>
#include <vector>

#include "absl/strings/str_cat.h"
#include "hullwire/core/base/number_text.h"
#include "server/services/inspector/frame.h"
#include "server/wire/geometry.h"
#include "server/wire/scenes.h"

namespace hullwire::server {
namespace {

constexpr uint32_t kMaxContactPairs = 10'000;
constexpr uint32_t kMaxJoints = 10'000;
constexpr double kMaxRecordingSeconds = 3600;
constexpr float kUsualRadius = 2;
// With each one's own limit, this bounds the memory of all recordings.
constexpr size_t kMaxRecordedScenes = 16;

absl::Status CheckLimit(absl::string_view field, uint32_t value, uint32_t limit) {
  if (value <= limit) return absl::OkStatus();
  return absl::ResourceExhaustedError(absl::StrCat(field, " is ", value, "; the limit is ", limit));
}

void FillState(const QueryJournal& journal, inspector_v1::RecordingInfo& message) {
  const QueryJournal::State state = journal.StateAt(SceneClock::now());
  message.set_seconds_left(state.seconds_left);
  message.set_count(static_cast<uint32_t>(state.count));
  message.set_skipped(state.skipped);
}

void FillQuery(const QueryJournal::Record& record, inspector_v1::RecordedQuery& message) {
  (void)message.ParseFromString(record.query);
  message.set_serial(record.serial);
}

void FillEvents(EventJournal& journal, uint64_t after, inspector_v1::GetFrameResponse& response) {
  std::vector<EventJournal::Event> events;
  response.set_event_count(journal.Read(after, SceneClock::now(), events));
  for (const EventJournal::Event& event : events) {
    inspector_v1::Event& message = *response.add_events();
    message.set_kind(static_cast<inspector_v1::Event::Kind>(event.kind));
    message.set_tick(event.tick);
    message.set_time(event.time);
    if (event.kind == EventJournal::Kind::kJointBroken) {
      message.set_joint(event.a);
    } else {
      message.set_body_a(event.a);
      message.set_body_b(event.b);
    }
  }
}

class InspectorService final : public Service {
 public:
  InspectorService(ServiceEnvironment environment, SceneDirectory& scenes, Workspaces& workspaces)
      : Service(*inspector_v1::Bodies::descriptor()->file()->FindServiceByName("InspectorService"),
                environment),
        scenes_(scenes),
        workspaces_(workspaces) {
    AddUnary("GetFrame", Typed(&InspectorService::GetFrame));
    AddUnary("RecordQueries", Typed(&InspectorService::Record));
    AddUnary("ListRecordedQueries", Typed(&InspectorService::ListRecorded));
    AddUnary("GetRecordedQuery", Typed(&InspectorService::GetRecorded));
  }

 private:
  absl::Status GetFrame(const inspector_v1::GetFrameRequest& request, Call& call,
                        inspector_v1::GetFrameResponse& response) {
    HULLWIRE_RETURN_IF_ERROR(
        CheckLimit("max_contact_pairs", request.max_contact_pairs(), kMaxContactPairs));
    HULLWIRE_RETURN_IF_ERROR(CheckLimit("max_joints", request.max_joints(), kMaxJoints));
    const absl::StatusOr<LiveScenePtr> scene = Find(request.scene(), call);
    if (!scene.ok()) return scene.status();
    if (request.has_after_event()) {
      FillEvents((*scene)->journal().events, request.after_event(), response);
    }
    absl::StatusOr<SceneInfo> info = (*scene)->Describe();
    if (!info.ok()) return info.status();
    if (!request.has_known_tick() || request.known_tick() != info->tick) {
      Frame frame(request);
      HULLWIRE_RETURN_IF_ERROR((*scene)->Inspect([&](const Scene& core, const SceneReader& reader) {
        // A step may have come between.
        info->tick = reader.tick;
        info->time = reader.time;
        info->oldest_time = reader.history.oldest_time();
        info->body_count = reader.bodies.body_count();
        return frame.Copy(core, reader);
      }));
      QueryLimits step = limits().query;
      step.max_work = limits().max_step_work;
      const Workspaces::Loan workspace = workspaces_.Borrow();
      const absl::Status found =
          frame.FindContacts(step, workspace->collider, [&] { return call.Cancelled(); });
      if (!found.ok()) Fill(found, *response.mutable_contacts_error());
      frame.Fill(response);
    }
    Fill(*info, *response.mutable_info());
    return absl::OkStatus();
  }

  absl::Status Record(const inspector_v1::RecordQueriesRequest& request, Call& call,
                      inspector_v1::RecordQueriesResponse& response) {
    const double seconds = request.seconds();
    if (!(seconds >= 0 && seconds <= kMaxRecordingSeconds)) {
      return absl::InvalidArgumentError(absl::StrCat(
          "seconds is ", NumberText(seconds), "; it must be from 0 to ", kMaxRecordingSeconds));
    }
    const float radius = request.has_radius() ? request.radius() : kUsualRadius;
    if (!(radius >= 0 && std::isfinite(radius))) {
      return absl::InvalidArgumentError(
          absl::StrCat("radius is ", NumberText(radius), "; it must be finite and not negative"));
    }
    const absl::StatusOr<LiveScenePtr> scene = Find(request.scene(), call);
    if (!scene.ok()) return scene.status();
    QueryJournal& journal = (*scene)->journal().queries;

    const std::lock_guard lock(recorded_mutex_);
    if (seconds > 0) HULLWIRE_RETURN_IF_ERROR(Enrol(*scene));
    if (request.clear()) journal.Clear();
    if (seconds > 0) {
      const auto length =
          std::chrono::duration_cast<SceneClock::duration>(std::chrono::duration<double>(seconds));
      journal.Start(SceneClock::now() + length, radius);
    } else {
      journal.Stop();
    }
    FillState(journal, *response.mutable_recording());
    return absl::OkStatus();
  }

  absl::Status ListRecorded(const inspector_v1::ListRecordedQueriesRequest& request, Call& call,
                            inspector_v1::ListRecordedQueriesResponse& response) {
    const absl::StatusOr<LiveScenePtr> scene = Find(request.scene(), call);
    if (!scene.ok()) return scene.status();
    const QueryJournal& journal = (*scene)->journal().queries;
    for (const auto& record : journal.After(request.after_serial())) {
      FillQuery(*record, *response.add_queries());
    }
    FillState(journal, *response.mutable_recording());
    return absl::OkStatus();
  }

  absl::Status GetRecorded(const inspector_v1::GetRecordedQueryRequest& request, Call& call,
                           inspector_v1::GetRecordedQueryResponse& response) {
    const absl::StatusOr<LiveScenePtr> scene = Find(request.scene(), call);
    if (!scene.ok()) return scene.status();
    const auto record = (*scene)->journal().queries.Find(request.serial());
    if (record == nullptr) {
      return absl::NotFoundError(absl::StrCat("serial is ", request.serial(),
                                              ", but the recording holds no such query now"));
    }
    (void)response.ParseFromString(record->surroundings);
    FillQuery(*record, *response.mutable_query());
    return absl::OkStatus();
  }

  // Needs `recorded_mutex_`.
  absl::Status Enrol(const LiveScenePtr& scene) {
    std::erase_if(recorded_, [&](const auto& entry) {
      const LiveScenePtr other = entry.lock();
      return other == nullptr || other == scene;
    });
    if (recorded_.size() == kMaxRecordedScenes) {
      const auto finished = std::ranges::find_if(recorded_, [](const auto& entry) {
        const LiveScenePtr other = entry.lock();
        return other == nullptr || other->has_ended() ||
               !other->journal().queries.RadiusAt(SceneClock::now());
      });
      if (finished == recorded_.end()) {
        return absl::ResourceExhaustedError(absl::StrCat(
            kMaxRecordedScenes, " scenes are being recorded, which is the limit; stop one"));
      }
      if (const LiveScenePtr other = finished->lock()) other->journal().queries.Clear();
      recorded_.erase(finished);
    }
    recorded_.emplace_back(scene);
    return absl::OkStatus();
  }

  // Looking at a scene must not draw it away from its players.
  absl::StatusOr<LiveScenePtr> Find(absl::string_view scene, Call& call) {
    return scenes_.FindHere(scene, [&] { return call.Cancelled(); });
  }

  SceneDirectory& scenes_;
  Workspaces& workspaces_;
  std::mutex recorded_mutex_;
  // Those that may hold records, in the order in which they were started.
  std::vector<std::weak_ptr<LiveScene>> recorded_;
};

}  // namespace

std::unique_ptr<Service> MakeInspectorService(ServiceEnvironment environment,
                                              SceneDirectory& scenes, Workspaces& workspaces) {
  return std::make_unique<InspectorService>(environment, scenes, workspaces);
}

}  // namespace hullwire::server
