#include "hullwire/core/shapes/hull/flat_polygon.h"

#include <algorithm>
#include <optional>
#include <tuple>
#include <utility>

#include "hullwire/core/shapes/hull/lattice.h"
#include "hullwire/core/shapes/hull/linear_program.h"
#include "hullwire/core/shapes/hull/point_distance.h"
#include "hullwire/core/shapes/hull/shrinking_ring.h"

namespace hullwire {

// Andrew's monotone chain, which is exact on the lattice and needs no joggle.
std::vector<uint32_t> Outline(std::span<const Vec3d> points, const CloudFrame& frame) {
  // Each point's z holds its index.
  std::vector<LatticePoint> sorted;
  sorted.reserve(points.size());
  for (const Vec3d& point : points) {
    const LatticePoint placed = frame.ToLattice(point);
    sorted.push_back({placed.x, placed.y, static_cast<int64_t>(sorted.size())});
  }
  std::sort(sorted.begin(), sorted.end(), [](const LatticePoint& a, const LatticePoint& b) {
    return std::tie(a.x, a.y, a.z) < std::tie(b.x, b.y, b.z);
  });
  std::vector<uint32_t> outline;
  for (int half = 0; half < 2; ++half) {
    std::vector<LatticePoint> chain;
    for (const LatticePoint& point : sorted) {
      while (chain.size() >= 2 && !TurnsLeft(chain[chain.size() - 2], chain.back(), point)) {
        chain.pop_back();
      }
      chain.push_back(point);
    }
    chain.pop_back();
    for (const LatticePoint& corner : chain) outline.push_back(static_cast<uint32_t>(corner.z));
    std::reverse(sorted.begin(), sorted.end());
  }
  return outline;
}

// A linear program in the plane's slopes (x, y) and the thickness (z). Each round adds the two
// points that the best plane so far leaves farthest apart.
CloudFrame FitPlane(std::span<const Vec3d> points, const CloudFrame& frame) {
  constexpr int kMaxRounds = 32;
  std::vector<Vec3d> placed;
  placed.reserve(points.size());
  for (const Vec3d& point : points) placed.push_back(Cast<double>(frame.ToLattice(point)));
  LinearProgram program;
  program.Reset({0, 0, 0});
  Vec3d normal{0, 0, 1};
  double least_thickness = 0;
  for (int round = 0; round < kMaxRounds; ++round) {
    const auto [low, high] = std::minmax_element(
        placed.begin(), placed.end(),
        [&](const Vec3d& a, const Vec3d& b) { return Dot(normal, a) < Dot(normal, b); });
    const Vec3d apart = *high - *low;
    if (Dot(normal, apart) <= 1.001 * least_thickness) break;
    program.RequireAbove({-apart.x, -apart.y, kLatticeUnit}, {0, 0, static_cast<int64_t>(apart.z)});
    const std::optional<LatticePoint> best = program.Lowest({0, 0, 1});
    if (!best.has_value()) break;
    normal = {best->x / kLatticeUnit, best->y / kLatticeUnit, 1};
    least_thickness = static_cast<double>(best->z);
  }
  const CloudFrame fitted(points, frame.NormalFromLattice(normal));
  return fitted.thickness() < frame.thickness() ? fitted : frame;
}

std::vector<uint32_t> PruneOutline(std::span<const Vec3d> points, const CloudFrame& frame,
                                   std::span<const uint32_t> outline, double tolerance) {
  const auto count = static_cast<uint32_t>(outline.size());
  std::vector<Vec3d> corners;
  for (const uint32_t index : outline) {
    corners.push_back(Stretched(frame.ToFrame(points[index]), {1, 1, 0}));
  }
  ShrinkingRing ring(count);
  const auto measure = [&](uint32_t corner) {
    const uint32_t from = ring.previous(corner), to = ring.next(corner);
    double farthest = 0;
    for (uint32_t cut = (from + 1) % count; cut != to; cut = (cut + 1) % count) {
      farthest = std::max(farthest, DistanceToSegment(corners[cut], corners[from], corners[to]));
    }
    ring.SetCost(corner, farthest);
  };
  for (uint32_t corner = 0; corner < count; ++corner) measure(corner);
  while (ring.size() > 3 && ring.cost(ring.cheapest()) < tolerance) {
    const uint32_t corner = ring.cheapest();
    ring.Remove(corner);
    measure(ring.previous(corner));
    measure(ring.next(corner));
  }
  std::vector<uint32_t> kept = ring.Remaining();
  for (uint32_t& corner : kept) corner = outline[corner];
  return kept;
}

PolyhedronFaces PolygonFaces(std::span<const Vec3d> points, const CloudFrame& frame,
                             std::span<const uint32_t> outline) {
  std::vector<uint32_t> sorted(outline.begin(), outline.end());
  std::sort(sorted.begin(), sorted.end());
  std::vector<uint32_t> front;
  for (const uint32_t index : outline) {
    front.push_back(std::lower_bound(sorted.begin(), sorted.end(), index) - sorted.begin());
  }
  std::rotate(front.begin(), std::min_element(front.begin(), front.end()), front.end());
  std::vector<uint32_t> back = front;
  std::reverse(back.begin() + 1, back.end());
  Vec3d normal = frame.axis(2);
  if (back < front) {
    std::swap(front, back);
    normal = -normal;
  }

  PolyhedronFaces faces;
  for (const uint32_t index : sorted) faces.vertices.push_back(Cast<float>(points[index]));
  faces.face_sizes.assign(2, static_cast<uint32_t>(outline.size()));
  faces.face_vertices = std::move(front);
  faces.face_vertices.insert(faces.face_vertices.end(), back.begin(), back.end());
  faces.face_normals = {WithoutNegativeZero(normal), WithoutNegativeZero(-normal)};
  return faces;
}

}  // namespace hullwire
