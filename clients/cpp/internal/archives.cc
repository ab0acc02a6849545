#include "hullwire/client/internal/archives.h"

#include <istream>
#include <ostream>

#include "absl/time/clock.h"
#include "hullwire/client/internal/encoding.h"
#include "hullwire/client/internal/exchange.h"
#include "hullwire/client/internal/feed.h"

namespace hullwire::client::internal {
namespace {

// Small, so that it passes a daemon or proxy whose message limit is low.
constexpr std::streamsize kPieceBytes = 64 << 10;

}  // namespace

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
  if (!archive) return absl::DataLossError("cannot read the archive");
  absl::Time deadline = connection.Deadline(call);
  if (!connection.AwaitDaemon(absl::Now() + connection.reconnect_timeout(), deadline)) {
    return connection.Unreachable();
  }
  Exchange exchange(connection, kImportScene, RoutingKey(name));
  v1::ImportSceneRequest piece;
  piece.set_scene(name);
  bool sent_all = false;
  while (!exchange.ended()) {
    if (exchange.can_write()) {
      std::string& data = *piece.mutable_data();
      data.resize(kPieceBytes);
      if (archive.read(data.data(), kPieceBytes).bad()) {
        return absl::DataLossError("cannot read the archive");
      }
      data.resize(archive.gcount());
      grpc::ByteBuffer bytes;
      if (absl::Status status = Encode(piece, bytes); !status.ok()) return status;
      sent_all = !archive;
      sent_all ? exchange.WriteLast(bytes) : exchange.Write(bytes);
      piece.clear_scene();
      deadline = connection.Deadline(call);
    }
    if (!exchange.Advance(deadline)) {
      return connection.Translate({grpc::StatusCode::DEADLINE_EXCEEDED, ""}, sent_all);
    }
  }
  if (!exchange.final_status().ok()) return connection.Translate(exchange.final_status(), sent_all);
  grpc::ByteBuffer bytes;
  if (!exchange.Take(bytes)) return absl::InternalError("the daemon did not answer the import");
  v1::ImportSceneResponse response;
  if (absl::Status status = DecodeInto(bytes, response); !status.ok()) return status;
  return response.info();
}

}  // namespace hullwire::client::internal
