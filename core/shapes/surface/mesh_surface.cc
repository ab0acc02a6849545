#include "hullwire/core/shapes/surface/mesh_surface.h"

#include <algorithm>
#include <utility>

#include "hullwire/core/shapes/surface/axis_ray.h"
#include "hullwire/core/shapes/surface/surface_sums.h"

namespace hullwire {

MeshSurface::MeshSurface(Contents contents)
    : contents_(std::move(contents)),
      bounds_(contents_.mesh.tree.bounds()),
      leaky_(std::ranges::find(contents_.skins, Skin::kLeaky) != contents_.skins.end()) {
  const Column<Triangle>& triangles = contents_.mesh.triangles;
  const bool solid = !contents_.skins.empty();
  SurfaceSums sums(bounds_);
  for (size_t index = 0; index < triangles.size(); ++index) {
    sums.Add(triangles[index], solid && contents_.skins[index] != Skin::kNone);
  }
  area_ = sums.area();
  summary_ = sums.summary();
  summary_.vertex_count = contents_.vertex_count;
  summary_.edge_count = contents_.edge_count;
  summary_.face_count = static_cast<uint32_t>(triangles.size());
  summary_.solid = solid;
}

MeshSurface::Contents MeshSurface::Stretched(const Vec3d& scale) const {
  // With its type left out, GCC 12 destroys the first member twice if a later one throws.
  Contents copy{TriangleTree{{}, tree().Stretched(scale)}, contents_.skins, contents_.piece_points,
                contents_.vertex_count, contents_.edge_count};
  const bool mirrored = ((scale.x < 0) != (scale.y < 0)) != (scale.z < 0);
  copy.mesh.triangles.Append(contents_.mesh.triangles);
  for (Triangle& triangle : copy.mesh.triangles) {
    for (Vec3& corner : triangle.corners) corner = Stretch(corner, scale);
    if (mirrored) TurnOver(triangle);
  }
  for (Vec3& point : copy.piece_points) point = Stretch(point, scale);
  return copy;
}

size_t MeshSurface::ReadLeaf(uint32_t leaf, std::span<Triangle, kMaxLeafTriangles> out) const {
  const LeafRun run = LeafRun::Of(leaf);
  const Triangle* const triangles = &contents_.mesh.triangles[run.first];
  // Four at a time, the last repeated: a copy whose length varies is a mispredicted branch.
  static_assert(kMaxLeafTriangles % 4 == 0);
  for (uint32_t first = 0; first < run.count; first += 4) {
    for (uint32_t lane = 0; lane < 4; ++lane) {
      out[first + lane] = triangles[std::min(first + lane, run.count - 1)];
    }
  }
  return run.count;
}

bool MeshSurface::Encloses(const Vec3d& point, uint64_t& work) const {
  if (!summary_.solid) return false;
  if (Min(Max(point, summary_.bounds_min), summary_.bounds_max) != point) return false;
  const std::vector<Skin>& skins = contents_.skins;
  int winding = WindingAlong(AxisRay::OutOf(bounds_, point), contents_.mesh, work,
                             [&](uint32_t index) { return skins[index] == Skin::kSealed; });
  if (leaky_) {
    winding += WindingByVote(point, contents_.mesh, bounds_, work,
                             [&](uint32_t index) { return skins[index] == Skin::kLeaky; });
  }
  return winding > 0;
}

size_t MeshSurface::memory_bytes() const {
  return sizeof(*this) + tree().memory_bytes() + contents_.mesh.triangles.capacity_bytes() +
         contents_.skins.capacity() + contents_.piece_points.capacity() * sizeof(Vec3);
}

}  // namespace hullwire
