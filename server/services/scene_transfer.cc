#include <algorithm>
#include <string>

#include "absl/strings/str_cat.h"
#include "server/memory/refusal.h"
#include "server/scenes/archive/scene_archive.h"
#include "server/services/scene_calls.h"
#include "server/services/slices.h"
#include "server/store/status.h"
#include "server/wire/request.h"
#include "server/wire/scenes.h"

namespace hullwire::server {
namespace {

constexpr size_t kMaxPieceBytes = size_t{1} << 20;
// A piece's key and length.
constexpr size_t kPieceEnvelopeBytes = 8;

absl::StatusOr<std::string> Export(const SceneBackend& backend, Call& call,
                                   const v1::ExportSceneRequest& request) {
  const absl::StatusOr<LiveScenePtr> scene =
      backend.scenes.Find(request.scene(), [&] { return call.Cancelled(); });
  if (!scene.ok()) return scene.status();
  const absl::StatusOr<SceneImage> image =
      WithinBudget([&] { return (*scene)->Save(request.include_history()); });
  if (!image.ok()) return image.status();
  return WriteArchive(*image, backend.store);
}

// What can be refused early is refused before the rest is sent.
absl::Status Receive(const SceneBackend& backend, Call& call, std::string& name,
                     std::string& archive) {
  for (size_t index = 0; const std::optional<grpc::Slice> bytes = call.Read(); ++index) {
    v1::ImportSceneRequest request;
    HULLWIRE_RETURN_IF_ERROR(ParseRequest(ToView(*bytes), backend.limits, request));
    if (!request.scene().empty()) {
      if (index > 0) {
        return absl::InvalidArgumentError(
            absl::StrCat("scene is set in message ", index, "; only the first may name it"));
      }
      name = request.scene();
      HULLWIRE_RETURN_IF_ERROR(backend.scenes.CheckVacancy(name, [&] { return call.Cancelled(); }));
    }
    HULLWIRE_RETURN_IF_ERROR(WithinBudget([&] {
      archive += request.data();
      return absl::OkStatus();
    }));
    HULLWIRE_RETURN_IF_ERROR(CheckArchiveStart(archive, backend.limits.max_import_bytes));
  }
  return call.ending();
}

}  // namespace

absl::Status ServeExport(const SceneBackend& backend, Call& call) {
  const absl::StatusOr<grpc::Slice> bytes = call.ReadOnly();
  if (!bytes.ok()) return bytes.status();
  v1::ExportSceneRequest request;
  HULLWIRE_RETURN_IF_ERROR(ParseRequest(ToView(*bytes), backend.limits, request));
  const absl::StatusOr<std::string> archive = Export(backend, call, request);
  if (!archive.ok()) return archive.status();

  const size_t piece_bytes =
      std::min(kMaxPieceBytes, backend.limits.max_message_bytes - kPieceEnvelopeBytes);
  v1::ExportSceneResponse piece;
  for (size_t sent = 0; sent < archive->size(); sent += piece_bytes) {
    piece.set_data(archive->substr(sent, piece_bytes));
    if (!call.Write(Serialize(piece))) return absl::CancelledError("the export ended in a write");
  }
  return absl::OkStatus();
}

absl::Status ServeImport(const SceneBackend& backend, Call& call) {
  std::string name;
  std::string archive;
  HULLWIRE_RETURN_IF_ERROR(Receive(backend, call, name, archive));
  const absl::StatusOr<LiveScenePtr> scene =
      ImportArchive(archive, name, backend.scenes, backend.store,
                    backend.workspaces.Borrow()->collider, [&] { return call.Cancelled(); });
  if (!scene.ok()) return scene.status();
  const absl::StatusOr<SceneInfo> info = (*scene)->Describe();
  if (!info.ok()) return info.status();
  v1::ImportSceneResponse response;
  Fill(*info, *response.mutable_info());
  call.Write(Serialize(response));
  return absl::OkStatus();
}

}  // namespace hullwire::server
