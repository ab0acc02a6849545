#include "server/scenes/durable/scene_directory.h"

#include <algorithm>
#include <optional>
#include <utility>

#include "absl/strings/str_cat.h"
#include "server/scenes/durable/summary.h"
#include "server/store/status.h"
#include "server/telemetry/text.h"

namespace hullwire::server {
namespace {

using Manner = Claims::Manner;

constexpr size_t kConnections = 3;

absl::Status Missing(absl::string_view name) {
  return absl::NotFoundError(absl::StrCat("scene ", Quoted(name), " does not exist"));
}

absl::Status RequireVacant(absl::string_view name, const Place& place) {
  if (place.live == nullptr && !place.row) return absl::OkStatus();
  return absl::AlreadyExistsError(absl::StrCat("scene ", Quoted(name), " already exists"));
}

}  // namespace

SceneDirectory::SceneDirectory(Replica& replica, ShapeStore& shapes, const Limits& limits,
                               const ColliderOptions& collider_options)
    : replica_(replica),
      limits_(limits),
      registry_(limits, collider_options.instruction_set),
      connections_(replica.database, kConnections),
      loader_(replica, registry_, connections_, shapes, collider_options) {}

absl::StatusOr<LiveScenePtr> SceneDirectory::Create(absl::string_view name,
                                                    const SceneSettings& settings,
                                                    Cancelled cancelled) {
  absl::StatusOr<LiveScenePtr> scene = registry_.Make(name, settings);
  if (!scene.ok()) return scene;
  const auto create = [&, made = *scene](const Place& place) {
    if (place.row || place.live != nullptr) {
      scene = place.row ? loader_.Load(*place.row, place.standing, cancelled) : place.live;
      return scene.status();
    }
    scene = made;
    const absl::Status added = Add(made, nullptr);
    // Another replica was quicker, perhaps with the same settings.
    return absl::IsAlreadyExists(added) ? absl::AbortedError(added.message()) : added;
  };
  HULLWIRE_RETURN_IF_ERROR(claims_.Settle(name, Manner::kAskForIt, cancelled, create));
  if ((*scene)->settings() != settings) {
    return absl::AlreadyExistsError(
        absl::StrCat("scene ", Quoted(name), " already exists, with other options"));
  }
  (*scene)->MarkUsed();
  return scene;
}

absl::StatusOr<LiveScenePtr> SceneDirectory::Import(const SceneImage& image, Collider& collider,
                                                    Cancelled cancelled, Transaction transaction) {
  absl::StatusOr<LiveScenePtr> scene = registry_.Rebuild(image, {}, collider);
  if (!scene.ok()) return Prefixed("in the archive, ", scene.status());
  const auto add = [&](const Place& place) {
    HULLWIRE_RETURN_IF_ERROR(RequireVacant(image.name, place));
    return Add(*scene, &transaction);
  };
  HULLWIRE_RETURN_IF_ERROR(claims_.Settle(image.name, Manner::kLeaveIt, cancelled, add));
  return scene;
}

absl::Status SceneDirectory::Add(const LiveScenePtr& scene, const Transaction* transaction) {
  const absl::StatusOr<size_t> dormant = CountDormant();
  if (!dormant.ok()) return dormant.status();
  const SceneSettings& settings = scene->settings();
  if (!settings.durable && replica_.is_alone()) {
    return registry_.Admit(scene, *dormant, [&] {
      if (transaction == nullptr) return absl::OkStatus();
      return (*transaction)([](Connection& /*connection*/) { return absl::OkStatus(); });
    });
  }
  const SceneRow row{.name = scene->name(),
                     .instance = static_cast<int64_t>(scene->instance()),
                     .durable = settings.durable,
                     .expires = settings.idle_seconds > 0,
                     .owner = replica_.id,
                     .summary = EncodeSummary({scene->last_info()})};
  CheckpointUpdate first;
  // Nobody else has the scene yet, so the copy cannot fail.
  if (row.durable) first = EncodeCheckpoint(*scene->CopyForCheckpoint(std::nullopt, false), {});
  const auto insert = [&](Connection& connection) {
    HULLWIRE_RETURN_IF_ERROR(InsertScene(connection, row));
    return row.durable ? WriteCheckpoint(connection, row.name, first) : absl::OkStatus();
  };
  const auto insert_alone = [&](Connection& connection) {
    return connection.InTransaction([&] { return insert(connection); });
  };
  return registry_.Admit(scene, *dormant, [&] {
    const uint64_t term = replica_.lease.term();
    HULLWIRE_RETURN_IF_ERROR(transaction != nullptr ? (*transaction)(insert)
                                                    : connections_.Use(insert_alone));
    replica_.Hold(scene, row, term, std::move(first.outline));
    return absl::OkStatus();
  });
}

absl::StatusOr<size_t> SceneDirectory::CountDormant() {
  // Among replicas, the limit is on what each holds.
  if (!replica_.is_alone()) return size_t{0};
  const absl::StatusOr<int64_t> stored = connections_.Use(CountScenes);
  if (!stored.ok()) return stored.status();
  const auto count = static_cast<size_t>(*stored);
  return count - std::min(count, replica_.holdings.size());
}

absl::Status SceneDirectory::CheckVacancy(absl::string_view name, Cancelled cancelled) {
  HULLWIRE_RETURN_IF_ERROR(registry_.CheckName(name));
  return claims_.Settle(name, Manner::kLeaveIt, cancelled, [&](const Place& place) {
    HULLWIRE_RETURN_IF_ERROR(RequireVacant(name, place));
    const absl::StatusOr<size_t> dormant = CountDormant();
    return dormant.ok() ? registry_.CheckRoom(*dormant) : dormant.status();
  });
}

absl::StatusOr<LiveScenePtr> SceneDirectory::Find(absl::string_view name, Cancelled cancelled) {
  return Reach(name, Manner::kAskForIt, cancelled);
}

absl::StatusOr<LiveScenePtr> SceneDirectory::FindHere(absl::string_view name, Cancelled cancelled) {
  return Reach(name, Manner::kLeaveIt, cancelled);
}

absl::StatusOr<LiveScenePtr> SceneDirectory::Reach(absl::string_view name, Manner manner,
                                                   Cancelled cancelled) {
  absl::StatusOr<LiveScenePtr> scene = registry_.Find(name);
  if (*scene != nullptr) return scene;
  HULLWIRE_RETURN_IF_ERROR(registry_.CheckName(name));
  HULLWIRE_RETURN_IF_ERROR(claims_.Settle(name, manner, cancelled, [&](const Place& place) {
    if (place.live == nullptr && !place.row) return Missing(name);
    if (place.standing.kind == Standing::Kind::kHeldElsewhere) {
      return absl::FailedPreconditionError(
          absl::StrCat("scene ", Quoted(name), " is held by another replica"));
    }
    scene = place.row ? loader_.Load(*place.row, place.standing, cancelled) : place.live;
    return scene.status();
  }));
  return scene;
}

absl::Status SceneDirectory::Delete(absl::string_view name, uint64_t instance,
                                    Cancelled cancelled) {
  HULLWIRE_RETURN_IF_ERROR(registry_.CheckName(name));
  return claims_.Settle(name, Manner::kEndIt, cancelled, [&](const Place& place) {
    if (place.live != nullptr) {
      HULLWIRE_RETURN_IF_ERROR(CheckInstance(name, place.live->instance(), instance));
      return DeleteLive(place);
    }
    if (!place.row) return Missing(name);
    const SceneRow& row = *place.row;
    HULLWIRE_RETURN_IF_ERROR(CheckInstance(name, static_cast<uint64_t>(row.instance), instance));
    return connections_.Use([&](Connection& connection) {
      return Seize(connection, row, place.standing,
                   [&] { return DeleteUnchangedScene(connection, row); });
    });
  });
}

absl::Status SceneDirectory::DeleteLive(const Place& place) {
  if (const HoldingPtr& holding = place.holding) {
    absl::StatusOr<bool> deleted;
    absl::Status committed = connections_.Use([&](Connection& connection) {
      return connection.InTransaction([&] {
        deleted = DeleteHeldScene(connection, holding->row);
        return deleted.status();
      });
    });
    if (!committed.ok()) {
      // It may have committed all the same.
      holding->custody->set_term(0);
      return committed;
    }
    if (!*deleted) {
      replica_.Lose(holding);
      return absl::AbortedError("another replica has taken it");
    }
  }
  registry_.Delete(place.live);
  if (place.holding != nullptr) replica_.holdings.Remove(place.holding);
  return absl::OkStatus();
}

}  // namespace hullwire::server
