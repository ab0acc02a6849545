#pragma once

#include <functional>
#include <memory>
#include <string>

#include "server/services/service.h"
#include "server/store/shape_store.h"

namespace hullwire::server {

struct BackupBackend {
  Database& database;
  ShapeStore& store;
  // Where an upload waits. Empty: the system's folder for temporary files.
  std::string spool_folder;
  // Returns once this daemon's durable scenes are in the database as they are now.
  std::function<absl::Status()> checkpoint_scenes;
  std::function<bool(const std::string& scene)> is_in_memory;
};

std::unique_ptr<Service> MakeBackupService(ServiceEnvironment environment, BackupBackend backend);

}  // namespace hullwire::server
