#include "hullwire/client/internal/archives.h"

#include <ostream>
#include <utility>

#include "hullwire/client/internal/feed.h"
#include "hullwire/client/internal/upload.h"

namespace hullwire::client::internal {

absl::Status Download(const std::shared_ptr<const Connection>& connection,
                      const v1::ExportSceneRequest& request, std::ostream& archive,
                      const CallOptions& call) {
  Feed feed(connection, kExportScene, RoutingKey(request.scene()), request,
            Feed::Restart::kBeforeFirstMessage);
  for (v1::ExportSceneResponse piece; archive;) {
    if (absl::Status status = feed.Await(connection->Deadline(call)); !status.ok()) return status;
    if (feed.finished()) break;
    piece.Clear();
    if (absl::Status status = feed.Read(piece); !status.ok()) return status;
    archive.write(piece.data().data(), static_cast<std::streamsize>(piece.data().size()));
  }
  return archive.flush() ? absl::OkStatus() : absl::DataLossError("cannot write the archive");
}

absl::StatusOr<v1::SceneInfo> Upload(const Connection& connection, std::istream& archive,
                                     const std::string& name, const CallOptions& call) {
  v1::ImportSceneRequest first;
  first.set_scene(name);
  const auto response = UploadFile<v1::ImportSceneResponse>(
      connection, kImportScene, RoutingKey(name), std::move(first), archive, "archive", call);
  if (!response.ok()) return response.status();
  return response->info();
}

}  // namespace hullwire::client::internal
