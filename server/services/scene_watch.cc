#include <chrono>
#include <utility>

#include "server/memory/refusal.h"
#include "server/services/scene_calls.h"
#include "server/services/slices.h"
#include "server/store/status.h"
#include "server/wire/request.h"
#include "server/wire/scenes.h"

namespace hullwire::server {
namespace {

// How often a quiet watch asks whether its client is still there.
constexpr std::chrono::seconds kPollInterval{1};

absl::StatusOr<SharedBytes> TakeSnapshot(LiveScene& scene, Watcher& watcher, bool fell_behind,
                                         const Limits& limits) {
  const absl::StatusOr<SceneSnapshot> snapshot =
      WithinBudget([&] { return scene.Snapshot(watcher); });
  if (!snapshot.ok()) return snapshot.status();
  const MemoryReservation room(MessageBytes(snapshot->put));
  if (room.refused()) return OverBudget();
  v1::WatchResponse message;
  message.set_time(snapshot->time);
  message.set_instance(scene.instance());
  message.set_epoch(scene.epoch());
  message.set_snapshot(true);
  message.set_fell_behind(fell_behind);
  HULLWIRE_RETURN_IF_ERROR(WithinBudget([&] {
    Fill(snapshot->result, message);
    Fill(snapshot->result.changed, message);
    return CheckMemory(message.ByteSizeLong());
  }));
  for (const Body& body : snapshot->put) Fill(body, *message.add_put());
  HULLWIRE_RETURN_IF_ERROR(CheckResponseSize(message.ByteSizeLong(), limits));
  return Share(Serialize(message));
}

}  // namespace

SharedBytes Announce(const LiveScene& scene, const SceneReader& reader, const StepInput& input,
                     const StepResult& result, bool with_bodies) {
  if (!with_bodies && !HasEvents(result)) return {};
  v1::WatchResponse message;
  message.set_time(reader.time);
  message.set_instance(scene.instance());
  message.set_epoch(scene.epoch());
  Fill(result, message);
  if (with_bodies) {
    message.mutable_removed()->Add(input.remove.begin(), input.remove.end());
    // As the scene now has them, so that a watcher's copy equals what GetScene gives.
    for (const Body& body : input.put) {
      Fill(reader.Describe(reader.bodies.SlotOf(body.id)), *message.add_put());
    }
    Fill(result.changed, message);
  }
  return Share(Serialize(message));
}

absl::Status ServeWatch(const SceneBackend& backend, const OpenCalls& calls, Call& call) {
  const absl::StatusOr<grpc::Slice> bytes = call.ReadOnly();
  if (!bytes.ok()) return bytes.status();
  v1::WatchRequest request;
  HULLWIRE_RETURN_IF_ERROR(ParseRequest(ToView(*bytes), backend.limits, request));
  const auto scene = backend.scenes.Find(request.scene(), [&] { return call.Cancelled(); });
  if (!scene.ok()) return scene.status();
  HULLWIRE_RETURN_IF_ERROR((*scene)->CheckLineage(request.instance(), request.epoch()));

  Watcher watcher(request.include_bodies(), backend.limits.max_watch_backlog_bytes);
  const Audience::Seat seat((*scene)->audience(),
                            [&](const absl::Status& why) { call.EndSoon(why); }, &watcher);
  // One that is seated after a drain has begun would not be told.
  if (calls.draining()) return OpenCalls::ShuttingDown();
  for (bool has_had_snapshot = false;;) {
    SharedBytes message;
    const Watcher::News news = watcher.Take(kPollInterval, message);
    if (news == Watcher::News::kEnded) return call.ending();
    if (news == Watcher::News::kNone) {
      if (call.Cancelled()) return absl::CancelledError("the watcher left");
      continue;
    }
    if (news == Watcher::News::kFellBehind) {
      auto snapshot =
          TakeSnapshot(**scene, watcher, std::exchange(has_had_snapshot, true), backend.limits);
      if (!snapshot.ok()) return snapshot.status();
      message = *std::move(snapshot);
    }
    HULLWIRE_RETURN_IF_ERROR(CheckResponseSize(message.bytes.size(), backend.limits));
    if (!call.Write(SharedSlice(message)))
      return absl::CancelledError("the watch ended in a write");
  }
}

}  // namespace hullwire::server
