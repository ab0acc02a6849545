#include "server/scenes/durable/replica.h"

#include <algorithm>
#include <memory>
#include <random>
#include <utility>

#include "absl/strings/str_cat.h"
#include "server/store/status.h"
#include "server/telemetry/text.h"

namespace hullwire::server {
namespace {

int64_t NewReplicaId() {
  std::random_device entropy;
  return std::uniform_int_distribution<int64_t>(1)(entropy);
}

double UnsavedSeconds(const Holdings& holdings) {
  const SceneClock::time_point now = SceneClock::now();
  SceneClock::time_point oldest = now;
  for (const HoldingPtr& holding : holdings.All()) {
    if (holding->row.durable) oldest = std::min(oldest, holding->custody->unsaved_since());
  }
  return std::chrono::duration<double>(now - oldest).count();
}

}  // namespace

Replica::Replica(Database& its_database, const KeepingOptions& its_options, const Log& its_log,
                 Metrics& metrics)
    : database(its_database),
      options(its_options),
      log(its_log),
      id(database.shared() ? NewReplicaId() : kNoReplica),
      lease(options.lease, options.clock),
      figures{metrics} {
  metrics.AddGauge({"hullwire_leases", "Scenes in the store that this daemon holds and may serve."},
                   [this] { return is_in_touch() ? static_cast<double>(holdings.size()) : 0; });
  metrics.AddGauge(
      {"hullwire_unsaved_seconds", "The age of the oldest step that a crash would lose."},
      [this] { return UnsavedSeconds(holdings); });
}

Standing Replica::StandingOf(const SceneRow& row) const {
  if (row.released) return {Standing::Kind::kReleased};
  if (is_alone() || row.owner == kNoReplica || row.owner == id) return {Standing::Kind::kOrphaned};
  const std::optional<int64_t> beat = peers.SilentBeat(row.owner, lease.now());
  return {beat ? Standing::Kind::kOrphaned : Standing::Kind::kHeldElsewhere, beat};
}

void Replica::Hold(const LiveScenePtr& scene, SceneRow row, uint64_t term,
                   CheckpointOutline stored) {
  const auto holding = std::make_shared<Holding>();
  holding->scene = scene;
  holding->custody = std::make_shared<Custody>(
      is_alone() ? nullptr : &lease, term,
      row.durable ? std::optional(options.checkpoint_interval) : std::nullopt);
  holding->row = std::move(row);
  holding->since = lease.now();
  holding->stored = std::move(stored);
  scene->set_custody(holding->custody);
  holdings.Add(holding);
}

void Replica::Lose(const HoldingPtr& holding, absl::string_view how) {
  const std::string what = absl::StrCat("scene ", Quoted(holding->row.name), " ", how);
  holding->scene->audience().End(absl::UnavailableError(what));
  if (!holdings.Remove(holding)) return;
  figures.losses.Add();
  log.Write(LogLevel::kWarning, what);
}

absl::Status Seize(Connection& connection, const SceneRow& row, const Standing& standing,
                   FunctionRef<absl::Status()> change) {
  return connection.InTransaction([&] {
    if (standing.silent_beat) {
      HULLWIRE_RETURN_IF_ERROR(MarkLoss(connection, row.owner, *standing.silent_beat));
    }
    return change();
  });
}

}  // namespace hullwire::server
