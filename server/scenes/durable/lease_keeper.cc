#include "server/scenes/durable/lease_keeper.h"

#include <algorithm>
#include <utility>
#include <vector>

#include "absl/container/flat_hash_map.h"
#include "absl/strings/str_cat.h"
#include "server/store/status.h"

namespace hullwire::server {
namespace {

using std::chrono::milliseconds;

bool IsOf(const SceneRow& row, const Holding& holding) {
  return row.instance == holding.row.instance && row.fence == holding.row.fence;
}

}  // namespace

LeaseKeeper::LeaseKeeper(Replica& replica)
    : replica_(replica),
      connection_(replica.database.Connect({})),
      row_{replica.id, 0, std::chrono::ceil<milliseconds>(replica.lease.length()).count()} {}

std::chrono::nanoseconds LeaseKeeper::interval() const {
  return std::min<LeaseTime>(replica_.lease.length() / 6, milliseconds(250));
}

void LeaseKeeper::Renew() {
  const absl::Status renewed = TryToRenew();
  if (!renewed.ok()) replica_.figures.renewal_failures.Add();
  if (std::exchange(is_failing_, !renewed.ok()) == !renewed.ok()) return;
  if (renewed.ok()) return replica_.log.Write(LogLevel::kInfo, "the lease is renewed again");
  replica_.log.Write(LogLevel::kError, absl::StrCat("cannot renew the lease: ", renewed.message()));
}

absl::Status LeaseKeeper::TryToRenew() {
  ReplicaLease& lease = replica_.lease;
  const LeaseTime asked_at = lease.now();
  ++row_.beat;
  const absl::StatusOr<int64_t> lost_at = RenewReplica(*connection_, row_);
  if (absl::IsNotFound(lost_at.status())) {
    lease.BeginTerm();
    lost_at_ = 0;
    HULLWIRE_RETURN_IF_ERROR(InsertReplica(*connection_, row_));
  } else if (!lost_at.ok()) {
    return lost_at.status();
  } else if (std::exchange(lost_at_, *lost_at) != *lost_at) {
    lease.BeginTerm();
  }
  // What kept this replica from the database may have kept the others too.
  if (!lease.is_good()) replica_.peers.Forget();
  lease.Renew(asked_at);
  HULLWIRE_RETURN_IF_ERROR(CheckDoubtfulHoldings());
  return HearOthers();
}

absl::Status LeaseKeeper::CheckDoubtfulHoldings() {
  const uint64_t term = replica_.lease.term();
  // Listed before the rows are read, so that each has been claimed by then.
  std::vector<HoldingPtr> doubtful = replica_.holdings.All();
  std::erase_if(doubtful, [&](const HoldingPtr& held) { return held->custody->term() == term; });
  if (doubtful.empty()) return absl::OkStatus();

  const auto rows = ReadScenesOf(*connection_, replica_.id);
  if (!rows.ok()) return rows.status();
  absl::flat_hash_map<absl::string_view, const SceneRow*> owned;
  for (const SceneRow& row : *rows) owned.emplace(row.name, &row);
  for (const HoldingPtr& holding : doubtful) {
    const auto row = owned.find(holding->row.name);
    if (row != owned.end() && IsOf(*row->second, *holding)) {
      holding->custody->set_term(term);
    } else if (!holding->is_leaving) {
      replica_.Lose(holding);
    }
  }
  return absl::OkStatus();
}

absl::Status LeaseKeeper::HearOthers() {
  const auto replicas = ReadReplicas(*connection_);
  if (!replicas.ok()) return replicas.status();
  replica_.peers.Observe(*replicas, replica_.lease.now());

  const auto wanted = ReadWantedScenesOf(*connection_, replica_.id);
  if (!wanted.ok()) return wanted.status();
  for (const SceneRow& row : *wanted) {
    const HoldingPtr holding = replica_.holdings.Find(row.name);
    if (holding != nullptr && IsOf(row, *holding)) holding->is_wanted = true;
  }
  return absl::OkStatus();
}

void LeaseKeeper::Resign() {
  replica_.lease.BeginTerm();
  // If this fails, the lease runs out by itself.
  DeleteReplica(*connection_, row_.id, row_.beat).IgnoreError();
}

}  // namespace hullwire::server
