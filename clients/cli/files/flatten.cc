#include "clients/cli/files/flatten.h"

#include <cmath>
#include <limits>
#include <span>

#include "absl/container/flat_hash_map.h"
#include "clients/cli/files/malformed.h"
#include "clients/cli/files/triangulate.h"

namespace hullwire::cli {
namespace {

using Matrix = aiMatrix4x4t<double>;

// More than fits in a message to a daemon with its default limits.
constexpr uint64_t kMostElements = 32'000'000;

struct Body {
  const aiMesh* mesh;
  Matrix placement;
};

void CollectBodies(const aiScene& scene, const aiNode& node, const Matrix& parent,
                   std::vector<Body>& bodies) {
  const Matrix placement = parent * static_cast<Matrix>(node.mTransformation);
  for (const unsigned mesh : std::span(node.mMeshes, node.mNumMeshes)) {
    bodies.push_back({scene.mMeshes[mesh], placement});
  }
  for (const aiNode* child : std::span(node.mChildren, node.mNumChildren)) {
    CollectBodies(scene, *child, placement, bodies);
  }
}

std::span<const aiFace> Faces(const aiMesh& mesh) { return {mesh.mFaces, mesh.mNumFaces}; }

// Counted before any is placed, since instances multiply them.
absl::StatusOr<uint64_t> CountTriangles(std::span<const Body> bodies) {
  uint64_t triangles = 0;
  uint64_t points = 0;
  for (const Body& body : bodies) {
    const uint64_t before = triangles;
    for (const aiFace& face : Faces(*body.mesh)) triangles += std::max(face.mNumIndices, 2U) - 2;
    if (triangles == before) points += body.mesh->mNumVertices;
    if (triangles + points > kMostElements) {
      return absl::ResourceExhaustedError("has over 32 million triangles or points");
    }
  }
  return triangles;
}

class MeshBuilder {
 public:
  absl::Status AddPoints(const Body& body) {
    for (unsigned vertex = 0; vertex < body.mesh->mNumVertices; ++vertex) {
      if (const auto index = AddVertex(body, vertex); !index.ok()) return index.status();
    }
    return absl::OkStatus();
  }

  absl::Status AddFaces(const Body& body) {
    // A mirror turns faces inside out.
    const bool mirrored = body.placement.Determinant() < 0;
    for (const aiFace& face : Faces(*body.mesh)) {
      if (face.mNumIndices < 3) continue;
      corners_.clear();
      for (const unsigned vertex : std::span(face.mIndices, face.mNumIndices)) {
        const auto index = AddVertex(body, vertex);
        if (!index.ok()) return index.status();
        corners_.push_back(*index);
      }
      size_t first = mesh_.triangles.size();
      Triangulate(mesh_.vertices, corners_, mesh_.triangles);
      for (; mirrored && first < mesh_.triangles.size(); first += 3) {
        std::swap(mesh_.triangles[first + 1], mesh_.triangles[first + 2]);
      }
    }
    return absl::OkStatus();
  }

  MeshFile Take() { return std::move(mesh_); }

 private:
  absl::StatusOr<uint32_t> AddVertex(const Body& body, unsigned vertex) {
    if (vertex >= body.mesh->mNumVertices) {
      return Malformed("vertex index ", static_cast<int>(vertex), " is out of range; there are ",
                       body.mesh->mNumVertices, " vertices");
    }
    const aiVector3D& local = body.mesh->mVertices[vertex];
    const auto placed = body.placement * aiVector3t<double>(local.x, local.y, local.z);
    std::array<float, 3> position{};
    for (unsigned axis = 0; axis < 3; ++axis) {
      if (!std::isfinite(local[axis])) {
        return Malformed("vertex ", vertex, " has a coordinate that is not finite");
      }
    }
    for (unsigned axis = 0; axis < 3; ++axis) {
      if (!(std::abs(placed[axis]) <= std::numeric_limits<float>::max())) {
        return Malformed("once placed and scaled, vertex ", vertex, " does not fit a float");
      }
      // The sum turns -0 into 0.
      position[axis] = static_cast<float>(placed[axis]) + 0.0F;
    }
    const auto [entry, is_new] = indices_.try_emplace(position, indices_.size());
    if (is_new) mesh_.vertices.insert(mesh_.vertices.end(), position.begin(), position.end());
    return entry->second;
  }

  MeshFile mesh_;
  absl::flat_hash_map<std::array<float, 3>, uint32_t> indices_;
  std::vector<uint32_t> corners_;
};

}  // namespace

absl::StatusOr<MeshFile> Flatten(const aiScene& scene, const std::array<double, 3>& scale) {
  Matrix scaling;
  Matrix::Scaling({scale[0], scale[1], scale[2]}, scaling);
  std::vector<Body> bodies;
  if (scene.mRootNode != nullptr) CollectBodies(scene, *scene.mRootNode, scaling, bodies);
  const auto triangles = CountTriangles(bodies);
  if (!triangles.ok()) return triangles.status();

  MeshBuilder builder;
  for (const Body& body : bodies) {
    absl::Status status = *triangles > 0 ? builder.AddFaces(body) : builder.AddPoints(body);
    if (!status.ok()) return status;
  }
  MeshFile mesh = builder.Take();
  if (mesh.vertices.empty()) return Malformed("holds no geometry");
  return mesh;
}

}  // namespace hullwire::cli
