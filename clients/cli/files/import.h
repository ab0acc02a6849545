#pragma once

#include "clients/cli/files/formats/formats.h"
#include "clients/cli/files/mesh_file.h"

namespace hullwire::cli {

// Has Assimp read the file. This takes over Assimp's global logger, so it runs in a child process.
absl::StatusOr<MeshFile> Import(const TidyFile& file, const std::array<double, 3>& scale);

}  // namespace hullwire::cli
