#pragma once

#include "absl/status/statusor.h"
#include "server/store/backup/backup_file.h"
#include "server/store/database.h"

namespace hullwire::server {

// The whole store as of one moment. It checks each shape on the way, so that a damaged store does
// not pass for a good backup.
absl::StatusOr<BackupCounts> WriteBackup(Connection& connection, BackupWriter::Sink out);

}  // namespace hullwire::server
