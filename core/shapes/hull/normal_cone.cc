#include "hullwire/core/shapes/hull/normal_cone.h"

#include <algorithm>
#include <array>

namespace hullwire {
namespace {

// A cone and the up to three normals on its rim that hold it open; spare places repeat one.
struct HeldCone {
  NormalCone cone;
  std::array<Vec3d, 3> rim;
};

// The narrowest cone round the old rim and a normal outside it, which must be on the new rim.
HeldCone Widen(const HeldCone& old, const Vec3d& normal) {
  HeldCone best{{normal, -2}, {normal, normal, normal}};
  const auto consider = [&](const Vec3d& direction, const Vec3d& b, const Vec3d& c) {
    if (LengthSquared(direction) == 0) return;
    const Vec3d axis = Normalized(direction);
    double cosine = Dot(axis, normal);
    for (const Vec3d& held : old.rim) cosine = std::min(cosine, Dot(axis, held));
    if (cosine > best.cone.cosine) best = {{axis, cosine}, {normal, b, c}};
  };
  for (size_t index = 0; index < 3; ++index) {
    const Vec3d &b = old.rim[index], &c = old.rim[(index + 1) % 3];
    consider(normal + b, b, b);
    const Vec3d across = Cross(b - normal, c - normal);
    consider(Dot(across, normal) < 0 ? -across : across, b, c);
  }
  return best;
}

}  // namespace

NormalCone EnclosingCone(std::span<const Vec3d> normals) {
  constexpr int kMaxRounds = 32;
  HeldCone held{{normals[0], 1}, {normals[0], normals[0], normals[0]}};
  for (int round = 1;; ++round) {
    const Vec3d axis = held.cone.axis;
    const Vec3d& farthest = *std::min_element(
        normals.begin(), normals.end(),
        [&](const Vec3d& a, const Vec3d& b) { return Dot(axis, a) < Dot(axis, b); });
    const double cosine = Dot(axis, farthest);
    if (cosine >= 0.99 * held.cone.cosine || round == kMaxRounds) return {axis, cosine};
    held = Widen(held, farthest);
  }
}

std::vector<NormalCone> VertexCones(const ConvexMesh& mesh, std::span<const Vec3d> normals) {
  std::vector<NormalCone> cones;
  std::vector<Vec3d> around;
  for (uint32_t vertex = 0; vertex < mesh.point_count(); ++vertex) {
    around.clear();
    mesh.ForEachLeaving(vertex, [&](uint32_t side) { around.push_back(normals[side / 3]); });
    cones.push_back(EnclosingCone(around));
  }
  return cones;
}

std::vector<Vec3d> TriangleNormals(const ConvexMesh& mesh, const CloudFrame& frame) {
  std::vector<Vec3d> normals;
  normals.reserve(mesh.triangle_slots());
  for (uint32_t triangle = 0; triangle < mesh.triangle_slots(); ++triangle) {
    normals.push_back(frame.NormalFromLattice(mesh.AreaVectorOf(mesh.corners(triangle))));
  }
  return normals;
}

}  // namespace hullwire
