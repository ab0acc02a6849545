#include "server/scenes/live_scene.h"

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

StepLedger LedgerOf(const SceneReader& scene, Timekeeper timekeeper, const SceneLineage& lineage) {
  return {scene.tick, lineage.clock.value_or(scene.time), timekeeper, SceneClock::now(),
          lineage.last_step};
}

}  // namespace

absl::Status CheckInstance(absl::string_view scene, uint64_t actual, uint64_t expected) {
  if (expected == 0 || expected == actual) return absl::OkStatus();
  return absl::FailedPreconditionError(absl::StrCat("instance is ", expected, ", but scene ",
                                                    Quoted(scene), " is now instance ", actual,
                                                    "; it has been made again"));
}

absl::Status LeaseHasRunOut(absl::string_view scene) {
  return absl::UnavailableError(
      absl::StrCat("scene ", Quoted(scene), " is unavailable: this replica's lease has run out"));
}

LiveScene::LiveScene(std::string name, const SceneSettings& settings, std::unique_ptr<Scene> core,
                     Timekeeper timekeeper, const SceneLineage& lineage)
    : name_(std::move(name)),
      settings_(settings),
      instance_(lineage.instance != 0 ? lineage.instance : NewInstance()),
      epoch_(lineage.epoch),
      last_used_(SceneClock::now()),
      core_(std::move(core)),
      ledger_(LedgerOf(core_->Read(), timekeeper, lineage)) {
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
          .epoch = epoch_,
          .tick = scene.tick,
          .time = scene.time,
          .oldest_time = scene.history.oldest_time(),
          .body_count = scene.bodies.body_count(),
          .memory_bytes = memory_bytes};
}

SceneInfo LiveScene::last_info() const {
  const std::lock_guard lock(info_mutex_);
  return info_;
}

absl::Status LiveScene::CheckLineage(uint64_t instance, uint64_t epoch) const {
  if ((instance == 0 || instance == instance_) && (epoch == 0 || epoch == epoch_)) {
    return absl::OkStatus();
  }
  // The request may know better than a replica that has yet to learn of its loss.
  HULLWIRE_RETURN_IF_ERROR(CheckServed());
  HULLWIRE_RETURN_IF_ERROR(CheckInstance(name_, instance_, instance));
  return absl::FailedPreconditionError(
      absl::StrCat("epoch is ", epoch, ", but scene ", Quoted(name_), " is now in epoch ", epoch_,
                   ", at tick ", last_info().tick, "; steps may have been lost"));
}

absl::StatusOr<SharedBytes> LiveScene::Step(const StepOrder& order, const StepMessages& messages,
                                            Collider& collider, StepResult& result,
                                            FunctionRef<bool()> cancelled) {
  const std::shared_lock alive(life_mutex_);
  std::unique_lock turn(step_mutex_);
  const absl::Cleanup used = [this] { MarkUsed(); };
  SceneClock::time_point now;
  for (;;) {
    HULLWIRE_RETURN_IF_ERROR(CheckServed());
    const absl::StatusOr<const SharedBytes*> earlier = ledger_.Place(order, messages.says_the_same);
    if (!earlier.ok()) return earlier.status();
    if (*earlier != nullptr) return **earlier;
    now = SceneClock::now();
    if (custody_ == nullptr || custody_->MayStep(now)) break;
    turn.unlock();
    HULLWIRE_RETURN_IF_ERROR(AwaitCheckpoint(cancelled));
    turn.lock();
  }
  const absl::StatusOr<double> time = ledger_.TimeOf(order, now);
  if (!time.ok()) return time.status();
  StepInput input{.time = *time};
  HULLWIRE_RETURN_IF_ERROR(messages.read(input));
  input.report_poses = audience_.Wants(/*with_bodies=*/true);
  absl::StatusOr<SharedBytes> response = Apply(order, input, messages, collider, result, cancelled);
  if (custody_ == nullptr || !response.ok()) return response;
  custody_->NoteStep(now);
  // After the work, since the process may have stood still at any point of it.
  HULLWIRE_RETURN_IF_ERROR(CheckOwned());
  return response;
}

absl::Status LiveScene::AwaitCheckpoint(FunctionRef<bool()> cancelled) {
  const absl::Status awaited =
      custody_->AwaitCheckpoint([&] { return !CheckServed().ok() || cancelled(); });
  HULLWIRE_RETURN_IF_ERROR(CheckServed());
  if (awaited.ok()) return absl::OkStatus();
  return Prefixed(absl::StrCat("scene ", Quoted(name_), " takes no step just now: "), awaited);
}

absl::StatusOr<SharedBytes> LiveScene::Apply(const StepOrder& order, const StepInput& input,
                                             const StepMessages& messages, Collider& collider,
                                             StepResult& result, FunctionRef<bool()> cancelled) {
  // Half a step cannot be taken back, and no scene is better than a wrong one.
  const absl::Cleanup end_if_torn = [this, before = std::uncaught_exceptions()] {
    if (std::uncaught_exceptions() == before) return;
    if (!settings_.durable) return End("was lost: the server ran out of memory in a step");
    audience_.End(absl::UnavailableError(
        absl::StrCat("scene ", Quoted(name_),
                     " goes back to its checkpoint: the server ran out of memory in a step")));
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
  HULLWIRE_RETURN_IF_ERROR(CheckServed());
  const absl::Status answered = answer(core_->Read());
  MarkUsed();
  HULLWIRE_RETURN_IF_ERROR(CheckOwned());
  return !answered.ok() && has_ended() ? audience_.ending() : answered;
}

absl::Status LiveScene::Inspect(
    FunctionRef<absl::Status(const Scene&, const SceneReader&)> look) const {
  const std::shared_lock alive(life_mutex_);
  HULLWIRE_RETURN_IF_ERROR(CheckServed());
  return look(*core_, core_->Read());
}

void LiveScene::EndIfIdle(SceneClock::time_point now) {
  if (const absl::Status owned = CheckOwned(); !owned.ok()) {
    MarkUsed();
    return audience_.EndWatches(owned);
  }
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
