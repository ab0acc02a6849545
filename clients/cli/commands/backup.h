#pragma once

#include <string>

#include "clients/cli/commands/commands.h"

namespace hullwire::cli {

struct BackupOptions {
  std::string file;
  bool replace = false;
};

struct RestoreOptions {
  std::string file;
  bool replace_names = false;
  bool skip_existing_scenes = false;
};

absl::Status Backup(const GlobalOptions& global, const BackupOptions& options);
absl::Status Restore(const GlobalOptions& global, const RestoreOptions& options);

}  // namespace hullwire::cli
