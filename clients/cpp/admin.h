#pragma once

#include <iosfwd>
#include <memory>
#include <utility>

#include "absl/status/statusor.h"
#include "hullwire/admin/v1/backup.pb.h"
#include "hullwire/client/options.h"

namespace hullwire::client {

namespace internal {
class Connection;
}

// An operator's calls to one daemon, which need the admin role. Any thread may call it. A timeout
// is for each piece of a file, and for the daemon to apply a restore.
class AdminClient {
 public:
  static absl::StatusOr<AdminClient> Connect(const ClientOptions& options = {});

  // Writes the whole store to `file`, which is of no use after an error.
  absl::StatusOr<admin::v1::BackupContents> Backup(std::ostream& file,
                                                   const CallOptions& call = {}) const;
  // Adds what Backup wrote to the store, all or nothing. Not retried.
  absl::StatusOr<admin::v1::RestoreResponse> Restore(std::istream& file,
                                                     const admin::v1::RestoreOptions& options = {},
                                                     const CallOptions& call = {}) const;

 private:
  explicit AdminClient(std::shared_ptr<const internal::Connection> connection)
      : connection_(std::move(connection)) {}

  std::shared_ptr<const internal::Connection> connection_;
};

}  // namespace hullwire::client
