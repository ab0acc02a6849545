#include "hullwire/client/admin.h"

#include <ostream>

#include "hullwire/client/internal/feed.h"
#include "hullwire/client/internal/upload.h"

namespace hullwire::client {
namespace {

constexpr internal::Method kBackup{"/hullwire.admin.v1.BackupService/Backup"};
constexpr internal::Method kRestore{"/hullwire.admin.v1.BackupService/Restore",
                                    internal::Repeat::kNever};

}  // namespace

absl::StatusOr<AdminClient> AdminClient::Connect(const ClientOptions& options) {
  auto connection = internal::Connection::Open(options);
  if (!connection.ok()) return connection.status();
  return AdminClient(*std::move(connection));
}

absl::StatusOr<admin::v1::BackupContents> AdminClient::Backup(std::ostream& file,
                                                              const CallOptions& call) const {
  const admin::v1::BackupRequest request;
  internal::Feed feed(connection_, kBackup, "", request,
                      internal::Feed::Restart::kBeforeFirstMessage);
  admin::v1::BackupResponse piece;
  while (file) {
    if (absl::Status status = feed.Await(connection_->Deadline(call)); !status.ok()) return status;
    if (feed.finished()) break;
    piece.Clear();
    if (absl::Status status = feed.Read(piece); !status.ok()) return status;
    file.write(piece.data().data(), static_cast<std::streamsize>(piece.data().size()));
  }
  if (!file.flush()) return absl::DataLossError("cannot write the backup");
  if (!piece.has_contents()) return absl::DataLossError("the daemon did not finish the backup");
  return piece.contents();
}

absl::StatusOr<admin::v1::RestoreResponse> AdminClient::Restore(
    std::istream& file, const admin::v1::RestoreOptions& options, const CallOptions& call) const {
  admin::v1::RestoreRequest first;
  *first.mutable_options() = options;
  return internal::UploadFile<admin::v1::RestoreResponse>(*connection_, kRestore, "",
                                                          std::move(first), file, "backup", call);
}

}  // namespace hullwire::client
