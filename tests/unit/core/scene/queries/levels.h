// Levels to walk in, and slow answers about their triangles. Up is +y.
#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "tests/unit/core/oracles/assemblies.h"

namespace hullwire::testing {

using Corners = std::array<Vec3d, 3>;

// Adds the parallelogram at `corner` as cells x cells squares.
void AddSheet(MeshDefinition& mesh, const Vec3d& corner, const Vec3d& one_side,
              const Vec3d& other_side, uint32_t cells = 1);
// A strip along x, from z = -half_width to half_width, through these points (x, y, 0).
MeshDefinition Profile(const std::vector<Vec3d>& points, double half_width, uint32_t cells = 1);
// From (0, 0, 0) along x, between a floor and a landing that are each 4 long.
std::vector<Vec3d> StairPoints(int steps, double rise, double tread);

// A walled yard with rolling ground, stairs, ramps, thin walls, a low roof and blocks.
MeshDefinition GeneratedLevel(Random& random);
// A Wavefront file among the public meshes. None where that folder is absent.
std::optional<MeshDefinition> PublicLevel(const std::string& path);

class LevelOracle {
 public:
  explicit LevelOracle(const MeshDefinition& mesh);

  const std::vector<Corners>& triangles() const { return triangles_; }
  // The indices of those that are nearer to `shape` than `distance`.
  std::vector<uint32_t> Within(const ExactConvex& shape, double distance) const;
  bool Crosses(const Vec3d& from, const Vec3d& to) const;

 private:
  std::vector<uint32_t> InBox(const Vec3d& min, const Vec3d& max) const;

  std::vector<Corners> triangles_;
  // Those over each square of one unit.
  std::map<std::pair<int, int>, std::vector<uint32_t>> squares_;
};

}  // namespace hullwire::testing
