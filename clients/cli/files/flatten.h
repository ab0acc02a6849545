#pragma once

#include <assimp/scene.h>

#include "clients/cli/files/mesh_file.h"

namespace hullwire::cli {

// Each mesh at each node that holds it, as one welded list of triangles. Points and lines count,
// as a cloud, only where the scene has no faces. Transforms are in doubles and round once.
absl::StatusOr<MeshFile> Flatten(const aiScene& scene, const std::array<double, 3>& scale);

}  // namespace hullwire::cli
