// Reads STL, OBJ, PLY, glTF, GLB and COLLADA files; docs/mesh-files.md says what is honoured.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "absl/status/statusor.h"

namespace hullwire::cli {

// Every body of a file, where its nodes place it.
struct MeshFile {
  // x y z per vertex: finite, distinct, and in the order of their first use.
  std::vector<float> vertices;
  // Three vertex indices each, in the file's order. None if the file is a point cloud.
  std::vector<uint32_t> triangles;
  // Something that the user should hear although the file was read, or nothing.
  std::string warning;
};

// Whether the extension, in any case, is one that ReadMeshFile takes.
bool HasMeshExtension(const std::string& path);

// The whole file, stretched by `scale`, or an error that starts with `path`. The work is done in
// a child process, so call it before starting threads that may hold locks, such as gRPC's.
absl::StatusOr<MeshFile> ReadMeshFile(const std::string& path,
                                      const std::array<double, 3>& scale = {1, 1, 1});

}  // namespace hullwire::cli
