#include "hullwire/core/shapes/hull/lattice_hull.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "hullwire/core/shapes/hull/point_distance.h"
#include "hullwire/core/shapes/hull/qhull_triangles.h"
#include "hullwire/core/shapes/hull/radial_search.h"

namespace hullwire {
namespace {

// Where Qhull's rounding spoils the surface, an earlier stage of it will do.
std::optional<ConvexMesh> Propose(std::span<const LatticePoint> points, size_t max_vertices) {
  for (size_t stop = max_vertices;;
       stop = std::max<size_t>(4, std::min(stop, points.size()) / 16)) {
    std::optional<ConvexMesh> mesh =
        ConvexMesh::FromTriangles({points.begin(), points.end()}, QhullTriangles(points, stop));
    if (mesh.has_value() || stop == 4) return mesh;
  }
}

// Adds the points that are still outside. False if that reaches `max_vertices`.
bool Complete(ConvexMesh& mesh, size_t max_vertices) {
  if (mesh.vertex_count() >= max_vertices) return false;
  RadialSearch search(mesh, mesh.point_count());
  // In a shuffled order, an insertion changes few triangles on average.
  std::vector<std::pair<uint64_t, uint32_t>> outside;
  for (uint32_t index = 0; index < mesh.point_count(); ++index) {
    const LatticePoint& point = mesh.point(index);
    if (!mesh.is_vertex(index) && mesh.Sees(point, mesh.corners(search.Find(point)))) {
      outside.emplace_back(Scramble(index), index);
    }
  }
  std::sort(outside.begin(), outside.end());
  for (const auto& [rank, index] : outside) {
    const LatticePoint& point = mesh.point(index);
    const uint32_t triangle = search.Find(point);
    if (!mesh.Sees(point, mesh.corners(triangle))) continue;
    mesh.Insert(index, mesh.Visible(point, triangle));
    if (mesh.vertex_count() >= max_vertices) return false;
  }
  return true;
}

std::optional<LatticeHull> HullOfAll(std::span<const LatticePoint> points, size_t max_vertices) {
  std::optional<ConvexMesh> mesh = Propose(points, max_vertices);
  if (!mesh.has_value()) return std::nullopt;
  const bool complete = Complete(*mesh, max_vertices);
  return LatticeHull{mesh->Canonical(), mesh->Vertices(), complete};
}

// `chosen` is in rising order.
std::optional<LatticeHull> HullOfSome(std::span<const LatticePoint> points,
                                      std::span<const uint32_t> chosen, size_t max_vertices) {
  std::vector<LatticePoint> some;
  some.reserve(chosen.size());
  for (const uint32_t index : chosen) some.push_back(points[index]);
  std::optional<LatticeHull> hull = HullOfAll(some, max_vertices);
  if (!hull.has_value()) return std::nullopt;
  for (uint32_t& source : hull->sources) source = chosen[source];
  return hull;
}

// The hull of a hull's vertices and of those points outside it for which matters(point, triangle)
// holds, given the triangle between the point and the centre.
template <class Matters>
std::optional<LatticeHull> Extended(const LatticeHull& hull, std::span<const LatticePoint> points,
                                    size_t max_vertices, Matters matters) {
  std::vector<uint32_t> chosen = hull.sources;
  RadialSearch search(hull.mesh, points.size());
  for (uint32_t index = 0; index < points.size(); ++index) {
    const Corners& triangle = hull.mesh.corners(search.Find(points[index]));
    if (hull.mesh.Sees(points[index], triangle) && matters(points[index], triangle)) {
      chosen.push_back(index);
    }
  }
  if (chosen.size() == hull.sources.size()) return LatticeHull{hull.mesh, hull.sources, true};
  std::sort(chosen.begin(), chosen.end());
  return HullOfSome(points, chosen, max_vertices);
}

// In each of about `count` directions, the point farthest from the lattice's centre.
std::vector<uint32_t> Outermost(std::span<const LatticePoint> points, size_t count) {
  const auto cells_across = 1 + static_cast<uint32_t>(std::sqrt(count / 6));
  std::vector<std::pair<double, uint32_t>> cells(6 * cells_across * cells_across);
  for (uint32_t index = 0; index < points.size(); ++index) {
    const Vec3d point = Cast<double>(points[index]);
    auto& farthest = cells[CubeMapCell(point, cells_across)];
    farthest = std::max(farthest, {LengthSquared(point), index});
  }
  std::vector<uint32_t> outermost;
  for (const auto& [squared, index] : cells) {
    if (squared > 0) outermost.push_back(index);
  }
  std::sort(outermost.begin(), outermost.end());
  return outermost;
}

}  // namespace

std::optional<LatticeHull> BuildLatticeHull(std::span<const LatticePoint> points) {
  // Qhull handles every point again each time its hull doubles. A sample of a large cloud shows
  // much sooner that there are too many vertices, or else rules out most of the other points.
  constexpr size_t kSample = kMaxUnprunedVertices * 5 / 4;
  if (points.size() > 2 * kSample) {
    std::optional<LatticeHull> sampled =
        HullOfSome(points, Outermost(points, kSample), kMaxUnprunedVertices);
    if (sampled.has_value()) {
      if (!sampled->complete) return sampled;
      return Extended(*sampled, points, kMaxUnprunedVertices,
                      [](const LatticePoint&, const Corners&) { return true; });
    }
  }
  return HullOfAll(points, kMaxUnprunedVertices);
}

std::optional<LatticeHull> CompleteToWithin(const LatticeHull& partial,
                                            std::span<const LatticePoint> points, const Vec3d& step,
                                            double slack) {
  const LatticeMetric metric(step);
  return Extended(partial, points, 4 * kMaxUnprunedVertices,
                  [&](const LatticePoint& point, const Corners& triangle) {
                    return DistanceToTriangle(metric.Position(point),
                                              metric.Triangle(partial.mesh, triangle),
                                              slack) >= slack;
                  });
}

}  // namespace hullwire
