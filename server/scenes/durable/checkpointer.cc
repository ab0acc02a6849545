#include "server/scenes/durable/checkpointer.h"

#include <algorithm>
#include <new>
#include <utility>

#include "absl/strings/str_cat.h"
#include "server/memory/refusal.h"
#include "server/scenes/durable/summary.h"
#include "server/store/status.h"
#include "server/telemetry/text.h"

namespace hullwire::server {
namespace {

using std::chrono::milliseconds;
using std::chrono::nanoseconds;

// Small scenes share a commit, up to these.
constexpr size_t kMaxBatchScenes = 64;
constexpr size_t kMaxBatchBytes = size_t{8} << 20;
constexpr milliseconds kMaxBatchTime{50};

}  // namespace

struct Checkpointer::Job {
  absl::Status Write(Connection& connection) {
    const absl::StatusOr<bool> held =
        deletes ? DeleteHeldScene(connection, row) : UpdateHeldScene(connection, row);
    if (!held.ok()) return held.status();
    is_held = *held;
    if (!is_held || !update) return absl::OkStatus();
    absl::Status written = WriteCheckpoint(connection, row.name, *update);
    lacks_shape = absl::IsNotFound(written);
    return written;
  }

  HoldingPtr holding;
  Holdings::NameLock lock;
  SceneClock::time_point start = SceneClock::now();
  SceneRow row = holding->row;
  bool deletes = false;
  std::optional<LiveCopy> copy = std::nullopt;
  std::optional<CheckpointUpdate> update = std::nullopt;
  bool is_held = true;
  // Another replica deleted it while this one's loans had lapsed, so no retry can succeed.
  bool lacks_shape = false;
};

nanoseconds Checkpointer::interval() const {
  return std::clamp<nanoseconds>(replica_.options.checkpoint_interval / 16, milliseconds(1),
                                 milliseconds(50));
}

bool Checkpointer::ShouldRelease(const Holding& holding) const {
  if (releases_all_ || holding.is_leaving) return true;
  return holding.is_wanted &&
         (is_tenure_waived_ || replica_.lease.now() - holding.since >= replica_.options.min_tenure);
}

std::optional<SceneClock::time_point> Checkpointer::DueSince(const Holding& holding) const {
  const SceneClock::time_point now = SceneClock::now();
  if (now < holding.retry_at.load()) return std::nullopt;
  if (holding.scene->has_ended() || ShouldRelease(holding)) return SceneClock::time_point::min();
  // The other half is for the checkpoint to be written in.
  const SceneClock::time_point due =
      std::max(now - replica_.options.checkpoint_interval / 2, hurried_until_.load());
  const SceneClock::time_point unsaved_since = holding.custody->unsaved_since();
  return unsaved_since <= due ? std::optional(unsaved_since) : std::nullopt;
}

std::vector<HoldingPtr> Checkpointer::ListDue() const {
  std::vector<std::pair<SceneClock::time_point, HoldingPtr>> ranked;
  for (HoldingPtr& holding : replica_.holdings.All()) {
    if (const auto since = DueSince(*holding)) ranked.emplace_back(*since, std::move(holding));
  }
  std::ranges::sort(ranked);
  std::vector<HoldingPtr> due;
  due.reserve(ranked.size());
  for (auto& [since, holding] : ranked) due.push_back(std::move(holding));
  return due;
}

bool Checkpointer::WriteSome(Connection& connection) {
  if (!replica_.is_in_touch() && !releases_all_) return false;
  std::vector<Job> jobs;
  size_t bytes = 0;
  for (const HoldingPtr& holding : ListDue()) {
    // One that failed goes alone, in case it was the cause.
    const bool has_failed = holding->retry_at.load() != Holding::kNoFailure;
    if (has_failed && !jobs.empty()) break;
    Job job{holding, replica_.holdings.Lock(holding->row.name, {})};
    if (!job.lock || replica_.holdings.Find(job.row.name) != holding || !DueSince(*holding)) {
      continue;
    }
    try {
      if (!Prepare(job)) continue;
    } catch (const std::bad_alloc&) {
      Conclude(job, OverBudget());
      continue;
    }
    if (job.update) bytes += job.update->byte_count();
    jobs.push_back(std::move(job));
    if (has_failed || jobs.size() == kMaxBatchScenes || bytes > kMaxBatchBytes ||
        SceneClock::now() - jobs.front().start > kMaxBatchTime) {
      break;
    }
  }
  if (jobs.empty()) return false;
  const absl::Status written = connection.InTransaction([&] {
    for (Job& job : jobs) HULLWIRE_RETURN_IF_ERROR(job.Write(connection));
    return absl::OkStatus();
  });
  for (Job& job : jobs) Conclude(job, written);
  return true;
}

bool Checkpointer::Prepare(Job& job) {
  Holding& holding = *job.holding;
  LiveScene& scene = *holding.scene;
  if (scene.has_ended() && !holding.is_leaving) {
    job.deletes = absl::IsNotFound(scene.audience().ending());
    // Else its memory was of no use, and its next request loads its checkpoint.
    if (!job.deletes) replica_.holdings.Remove(job.holding);
    return job.deletes;
  }
  job.row.released = ShouldRelease(holding);
  if (!job.row.released && !job.row.durable) {
    holding.custody->NoteCopied();
    job.row.summary = EncodeSummary({scene.last_info()});
    return true;
  }
  std::optional<LiveCopy> fresh;
  if (!holding.is_leaving) {
    fresh = scene.CopyForCheckpoint(holding.stored.tick, job.row.released);
    if (!fresh) return false;
    replica_.figures.checkpoint_pause.Add(fresh->pause);
    if (job.row.released) {
      holding.last_copy.swap(fresh);
      holding.is_leaving = true;
    }
  }
  // One that is leaving gives its memory back, and so is never refused. Else there are two forms of
  // it at a time.
  if (fresh && MemoryReservation(2 * fresh->core.saved_bytes(), MemoryClass::kUrgent).refused()) {
    Conclude(job, OverBudget());
    return false;
  }
  const LiveCopy& copy = fresh ? *fresh : *holding.last_copy;
  job.row.summary = EncodeSummary({copy.info, copy.clock});
  if (copy.info.tick != holding.stored.tick) job.update = EncodeCheckpoint(copy, holding.stored);
  // Its shapes must not be deleted before they are pinned.
  job.copy = std::move(fresh);
  return true;
}

void Checkpointer::Conclude(Job& job, const absl::Status& written) {
  Holding& holding = *job.holding;
  const KeepingFigures& figures = replica_.figures;
  const auto log = [&](LogLevel level, const auto&... words) {
    replica_.log.Write(level, absl::StrCat("scene ", Quoted(job.row.name), words...));
  };
  const bool had_failed = holding.retry_at.exchange(Holding::kNoFailure) != Holding::kNoFailure;
  if (!written.ok()) {
    figures.checkpoint_failures.Add();
    if (job.lacks_shape) {
      return replica_.Lose(
          job.holding, absl::StrCat("is given up: it cannot be stored, since ", written.message()));
    }
    holding.retry_at = SceneClock::now() + std::max<nanoseconds>(5 * interval(), milliseconds(50));
    holding.custody->NoteFailed(written.message());
    if (!had_failed) log(LogLevel::kError, " cannot be checkpointed: ", written.message());
    return;
  }
  if (job.deletes) {
    replica_.holdings.Remove(job.holding);
    return;
  }
  if (!job.is_held) return replica_.Lose(job.holding);

  if (job.update) {
    holding.stored = std::move(job.update->outline);
    figures.checkpoints.Add();
    figures.checkpoint_bytes.Add(job.update->byte_count());
    figures.checkpoint_duration.Add(SceneClock::now() - job.start);
  }
  holding.custody->NoteSaved();
  if (had_failed) log(LogLevel::kInfo, " is checkpointed again");
  if (!job.row.released) return;
  replica_.holdings.Remove(job.holding);
  figures.releases.Add();
  log(releases_all_ ? LogLevel::kDebug : LogLevel::kInfo, " is released at tick ",
      holding.last_copy->info.tick);
}

}  // namespace hullwire::server
