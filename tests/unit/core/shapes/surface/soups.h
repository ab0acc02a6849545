// Meshes for tests, as triangles that share no vertices.
#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <initializer_list>
#include <numbers>
#include <optional>
#include <utility>
#include <vector>

#include "hullwire/core/shapes/definition.h"
#include "tests/unit/core/oracles/random_geometry.h"

namespace hullwire::testing::soups {

using Soup = std::vector<std::array<Vec3d, 3>>;

inline void AddQuad(Soup& soup, std::array<Vec3d, 4> quad, bool other_diagonal = false) {
  if (other_diagonal) std::rotate(quad.begin(), quad.begin() + 1, quad.end());
  soup.push_back({quad[0], quad[1], quad[2]});
  soup.push_back({quad[0], quad[2], quad[3]});
}

// Face 2 * axis looks along the negative axis. It is wound outward.
inline std::array<Vec3d, 4> BoxFace(const Vec3d& low, const Vec3d& high, int face) {
  const int axis = face / 2, u = (axis + 1) % 3, v = (axis + 2) % 3;
  Vec3d start = low;
  if (face % 2 == 1) start[axis] = high[axis];
  std::array<Vec3d, 4> quad{start, start, start, start};
  quad[1][u] = quad[2][u] = high[u];
  quad[2][v] = quad[3][v] = high[v];
  if (face % 2 == 0) std::swap(quad[1], quad[3]);
  return quad;
}

inline Soup Block(const Vec3d& low, const Vec3d& high) {
  Soup soup;
  for (int face = 0; face < 6; ++face) AddQuad(soup, BoxFace(low, high, face));
  return soup;
}

inline Soup Cube(double half) { return Block({-half, -half, -half}, {half, half, half}); }

// About Z, wound outward, with a tube whose radius varies from 0.3 to 0.5 round a unit circle.
inline Soup LumpyTorus(Random& random, int steps) {
  std::vector<Vec3d> points;
  const double step = 2 * std::numbers::pi / steps;
  for (int i = 0; i < steps; ++i) {
    for (int j = 0; j < steps; ++j) {
      const double tube = random.Uniform(0.3, 0.5), ring = 1 + tube * std::cos(j * step);
      points.push_back(
          {ring * std::cos(i * step), ring * std::sin(i * step), tube * std::sin(j * step)});
    }
  }
  const auto at = [&](int i, int j) { return points[i % steps * steps + j % steps]; };
  Soup soup;
  for (int i = 0; i < steps; ++i) {
    for (int j = 0; j < steps; ++j) {
      AddQuad(soup, {at(i, j), at(i + 1, j), at(i + 1, j + 1), at(i, j + 1)}, random.Coin());
    }
  }
  return soup;
}

inline Soup Joined(std::initializer_list<Soup> soups) {
  Soup all;
  for (const Soup& soup : soups) all.insert(all.end(), soup.begin(), soup.end());
  return all;
}

inline Soup Moved(Soup soup, const Pose& pose) {
  for (auto& triangle : soup) {
    for (Vec3d& corner : triangle) corner = Apply(ToTransform(pose), corner);
  }
  return soup;
}

inline Soup Inverted(Soup soup) {
  for (auto& triangle : soup) std::swap(triangle[0], triangle[1]);
  return soup;
}

inline Soup WoundAtRandom(Soup soup, Random& random) {
  for (auto& triangle : soup) {
    if (random.Coin()) std::swap(triangle[0], triangle[1]);
  }
  return soup;
}

inline MeshDefinition Define(const Soup& soup, std::optional<bool> solid = std::nullopt) {
  MeshDefinition mesh{{}, {}, solid};
  for (const auto& triangle : soup) {
    for (const Vec3d& corner : triangle) {
      const Vec3 point = Cast<float>(corner);
      mesh.triangles.push_back(mesh.triangles.size());
      mesh.vertices.insert(mesh.vertices.end(), {point.x, point.y, point.z});
    }
  }
  return mesh;
}

}  // namespace hullwire::testing::soups
