#include "server/scenes/durable/claims.h"

#include <algorithm>
#include <chrono>
#include <memory>
#include <string>
#include <thread>
#include <utility>

#include "absl/strings/str_cat.h"
#include "server/store/status.h"
#include "server/telemetry/text.h"

namespace hullwire::server {
namespace {

using std::chrono::milliseconds;

// For a checkpoint to be written, beside the lease and the tenure.
constexpr std::chrono::seconds kLeeway{5};
// A scene that was released for another replica is left to it for this long.
constexpr milliseconds kHeadStart{500};
constexpr milliseconds kShortestPause{5};
constexpr milliseconds kLongestPause{100};

}  // namespace

absl::Status Claims::Settle(absl::string_view name, Manner manner, FunctionRef<bool()> cancelled,
                            FunctionRef<absl::Status(const Place&)> act) {
  const ReplicaLease& lease = replica_.lease;
  const LeaseTime start = lease.now();
  const LeaseTime deadline = start + lease.length() + replica_.options.min_tenure + kLeeway;
  std::shared_ptr<SceneLoader::Draft> draft;
  for (milliseconds pause = kShortestPause;; pause = std::min(pause * 3 / 2, kLongestPause)) {
    absl::Status status = absl::AbortedError("it is still being loaded or written");
    if (const Holdings::NameLock lock = replica_.holdings.Lock(name, kLongestPause)) {
      const absl::StatusOr<Place> place = Survey(name, manner, lease.now() < start + kHeadStart);
      if (!place.ok()) {
        status = place.status();
      } else if (place->standing.kind != Standing::Kind::kHeldElsewhere ||
                 manner == Manner::kLeaveIt) {
        status = act(*place);
      } else {
        status = absl::AbortedError("another replica holds it, and has not yet let it go");
        const SceneRow& row = *place->row;
        if (manner == Manner::kAskForIt && row.durable &&
            replica_.peers.IsFaltering(row.owner, lease.now())) {
          draft = loader_.ReadAhead(row, cancelled);
        }
      }
    }
    if (!absl::IsAborted(status)) return status;
    if (cancelled()) return absl::CancelledError("the call was cancelled");
    if (lease.now() >= deadline) {
      return absl::UnavailableError(
          absl::StrCat("scene ", Quoted(name), " is unavailable: ", status.message()));
    }
    std::this_thread::sleep_for(pause);
  }
}

absl::StatusOr<Place> Claims::Survey(absl::string_view name, Manner manner, bool yields) {
  // In this order, since a scene is ended before it ceases to be held.
  const HoldingPtr holding = replica_.holdings.Find(name);
  if (LiveScenePtr live = registry_.Find(name)) return Place{std::move(live), holding};
  registry_.DropEnded(name);
  if (holding != nullptr && holding->is_leaving && manner == Manner::kEndIt) {
    return Place{holding->scene, holding};
  }
  if (holding != nullptr) HULLWIRE_RETURN_IF_ERROR(ClearAway(holding));
  if (!replica_.is_in_touch()) return LeaseHasRunOut(name);

  return connections_.Use([&](Connection& connection) -> absl::StatusOr<Place> {
    absl::StatusOr<std::optional<SceneRow>> found = ReadScene(connection, name);
    if (!found.ok()) return found.status();
    if (!*found) return Place{};
    SceneRow& row = **found;
    const Standing standing = replica_.StandingOf(row);
    if (standing.kind == Standing::Kind::kOrphaned && !row.durable) {
      HULLWIRE_RETURN_IF_ERROR(
          Seize(connection, row, standing, [&] { return DeleteUnchangedScene(connection, row); }));
      return Place{};
    }
    if (standing.kind == Standing::Kind::kHeldElsewhere && manner != Manner::kLeaveIt &&
        row.wanted_by == kNoReplica) {
      // An owner that is paused in the middle of a checkpoint holds its lock for a while.
      absl::Status asked = AskForScene(connection, row, replica_.id);
      if (!asked.ok() && !IsBusy(asked)) return asked;
    }
    if (row.released && yields && row.wanted_by != kNoReplica && row.wanted_by != replica_.id) {
      return absl::AbortedError("it is on its way to another replica");
    }
    return Place{.row = std::move(row), .standing = standing};
  });
}

absl::Status Claims::ClearAway(const HoldingPtr& ended) {
  if (ended->is_leaving) {
    const std::string failure = ended->custody->failure();
    return absl::AbortedError(failure.empty() ? "it is being handed over"
                                              : "it cannot be handed over: " + failure);
  }
  if (absl::IsNotFound(ended->scene->audience().ending())) {
    HULLWIRE_RETURN_IF_ERROR(connections_.Use([&](Connection& connection) {
      return connection.InTransaction(
          [&] { return DeleteHeldScene(connection, ended->row).status(); });
    }));
  }
  replica_.holdings.Remove(ended);
  return absl::OkStatus();
}

}  // namespace hullwire::server
