#include "server/scenes/live_scene.h"

#include <algorithm>
#include <cstring>
#include <exception>
#include <random>
#include <utility>

#include "absl/cleanup/cleanup.h"
#include "absl/strings/str_cat.h"
#include "hullwire/core/base/number_text.h"
#include "server/store/status.h"
#include "server/telemetry/text.h"

namespace hullwire::server {
namespace {

uint64_t NewInstance() {
  std::random_device entropy;
  return std::uniform_int_distribution<uint64_t>(1)(entropy);
}

StepLedger LedgerOf(const SceneReader& scene, Timekeeper timekeeper) {
  return {scene.tick, scene.time, timekeeper, SceneClock::now()};
}

// In ascending order of id. `world_poses` may be null.
void ListBodies(const BodyTable& table, std::vector<Body>& bodies, BodyPoses* world_poses) {
  std::vector<std::pair<BodyId, uint32_t>> slots;
  slots.reserve(table.body_count());
  for (uint32_t slot = 0; slot < table.slot_count(); ++slot) {
    if (table.is_live(slot)) slots.emplace_back(table.traits(slot).id, slot);
  }
  std::ranges::sort(slots);
  bodies.reserve(slots.size());
  for (const auto& [id, slot] : slots) {
    bodies.push_back(table.Describe(slot));
    if (world_poses == nullptr) continue;
    const Pose pose = table.pose(slot);
    world_poses->ids.push_back(id);
    std::memcpy(world_poses->positions.Extend(3), &pose.position, sizeof pose.position);
    std::memcpy(world_poses->rotations.Extend(4), &pose.rotation, sizeof pose.rotation);
  }
}

}  // namespace

LiveScene::LiveScene(std::string name, const SceneSettings& settings, std::unique_ptr<Scene> core,
                     Timekeeper timekeeper)
    : name_(std::move(name)),
      settings_(settings),
      instance_(NewInstance()),
      last_used_(SceneClock::now()),
      core_(std::move(core)),
      ledger_(LedgerOf(core_->Read(), timekeeper)) {
  RefreshInfo();
}

void LiveScene::RefreshInfo() {
  const size_t memory_bytes = core_->memory_bytes();
  const SceneReader scene = core_->Read();
  const std::lock_guard lock(info_mutex_);
  info_ = InfoOf(scene, memory_bytes);
}

SceneInfo LiveScene::InfoOf(const SceneReader& scene, size_t memory_bytes) const {
  return {.name = name_,
          .settings = settings_,
          .instance = instance_,
          .tick = scene.tick,
          .time = scene.time,
          .oldest_time = scene.history.oldest_time(),
          .body_count = scene.bodies.body_count(),
          .memory_bytes = memory_bytes};
}

absl::Status LiveScene::CheckInstance(uint64_t instance) const {
  if (instance == 0 || instance == instance_) return absl::OkStatus();
  return absl::FailedPreconditionError(absl::StrCat("instance is ", instance, ", but scene ",
                                                    Quoted(name_), " is now instance ", instance_,
                                                    "; it has been made again"));
}

absl::StatusOr<SharedBytes> LiveScene::Step(const StepOrder& order, const StepMessages& messages,
                                            Collider& collider, StepResult& result,
                                            FunctionRef<bool()> cancelled) {
  const std::shared_lock alive(life_mutex_);
  const std::lock_guard turn(step_mutex_);
  HULLWIRE_RETURN_IF_ERROR(audience_.ending());
  const absl::Cleanup used = [this] { MarkUsed(); };

  const absl::StatusOr<const SharedBytes*> earlier = ledger_.Place(order, messages.says_the_same);
  if (!earlier.ok()) return earlier.status();
  if (*earlier != nullptr) return **earlier;
  const absl::StatusOr<double> time = ledger_.TimeOf(order, SceneClock::now());
  if (!time.ok()) return time.status();
  StepInput input{.time = *time};
  HULLWIRE_RETURN_IF_ERROR(messages.read(input));
  input.report_poses = audience_.Wants(/*with_bodies=*/true);
  return Apply(order, input, messages, collider, result, cancelled);
}

absl::StatusOr<SharedBytes> LiveScene::Apply(const StepOrder& order, const StepInput& input,
                                             const StepMessages& messages, Collider& collider,
                                             StepResult& result, FunctionRef<bool()> cancelled) {
  // Half a step cannot be taken back, and no scene is better than a wrong one.
  const absl::Cleanup end_if_torn = [this, before = std::uncaught_exceptions()] {
    if (std::uncaught_exceptions() > before)
      End("was lost: the server ran out of memory in a step");
  };
  const Status stepped =
      core_->Step(input, collider, result, [&] { return has_ended() || cancelled(); });
  if (!stepped.ok()) return has_ended() ? audience_.ending() : ToStatus(stepped.error());

  RefreshInfo();
  const SceneReader scene = core_->Read();
  journal_.events.Note(result, scene.time);
  for (const bool with_bodies : {false, true}) {
    if (!(with_bodies ? input.report_poses : audience_.Wants(false))) continue;
    const SharedBytes message = messages.announce(scene, with_bodies);
    if (!message.bytes.empty()) audience_.Publish(with_bodies, message);
  }
  SharedBytes response = messages.respond(scene);
  ledger_.Record(order, response);
  return response;
}

absl::Status LiveScene::Query(FunctionRef<absl::Status(const SceneReader&)> answer) {
  const std::shared_lock alive(life_mutex_);
  HULLWIRE_RETURN_IF_ERROR(audience_.ending());
  const absl::Status answered = answer(core_->Read());
  MarkUsed();
  return !answered.ok() && has_ended() ? audience_.ending() : answered;
}

absl::Status LiveScene::Inspect(
    FunctionRef<absl::Status(const Scene&, const SceneReader&)> look) const {
  const std::shared_lock alive(life_mutex_);
  HULLWIRE_RETURN_IF_ERROR(audience_.ending());
  return look(*core_, core_->Read());
}

absl::StatusOr<SceneInfo> LiveScene::Describe(std::vector<Body>* bodies) const {
  const std::shared_lock alive(life_mutex_);
  HULLWIRE_RETURN_IF_ERROR(audience_.ending());
  if (bodies == nullptr) {
    const std::lock_guard lock(info_mutex_);
    return info_;
  }
  const size_t memory_bytes = core_->memory_bytes();
  const SceneReader scene = core_->Read();
  ListBodies(scene.bodies, *bodies, nullptr);
  return InfoOf(scene, memory_bytes);
}

absl::StatusOr<SceneSnapshot> LiveScene::Snapshot(Watcher& watcher) {
  const std::shared_lock alive(life_mutex_);
  const std::lock_guard turn(step_mutex_);
  HULLWIRE_RETURN_IF_ERROR(audience_.ending());
  const SceneReader scene = core_->Read();
  SceneSnapshot snapshot;
  snapshot.time = scene.time;
  core_->ListPairs(scene, snapshot.result);
  if (watcher.wants_bodies()) ListBodies(scene.bodies, snapshot.put, &snapshot.result.changed);
  watcher.Follow();
  return snapshot;
}

absl::StatusOr<SceneImage> LiveScene::Save(bool with_history) {
  const std::shared_lock alive(life_mutex_);
  const std::lock_guard turn(step_mutex_);
  HULLWIRE_RETURN_IF_ERROR(audience_.ending());
  return SceneImage{name_, settings_.idle_seconds, ledger_.timekeeper(), core_->Save(with_history)};
}

void LiveScene::EndIfIdle(SceneClock::time_point now) {
  const auto is_idle = [&] {
    return std::chrono::duration<double>(now - last_used_.load()).count() >= settings_.idle_seconds;
  };
  if (settings_.idle_seconds == 0 || !is_idle()) return;
  const std::unique_lock alone(life_mutex_, std::try_to_lock);
  if (alone.owns_lock() && is_idle()) {
    End(absl::StrCat("has expired after ", NumberText(settings_.idle_seconds), " s without use"));
  }
}

void LiveScene::Close() {
  End("has been deleted");
  const std::unique_lock alone(life_mutex_);
  core_.reset();
  ledger_.ForgetLastStep();
}

void LiveScene::End(absl::string_view how) {
  audience_.End(absl::NotFoundError(absl::StrCat("scene ", Quoted(name_), " ", how)));
}

}  // namespace hullwire::server
