#include "hullwire/core/shapes/hull/tighten.h"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <utility>
#include <vector>

#include "hullwire/core/math/tolerances.h"
#include "hullwire/core/shapes/hull/lattice_hull.h"
#include "hullwire/core/shapes/hull/linear_program.h"
#include "hullwire/core/shapes/hull/radial_search.h"

namespace hullwire {
namespace {

std::optional<ConvexMesh> HullOf(std::span<const LatticePoint> points) {
  std::optional<LatticeHull> hull = BuildLatticeHull(points);
  if (!hull.has_value()) return std::nullopt;
  return std::move(hull->mesh);
}

// Turns a plane about the line from a to b, which misses the mesh, until it rests on a vertex with
// the mesh below it. Starts from `vertex`, and stops early if it uses up `tests`.
uint32_t Pivot(const ConvexMesh& mesh, const LatticePoint& a, const LatticePoint& b,
               uint32_t vertex, int64_t& tests) {
  for (uint32_t steps = 0; steps < mesh.point_count() && tests > 0; ++steps) {
    const uint32_t from = vertex;
    mesh.ForEachLeaving(from, [&](uint32_t side) {
      const uint32_t other = mesh.target(side);
      if (IsAbove(mesh.point(vertex), a, b, mesh.point(other))) vertex = other;
      --tests;
    });
    if (vertex == from) break;
  }
  return vertex;
}

// Moves each vertex in turn `share` of the way to where the volume is least while the planes of
// its triangles still clear `inner`.
std::vector<LatticePoint> Sink(const ConvexMesh& outer, const ConvexMesh& inner, double share) {
  std::vector<LatticePoint> points = outer.VertexPoints();
  RadialSearch search(inner, outer.triangle_slots());
  std::vector<uint32_t> resting_on;
  for (uint32_t triangle = 0; triangle < outer.triangle_slots(); ++triangle) {
    const auto [a, b, c] = outer.corners(triangle);
    resting_on.push_back(inner.corners(search.Find((points[a] + points[b] + points[c]) / 3))[0]);
  }
  // A pivot can be long: round a cone's tip, or in circles where rounding lets its line graze the
  // mesh. Sinking only saves volume, so a vertex that needs more than its share of tests stays put.
  constexpr int64_t kMaxTests = 16'000'000;
  int64_t tests = 0;
  LinearProgram program;
  for (uint32_t vertex = 0; vertex < points.size(); ++vertex) {
    LatticePoint& point = points[vertex];
    tests += kMaxTests / outer.point_count();
    program.Reset(point);
    Vec3d up{0, 0, 0};
    outer.ForEachLeaving(vertex, [&](uint32_t side) {
      const LatticePoint &a = points[outer.target(side)], &b = points[outer.opposite(side)];
      uint32_t& rest = resting_on[side / 3];
      rest = Pivot(inner, a, b, rest, tests);
      const Vec3d normal = AreaVector(inner.point(rest), a, b);
      if (LengthSquared(normal) > 0) program.RequireAbove(normal, a);
      up = up + AreaVector(point, a, b);
    });
    if (tests <= 0) continue;
    if (const std::optional<LatticePoint> lowest = program.Lowest(up)) {
      point = point + Cast<int64_t>(Cast<double>(*lowest - point) * share);
    }
  }
  return points;
}

}  // namespace

std::optional<ConvexMesh> ScaleToHold(const ConvexMesh& mesh,
                                      std::span<const LatticePoint> points) {
  // Covers the joggle of these points, and that of the result when it is cooked.
  constexpr double kClearance = 16 * kJoggle * kLatticeUnit;
  RadialSearch search(mesh, points.size());
  const LatticePoint centre = search.centre();
  // Dotted with a point's offset from the centre, these give the scale at which a plane meets it.
  std::vector<Vec3d> polars(mesh.triangle_slots());
  double nearest_plane = kLatticeBound;
  for (uint32_t triangle = 0; triangle < mesh.triangle_slots(); ++triangle) {
    if (!mesh.is_triangle(triangle)) continue;
    const Vec3d normal = Normalized(mesh.AreaVectorOf(mesh.corners(triangle)));
    const double offset = Dot(normal, Cast<double>(mesh.point(mesh.corners(triangle)[0]) - centre));
    if (!(offset > kClearance)) return std::nullopt;
    polars[triangle] = normal / offset;
    nearest_plane = std::min(nearest_plane, offset);
  }
  double scale = 0;
  for (const LatticePoint& point : points) {
    scale = std::max(scale, Dot(polars[search.Find(point)], Cast<double>(point - centre)));
  }
  scale += kClearance / nearest_plane;

  std::vector<LatticePoint> scaled;
  for (const LatticePoint& vertex : mesh.VertexPoints()) {
    const Vec3d moved = Cast<double>(centre) + Cast<double>(vertex - centre) * scale;
    if (std::max({std::abs(moved.x), std::abs(moved.y), std::abs(moved.z)}) > kLatticeBound) {
      return std::nullopt;
    }
    scaled.push_back(Cast<int64_t>(moved));
  }
  return HullOf(scaled);
}

std::optional<ConvexMesh> Tighten(const ConvexMesh& outer, const ConvexMesh& inner) {
  const std::vector<LatticePoint> inner_points = inner.VertexPoints();
  std::optional<ConvexMesh> fitted = ScaleToHold(outer, inner_points);
  if (!fitted.has_value()) return std::nullopt;
  // Short steps first, or the earliest vertices would take all the room from their neighbours.
  ConvexMesh sunk = *fitted;
  for (const double share : {0.3, 0.4, 0.5, 0.7, 1.0}) {
    std::optional<ConvexMesh> next = HullOf(Sink(sunk, inner, share));
    if (next.has_value() && next->Volume() < sunk.Volume()) sunk = *std::move(next);
  }
  // Only this scaling has to be right for the result to hold `inner`.
  std::optional<ConvexMesh> refitted = ScaleToHold(sunk, inner_points);
  return refitted.has_value() && refitted->Volume() < fitted->Volume() ? refitted : fitted;
}

}  // namespace hullwire
