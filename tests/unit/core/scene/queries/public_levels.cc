#include <algorithm>
#include <filesystem>
#include <fstream>
#include <sstream>
#include <stdexcept>

#include "tests/unit/core/scene/queries/levels.h"

namespace hullwire::testing {
namespace {

// By clipping ears, since the side of a staircase is not convex.
void AddPolygon(MeshDefinition& mesh, std::vector<uint32_t> ring) {
  const auto point = [&](size_t place) {
    const float* const xyz = &mesh.vertices.at(3 * ring[place % ring.size()]);
    return Vec3d{xyz[0], xyz[1], xyz[2]};
  };
  Vec3d normal{0, 0, 0};
  for (size_t i = 0; i < ring.size(); ++i) normal = normal + Cross(point(i), point(i + 1));
  const auto is_left = [&](size_t from, size_t to, size_t of) {
    return Dot(normal, Cross(point(to) - point(from), point(of) - point(from))) >= 0;
  };
  const auto is_ear = [&](size_t i) {
    for (size_t other = i + 3; other < i + ring.size(); ++other) {
      if (is_left(i, i + 1, other) && is_left(i + 1, i + 2, other) && is_left(i + 2, i, other)) {
        return false;
      }
    }
    return ring.size() == 3 || is_left(i, i + 1, i + 2);
  };
  while (ring.size() >= 3) {
    size_t ear = 0;
    while (!is_ear(ear)) {
      if (++ear == ring.size()) throw std::runtime_error("a polygon crosses itself");
    }
    for (size_t i = 0; i < 3; ++i) mesh.triangles.push_back(ring[(ear + i) % ring.size()]);
    ring.erase(ring.begin() + static_cast<std::ptrdiff_t>((ear + 1) % ring.size()));
  }
}

}  // namespace

std::optional<MeshDefinition> PublicLevel(const std::string& path) {
  if (!std::filesystem::exists(PUBLIC_MESHES)) return std::nullopt;
  std::ifstream file(PUBLIC_MESHES "/" + path);
  if (!file) throw std::runtime_error("cannot read " + path);
  MeshDefinition mesh;
  for (std::string line, word; std::getline(file, line);) {
    std::istringstream words(line);
    if (!(words >> word)) continue;
    if (word == "v") {
      for (int axis = 0; axis < 3; ++axis) words >> mesh.vertices.emplace_back();
    } else if (word == "f") {
      std::vector<uint32_t> ring;
      while (words >> word) ring.push_back(static_cast<uint32_t>(std::stoul(word) - 1));
      AddPolygon(mesh, ring);
    }
  }
  return mesh;
}

}  // namespace hullwire::testing
