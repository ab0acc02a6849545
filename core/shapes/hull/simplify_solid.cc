#include "hullwire/core/shapes/hull/simplify_solid.h"

#include <algorithm>
#include <cstdint>
#include <utility>

#include "hullwire/core/math/tolerances.h"
#include "hullwire/core/shapes/hull/collapse_edges.h"
#include "hullwire/core/shapes/hull/normal_cone.h"
#include "hullwire/core/shapes/hull/prune_vertices.h"
#include "hullwire/core/shapes/hull/tighten.h"

namespace hullwire {
namespace {

// Down to this many vertices, collapsing edges is always a good way to lose one.
constexpr size_t kFewVertices = 8;

void KeepSmaller(std::optional<ConvexMesh>& best, std::optional<ConvexMesh> other) {
  if (other.has_value() && (!best.has_value() || other->Volume() < best->Volume())) {
    best = std::move(other);
  }
}

// Holds anything that fits the lattice's unit cube.
std::optional<ConvexMesh> CornerTetrahedron() {
  constexpr auto kLow = static_cast<int64_t>(-kLatticeUnit), kHigh = -5 * kLow;
  return ConvexMesh::FromTriangles(
      {{kLow, kLow, kLow}, {kHigh, kLow, kLow}, {kLow, kHigh, kLow}, {kLow, kLow, kHigh}},
      std::vector<Corners>{{0, 2, 1}, {0, 1, 3}, {0, 3, 2}, {1, 2, 3}});
}

// On a shape like a box, every collapse is costly or impossible. Cutting a corner off and growing
// the rest always works.
std::optional<ConvexMesh> LoseOneVertex(const ConvexMesh& outer, const ConvexMesh& inner) {
  std::optional<ConvexMesh> best;
  ConvexMesh collapsed = outer;
  CollapseEdges(collapsed, outer.vertex_count() - 1);
  if (collapsed.vertex_count() < outer.vertex_count()) best = Tighten(collapsed, inner);
  for (uint32_t vertex = 0; vertex < std::min<size_t>(outer.point_count(), kFewVertices);
       ++vertex) {
    ConvexMesh cut = outer;
    cut.Remove(vertex, cut.Patch(vertex));
    KeepSmaller(best, Tighten(cut, inner));
  }
  KeepSmaller(best, Tighten(*CornerTetrahedron(), inner));
  return best;
}

std::optional<ConvexMesh> Coarsen(const ConvexMesh& inner, size_t max_vertices) {
  // Detail far finer than the result can show is cheaper to prune than to collapse.
  constexpr Vec3d kRoundStep = Vec3d{1, 1, 1} / kLatticeUnit;
  constexpr double kFineDetail = 0.01;
  ConvexMesh mesh = inner;
  PruneVertices(mesh, kRoundStep, kCookingTolerance);
  PruneVertices(mesh, kRoundStep, kFineDetail, std::max<size_t>(1024, 8 * max_vertices));
  CollapseEdges(mesh, std::max(max_vertices, kFewVertices));
  std::optional<ConvexMesh> outer = Tighten(mesh, inner);
  while (outer.has_value() && outer->vertex_count() > max_vertices) {
    outer = LoseOneVertex(*outer, inner);
  }
  // So few vertices can be placed so badly that fewer still do better.
  if (outer.has_value() && max_vertices <= kFewVertices && outer->vertex_count() > 4) {
    KeepSmaller(outer, LoseOneVertex(*outer, inner));
  }
  return outer;
}

// Pushes each vertex out until all planes through it have risen by the clearance.
std::optional<std::vector<Vec3d>> WithClearance(const ConvexMesh& mesh, const CloudFrame& frame) {
  const std::vector<NormalCone> cones = VertexCones(mesh, TriangleNormals(mesh, frame));
  std::vector<Vec3d> vertices;
  double reach = 0, sharpest = 1;
  for (uint32_t vertex = 0; vertex < mesh.point_count(); ++vertex) {
    reach = std::max(reach, Length(vertices.emplace_back(frame.FromLattice(mesh.point(vertex)))));
    sharpest = std::min(sharpest, cones[vertex].cosine);
  }
  // The push adds to the reach, of which the clearance is a share.
  if (sharpest <= kSimplifiedClearance) return std::nullopt;
  const double clearance = kSimplifiedClearance * reach / (1 - kSimplifiedClearance / sharpest);
  for (uint32_t vertex = 0; vertex < mesh.point_count(); ++vertex) {
    vertices[vertex] = vertices[vertex] + cones[vertex].axis * (clearance / cones[vertex].cosine);
  }
  return vertices;
}

std::optional<std::vector<Vec3d>> SimplifyStout(std::span<const Vec3d> cloud,
                                                const CloudFrame& frame, const LatticeHull& hull,
                                                size_t max_vertices) {
  std::optional<ConvexMesh> outer = Coarsen(hull.mesh, max_vertices);
  if (outer.has_value() && !hull.complete) outer = ScaleToHold(*outer, frame.Joggled(cloud));
  if (!outer.has_value()) return std::nullopt;
  return WithClearance(*outer, frame);
}

}  // namespace

std::optional<std::vector<Vec3d>> SimplifySolid(std::span<const Vec3d> cloud,
                                                const CloudFrame& frame, const LatticeHull& hull,
                                                double tolerance, size_t max_vertices) {
  const double least_half_extent = kLeastSimplifiedThickness * tolerance / 2;
  const Vec3d& half = frame.half_extents();
  if (std::min(half.y, half.z) >= least_half_extent) {
    return SimplifyStout(cloud, frame, hull, max_vertices);
  }
  std::vector<Vec3d> thickened;
  if (hull.complete) {
    for (const uint32_t source : hull.sources) thickened.push_back(cloud[source]);
  } else {
    thickened.assign(cloud.begin(), cloud.end());
  }
  for (const int axis : {1, 2}) {
    if (half[axis] >= least_half_extent) continue;
    const Vec3d shift = frame.axis(axis) * least_half_extent;
    for (size_t index = thickened.size(); index-- > 0;) {
      thickened.push_back(thickened[index] + shift);
      thickened[index] = thickened[index] - shift;
    }
  }
  const CloudFrame thick_frame(thickened);
  const std::optional<LatticeHull> thick_hull = BuildLatticeHull(thick_frame.Joggled(thickened));
  if (!thick_hull.has_value()) return std::nullopt;
  return SimplifyStout(thickened, thick_frame, *thick_hull, max_vertices);
}

}  // namespace hullwire
