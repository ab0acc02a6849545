#include "server/scenes/durable/loader.h"

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include "absl/strings/str_cat.h"
#include "server/memory/refusal.h"
#include "server/scenes/durable/summary.h"
#include "server/store/status.h"
#include "server/telemetry/text.h"

namespace hullwire::server {

struct SceneLoader::Draft {
  int64_t instance;
  int64_t revision;
  // Null if it could not be made, or has been used.
  LiveScenePtr scene = nullptr;
  CheckpointOutline outline = {};
};

absl::StatusOr<LiveScenePtr> SceneLoader::Load(const SceneRow& row, const Standing& standing,
                                               FunctionRef<bool()> cancelled) {
  HULLWIRE_RETURN_IF_ERROR(registry_.CheckRoom(0));
  Draft draft{row.instance, row.revision};
  if (const std::shared_ptr<Draft> ahead = FindDraft(row)) std::swap(draft, *ahead);
  if (draft.scene == nullptr) {
    const absl::Status rebuilt = Rebuild(row, cancelled, draft);
    if (!rebuilt.ok()) return Refuse(row, rebuilt);
  }
  const LiveScenePtr& scene = draft.scene;
  const SceneInfo info = scene->last_info();
  HULLWIRE_RETURN_IF_ERROR(registry_.Admit(
      scene, 0, [&] { return Claim(row, standing, scene, std::move(draft.outline)); }));

  replica_.figures.loads.Add();
  if (!row.released) replica_.figures.takeovers.Add();
  const LogLevel level = replica_.is_alone() ? LogLevel::kDebug : LogLevel::kInfo;
  replica_.log.Write(
      row.released ? level : LogLevel::kWarning,
      absl::StrCat("scene ", Quoted(row.name), " goes on from tick ", info.tick, " in epoch ",
                   info.epoch, row.released ? "" : "; later steps may have been lost"));
  return scene;
}

std::shared_ptr<SceneLoader::Draft> SceneLoader::ReadAhead(const SceneRow& row,
                                                           FunctionRef<bool()> cancelled) {
  if (std::shared_ptr<Draft> earlier = FindDraft(row)) return earlier;
  const auto forget = [this, name = row.name](const Draft* done) {
    delete done;
    const std::lock_guard lock(drafts_mutex_);
    const auto found = drafts_.find(name);
    if (found != drafts_.end() && found->second.expired()) drafts_.erase(found);
  };
  std::shared_ptr<Draft> draft(new Draft{row.instance, row.revision}, forget);
  if (registry_.CheckRoom(0).ok()) Rebuild(row, cancelled, *draft).IgnoreError();
  const std::lock_guard lock(drafts_mutex_);
  drafts_[row.name] = draft;
  return draft;
}

std::shared_ptr<SceneLoader::Draft> SceneLoader::FindDraft(const SceneRow& row) {
  std::unique_lock lock(drafts_mutex_);
  const auto found = drafts_.find(row.name);
  if (found == drafts_.end()) return nullptr;
  std::shared_ptr<Draft> draft = found->second.lock();
  // The last to let go of a draft takes the lock.
  lock.unlock();
  const bool is_current =
      draft && draft->instance == row.instance && draft->revision == row.revision;
  return is_current ? draft : nullptr;
}

absl::Status SceneLoader::Rebuild(const SceneRow& row, FunctionRef<bool()> cancelled,
                                  Draft& draft) {
  absl::StatusOr<DecodedCheckpoint> checkpoint = Read(row, cancelled);
  if (!checkpoint.ok()) return checkpoint.status();
  SceneImage& image = checkpoint->image;
  image.name = row.name;
  const SceneLineage lineage{.instance = static_cast<uint64_t>(row.instance),
                             .epoch = static_cast<uint64_t>(row.epoch) + (row.released ? 0 : 1),
                             .clock = std::max(image.saved.time, SummaryOf(row).clock),
                             .last_step = checkpoint->last_step};
  Collider collider(collider_options_);
  absl::StatusOr<LiveScenePtr> scene = registry_.Rebuild(image, lineage, collider);
  if (!scene.ok()) return scene.status();
  draft.scene = *std::move(scene);
  draft.outline = std::move(checkpoint->outline);
  return absl::OkStatus();
}

absl::StatusOr<DecodedCheckpoint> SceneLoader::Read(const SceneRow& row,
                                                    FunctionRef<bool()> cancelled) {
  absl::StatusOr<std::vector<CheckpointPart>> parts;
  HULLWIRE_RETURN_IF_ERROR(connections_.Use([&](Connection& connection) {
    return connection.InSnapshot([&] {
      const auto now = ReadScene(connection, row.name);
      if (!now.ok()) return now.status();
      if (!*now || (*now)->instance != row.instance || (*now)->revision != row.revision) {
        return absl::AbortedError("another replica was quicker");
      }
      parts = ReadParts(connection, row.name);
      return parts.status();
    });
  }));
  size_t bytes = 0;
  for (const CheckpointPart& part : *parts) bytes += part.bytes.size();
  // For its columns, and then the bodies and steps that are made of them.
  HULLWIRE_RETURN_IF_ERROR(CheckMemory(2 * bytes));
  return DecodeCheckpoint(*std::move(parts), [&](std::span<const std::string> ids) {
    const std::vector<absl::string_view> references(ids.begin(), ids.end());
    return shapes_.Lend(
        references, row.name, [](size_t /*index*/) { return std::string("a shape of it"); },
        cancelled);
  });
}

absl::Status SceneLoader::Claim(const SceneRow& row, const Standing& standing,
                                const LiveScenePtr& scene, CheckpointOutline stored) {
  const uint64_t term = replica_.lease.term();
  absl::Status claimed = connections_.Use([&](Connection& connection) {
    return Seize(connection, row, standing, [&] {
      HULLWIRE_RETURN_IF_ERROR(
          ClaimScene(connection, row, replica_.id, static_cast<int64_t>(scene->epoch())));
      // One that is not durable had a checkpoint only to be handed over.
      return row.durable ? absl::OkStatus() : WriteCheckpoint(connection, row.name, {});
    });
  });
  if (!claimed.ok()) return IsBusy(claimed) ? absl::AbortedError(claimed.message()) : claimed;
  SceneRow held = row;
  ++held.fence;
  replica_.Hold(scene, std::move(held), term,
                row.durable ? std::move(stored) : CheckpointOutline());
  return absl::OkStatus();
}

absl::Status SceneLoader::Refuse(const SceneRow& row, const absl::Status& cause) {
  if (absl::IsAborted(cause) || absl::IsCancelled(cause)) return cause;
  replica_.figures.load_failures.Add();
  absl::StatusCode code = cause.code();
  // A client would take these for a scene that is gone, and for a fault in its request.
  if (absl::IsNotFound(cause)) code = absl::StatusCode::kDataLoss;
  if (absl::IsInvalidArgument(cause)) code = absl::StatusCode::kFailedPrecondition;
  return {code, absl::StrCat("scene ", Quoted(row.name), " cannot be loaded: ", cause.message())};
}

}  // namespace hullwire::server
