#include "server/scenes/durable/janitor.h"

#include <utility>

#include "server/scenes/durable/summary.h"
#include "server/store/status.h"

namespace hullwire::server {
namespace {

absl::Status UnlessOvertaken(const absl::Status& status) {
  return absl::IsAborted(status) ? absl::OkStatus() : status;
}

}  // namespace

absl::Status Janitor::Sweep() {
  if (!replica_.is_in_touch()) {
    // Nobody could use them meanwhile.
    unheld_.clear();
    return absl::OkStatus();
  }
  return connections_.Use([&](Connection& connection) {
    for (const ReplicaRow& gone : replica_.peers.SilentFor(kLeasesToForget, replica_.lease.now())) {
      HULLWIRE_RETURN_IF_ERROR(DeleteReplica(connection, gone.id, gone.beat));
    }
    if (!replica_.is_alone()) HULLWIRE_RETURN_IF_ERROR(DisownStrays(connection));
    return DeletePerished(connection);
  });
}

// A claim may commit although it seemed to fail. Nobody would then ever release the scene.
absl::Status Janitor::DisownStrays(Connection& connection) {
  const auto wanted = ReadWantedScenesOf(connection, replica_.id);
  if (!wanted.ok()) return wanted.status();
  for (const SceneRow& row : *wanted) {
    if (const Holdings::NameLock lock = LockUnheld(row)) {
      HULLWIRE_RETURN_IF_ERROR(UnlessOvertaken(DisownScene(connection, row)));
    }
  }
  return absl::OkStatus();
}

absl::Status Janitor::DeletePerished(Connection& connection) {
  const auto rows = ReadPerishableScenes(connection);
  if (!rows.ok()) return rows.status();
  const LeaseTime now = replica_.lease.now();
  std::map<std::string, Sighting> unheld;
  for (const SceneRow& row : *rows) {
    if (replica_.holdings.Find(row.name) != nullptr) continue;
    Sighting sighting{row.instance, row.revision, now};
    if (const auto last = unheld_.find(row.name); last != unheld_.end() &&
                                                  last->second.instance == row.instance &&
                                                  last->second.revision == row.revision) {
      sighting = last->second;
    }
    unheld.emplace(row.name, sighting);

    const double idle_seconds = SummaryOf(row).info.settings.idle_seconds;
    const bool has_expired =
        idle_seconds > 0 &&
        std::chrono::duration<double>(now - sighting.since).count() >= idle_seconds;
    if (!has_expired && (row.durable || row.released)) continue;
    if (const Holdings::NameLock lock = LockUnheld(row)) {
      HULLWIRE_RETURN_IF_ERROR(UnlessOvertaken(
          connection.InTransaction([&] { return DeleteUnchangedScene(connection, row); })));
    }
  }
  unheld_ = std::move(unheld);
  return absl::OkStatus();
}

Holdings::NameLock Janitor::LockUnheld(const SceneRow& row) {
  Holdings::NameLock lock = replica_.holdings.Lock(row.name, {});
  if (replica_.holdings.Find(row.name) != nullptr) lock.reset();
  return lock;
}

}  // namespace hullwire::server
