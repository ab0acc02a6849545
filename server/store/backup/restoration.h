#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "absl/container/flat_hash_set.h"
#include "server/store/backup/backup_file.h"
#include "server/store/database.h"
#include "server/store/sha256.h"

namespace hullwire::server {

struct RestorePolicy {
  bool replace_names = false;
  bool skip_existing_scenes = false;
  // Whether a scene that has no row goes by that name.
  FunctionRef<bool(const std::string&)> is_in_memory;
};

// Puts a backup's records into the store, within ShapeStore::Write. It borrows its arguments, and
// lists in `moved` the names that it moves.
class Restoration {
 public:
  Restoration(Connection& connection, const RestorePolicy& policy, std::vector<std::string>& moved)
      : connection_(connection), policy_(policy), moved_(moved) {}

  absl::Status Apply(BackupRecord kind, absl::string_view payload);

  const BackupCounts& contents() const { return contents_; }
  const BackupCounts& restored() const { return restored_; }

 private:
  absl::Status AddPart(BackupRecord kind, absl::string_view payload);
  absl::Status EndEntry();
  absl::Status CheckStored(absl::string_view id);
  absl::Status BeginShape(absl::string_view payload);
  absl::Status AddName(absl::string_view payload);
  absl::Status BeginScene(absl::string_view name);

  Connection& connection_;
  const RestorePolicy& policy_;
  std::vector<std::string>& moved_;
  BackupCounts contents_;
  BackupCounts restored_;

  // The shape or scene whose parts are coming: its kind, id or name, and how many pieces have come.
  BackupRecord entry_ = BackupRecord::kEnd;
  std::string key_;
  int64_t pieces_ = 0;
  bool skipped_ = false;
  std::optional<Sha256> form_;
  // Those that shapes are made of, which may come after them.
  absl::flat_hash_set<std::string> awaited_;
};

}  // namespace hullwire::server
