// A damaged file can make Assimp crash, loop or take all memory, so it runs where that is harmless.
#pragma once

#include <functional>

#include "clients/cli/files/mesh_file.h"

namespace hullwire::cli {

// What `read` returns in a copy of this process, or an error that says how the copy ended.
absl::StatusOr<MeshFile> ReadInChildProcess(const std::function<absl::StatusOr<MeshFile>()>& read);

// For `read` to call: allows far more processor time and memory than a sound file of this size
// needs. The last call holds.
void LimitChildProcess(size_t file_size);

}  // namespace hullwire::cli
