#include "server/services/backup_service.h"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "absl/strings/str_cat.h"
#include "hullwire/admin/v1/backup.pb.h"
#include "server/store/backup/restoration.h"
#include "server/store/backup/spool.h"
#include "server/store/backup/write_backup.h"

namespace hullwire::server {
namespace {

using std::chrono::seconds;

constexpr size_t kMaxPieceBytes = size_t{1} << 20;
// The keys and lengths around a piece, and the counts that go with the last.
constexpr size_t kPieceEnvelopeBytes = 64;

void FillCounts(const BackupCounts& counts, admin::v1::BackupContents& contents) {
  contents.set_shapes(counts.shapes);
  contents.set_names(counts.names);
  contents.set_scenes(counts.scenes);
}

std::string TemporaryFolder() {
  const char* const folder = std::getenv("TMPDIR");
  return folder == nullptr || *folder == '\0' ? "/tmp" : folder;
}

class BackupService final : public Service {
 public:
  BackupService(ServiceEnvironment environment, BackupBackend backend)
      : Service(*admin::v1::BackupRequest::descriptor()->file()->FindServiceByName("BackupService"),
                environment),
        backend_(std::move(backend)) {
    if (backend_.spool_folder.empty()) backend_.spool_folder = TemporaryFolder();
    Add("Backup", CallKind::kStream, [this](Call& call) { return Backup(call); });
    Add("Restore", CallKind::kStream, [this](Call& call) { return Restore(call); });
  }

 private:
  absl::Status Backup(Call& call) const {
    const absl::StatusOr<grpc::Slice> bytes = call.ReadOnly();
    if (!bytes.ok()) return bytes.status();
    admin::v1::BackupRequest request;
    HULLWIRE_RETURN_IF_ERROR(ParseRequest(ToView(*bytes), limits(), request));
    HULLWIRE_RETURN_IF_ERROR(backend_.checkpoint_scenes());

    const size_t piece_bytes =
        std::min(kMaxPieceBytes, limits().max_message_bytes - kPieceEnvelopeBytes);
    admin::v1::BackupResponse piece;
    std::string& data = *piece.mutable_data();
    const auto send = [&] {
      const bool sent = call.Write(Serialize(piece));
      data.clear();
      return sent ? absl::OkStatus() : absl::CancelledError("the backup ended in a write");
    };
    const auto gather = [&](absl::string_view more) {
      while (!more.empty()) {
        const absl::string_view part = more.substr(0, piece_bytes - data.size());
        data.append(part.data(), part.size());
        more.remove_prefix(part.size());
        if (data.size() == piece_bytes) HULLWIRE_RETURN_IF_ERROR(send());
      }
      return absl::OkStatus();
    };
    // The snapshot lasts for as long as the client keeps reading.
    const std::unique_ptr<Connection> connection = backend_.database.Connect(
        {.statement = seconds(30),
         .idle_in_transaction = seconds(limits().stalled_write_seconds + 10)});
    const absl::StatusOr<BackupCounts> counts = WriteBackup(*connection, gather);
    if (!counts.ok()) return counts.status();
    FillCounts(*counts, *piece.mutable_contents());
    return send();
  }

  absl::Status Restore(Call& call) const {
    absl::StatusOr<Spool> spool = Spool::Create(backend_.spool_folder);
    if (!spool.ok()) return spool.status();
    admin::v1::RestoreOptions options;
    HULLWIRE_RETURN_IF_ERROR(Receive(call, options, *spool));

    const RestorePolicy policy{options.replace_names(), options.skip_existing_scenes(),
                               backend_.is_in_memory};
    const std::unique_ptr<Connection> connection =
        backend_.database.Connect({.statement = seconds(30), .idle_in_transaction = seconds(10)});
    admin::v1::RestoreResponse response;
    const auto change = [&](std::vector<std::string>& moved) {
      Restoration restoration(*connection, policy, moved);
      const auto apply = [&](BackupRecord kind, absl::string_view payload) {
        if (call.Cancelled()) return absl::CancelledError("the restore was cancelled");
        return restoration.Apply(kind, payload);
      };
      BackupReader reader;
      const auto feed = [&](absl::string_view bytes) { return reader.Feed(bytes, apply); };
      HULLWIRE_RETURN_IF_ERROR(spool->Replay(feed));
      FillCounts(restoration.contents(), *response.mutable_contents());
      FillCounts(restoration.restored(), *response.mutable_restored());
      return reader.Finish();
    };
    HULLWIRE_RETURN_IF_ERROR(backend_.store.Write(*connection, change));
    call.Write(Serialize(response));
    return absl::OkStatus();
  }

  // Checks the file as it comes, so that a bad one is refused early and never holds up a writer.
  absl::Status Receive(Call& call, admin::v1::RestoreOptions& options, Spool& spool) const {
    BackupReader reader;
    const auto pass = [](BackupRecord, absl::string_view) { return absl::OkStatus(); };
    for (size_t index = 0; const std::optional<grpc::Slice> bytes = call.Read(); ++index) {
      admin::v1::RestoreRequest request;
      HULLWIRE_RETURN_IF_ERROR(ParseRequest(ToView(*bytes), limits(), request));
      if (index == 0) {
        options = request.options();
      } else if (request.has_options()) {
        return absl::InvalidArgumentError(
            absl::StrCat("options is set in message ", index, "; only the first may have it"));
      }
      HULLWIRE_RETURN_IF_ERROR(reader.Feed(request.data(), pass));
      HULLWIRE_RETURN_IF_ERROR(spool.Append(request.data()));
    }
    HULLWIRE_RETURN_IF_ERROR(call.ending());
    return reader.Finish();
  }

  BackupBackend backend_;
};

}  // namespace

std::unique_ptr<Service> MakeBackupService(ServiceEnvironment environment, BackupBackend backend) {
  return std::make_unique<BackupService>(environment, std::move(backend));
}

}  // namespace hullwire::server
