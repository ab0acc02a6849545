#include "hullwire/core/shapes/hull/simplify_polygon.h"

#include <algorithm>
#include <cmath>
#include <limits>

#include "hullwire/core/math/tolerances.h"
#include "hullwire/core/shapes/hull/flat_polygon.h"
#include "hullwire/core/shapes/hull/shrinking_ring.h"

namespace hullwire {
namespace {

// Counter-clockwise, with z = 0.
using Polygon = std::vector<Vec3d>;

constexpr double kInfinity = std::numeric_limits<double>::infinity();

double Turn(const Vec3d& from, const Vec3d& to) { return Cross(from, to).z; }

// A side of a polygon, which lies on its left.
struct Line {
  Vec3d point;
  Vec3d along;
};

// Whether `to` turns left from `from`. Sides that are opposite but for rounding would meet so far
// away that the area round that corner is noise.
bool Meets(const Line& from, const Line& to) {
  const double turn = Turn(from.along, to.along);
  return turn > 0 && turn > -kJoggle * Dot(from.along, to.along);
}

Vec3d Meet(const Line& from, const Line& to) {
  return from.point +
         from.along * (Turn(to.point - from.point, to.along) / Turn(from.along, to.along));
}

double Area(const Polygon& polygon) {
  double twice = 0;
  for (size_t index = 2; index < polygon.size(); ++index) {
    twice += Turn(polygon[index - 1] - polygon[0], polygon[index] - polygon[0]);
  }
  return twice / 2;
}

Line SideOf(const Polygon& polygon, size_t index) {
  return {polygon[index], polygon[(index + 1) % polygon.size()] - polygon[index]};
}

// Drops the side whose neighbours, extended, add the least area, until `max_sides` remain. With
// five or more there is always one whose neighbours meet. Returns the indices of those kept.
std::vector<uint32_t> DropSides(const Polygon& polygon, size_t max_sides) {
  const auto count = static_cast<uint32_t>(polygon.size());
  ShrinkingRing ring(count);
  const auto measure = [&](uint32_t index) {
    const Line before = SideOf(polygon, ring.previous(index)), side = SideOf(polygon, index);
    const Line after = SideOf(polygon, ring.next(index));
    ring.SetCost(index,
                 Meets(before, after)
                     ? std::abs(Area({Meet(before, side), Meet(before, after), Meet(side, after)}))
                     : kInfinity);
  };
  for (uint32_t index = 0; index < count; ++index) measure(index);
  while (ring.size() > max_sides && ring.cost(ring.cheapest()) < kInfinity) {
    const uint32_t index = ring.cheapest();
    ring.Remove(index);
    measure(ring.previous(index));
    measure(ring.next(index));
  }
  return ring.Remaining();
}

// Swaps each kept side for the best of those between its neighbours.
void SlideSides(const Polygon& polygon, std::vector<uint32_t>& kept) {
  for (size_t place = 0; place < kept.size(); ++place) {
    const size_t first = kept[(place + kept.size() - 1) % kept.size()];
    const size_t last = kept[(place + 1) % kept.size()];
    const Line before = SideOf(polygon, first), after = SideOf(polygon, last);
    double least = kInfinity;
    for (size_t index = (first + 1) % polygon.size(); index != last;
         index = (index + 1) % polygon.size()) {
      const Line side = SideOf(polygon, index);
      if (!Meets(before, side) || !Meets(side, after)) continue;
      const double area = Area({before.point, Meet(before, side), Meet(side, after), after.point});
      if (area < least) {
        least = area;
        kept[place] = static_cast<uint32_t>(index);
      }
    }
  }
}

// The polygon of the kept sides, once each has slid to its best place. Empty if they do not close.
Polygon Settle(const Polygon& polygon, std::vector<uint32_t> kept) {
  constexpr int kSweeps = 8;
  for (int sweep = 0; sweep < kSweeps; ++sweep) SlideSides(polygon, kept);
  Polygon coarse;
  for (size_t place = 0; place < kept.size(); ++place) {
    const Line from = SideOf(polygon, kept[place]);
    const Line to = SideOf(polygon, kept[(place + 1) % kept.size()]);
    if (!Meets(from, to)) return {};
    coarse.push_back(Meet(from, to));
  }
  return coarse;
}

// No side of a parallelogram can be dropped. So this starts from each corner of the best
// quadrilateral, and tries as the third side both the polygon's own and the line that has the
// opposite corner as its midpoint.
Polygon TriangleRound(const Polygon& polygon) {
  const std::vector<uint32_t> four = DropSides(polygon, 4);
  Polygon quadrilateral = Settle(polygon, four);
  if (quadrilateral.size() < 4) return quadrilateral;
  Polygon best;
  const auto consider = [&](const Polygon& triangle) {
    if (!triangle.empty() && (best.empty() || Area(triangle) < Area(best))) best = triangle;
  };
  for (size_t index = 0; index < 4; ++index) {
    consider(Settle(polygon, {four[(index + 2) % 4], four[index], four[(index + 1) % 4]}));
    const Vec3d& corner = quadrilateral[index];
    const Vec3d u = quadrilateral[(index + 1) % 4] - corner;
    const Vec3d v = quadrilateral[(index + 3) % 4] - corner;
    const Vec3d far = (quadrilateral[(index + 2) % 4] - corner) * 2;
    consider({corner, corner + u * std::max(1.0, Turn(far, v) / Turn(u, v)),
              corner + v * std::max(1.0, Turn(u, far) / Turn(u, v))});
  }
  return best;
}

// Pushes each corner out until both its sides have moved by the clearance.
std::optional<std::vector<Vec3d>> WithClearance(const Polygon& polygon, const CloudFrame& frame) {
  std::vector<Vec3d> pushes;
  double reach = 0, longest_push = 0;
  for (size_t index = 0; index < polygon.size(); ++index) {
    const Vec3d& corner = polygon[index];
    const Vec3d in = Normalized(corner - polygon[(index + polygon.size() - 1) % polygon.size()]);
    const Vec3d out = Normalized(polygon[(index + 1) % polygon.size()] - corner);
    const Vec3d mean = (in + out) / 2;
    pushes.push_back(Vec3d{mean.y, -mean.x, 0} / LengthSquared(mean));
    longest_push = std::max(longest_push, Length(pushes.back()));
    reach = std::max(reach, Length(frame.FromFrame(corner)));
  }
  // The push adds to the reach, of which the clearance is a share.
  if (!(kSimplifiedClearance * longest_push < 1)) return std::nullopt;
  const double clearance = kSimplifiedClearance * reach / (1 - kSimplifiedClearance * longest_push);
  std::vector<Vec3d> vertices;
  vertices.reserve(polygon.size());
  for (size_t index = 0; index < polygon.size(); ++index) {
    vertices.push_back(frame.FromFrame(polygon[index] + pushes[index] * clearance));
  }
  return vertices;
}

}  // namespace

std::optional<std::vector<Vec3d>> SimplifyPolygon(std::span<const Vec3d> points,
                                                  const CloudFrame& frame,
                                                  std::span<const uint32_t> outline,
                                                  double tolerance, size_t max_vertices) {
  const double least_half_width = kLeastSimplifiedThickness * tolerance / 2;
  const Vec3d shift{0, frame.half_extents().y < least_half_width ? least_half_width : 0, 0};
  std::vector<Vec3d> widened;
  for (const uint32_t index : outline) {
    const Vec3d corner = Stretched(frame.ToFrame(points[index]), {1, 1, 0});
    widened.insert(widened.end(), {corner - shift, corner + shift});
  }
  // Corners that barely turn have sides that meet nowhere in particular. The clearance covers them.
  const CloudFrame level(widened, {0, 0, 1});
  Polygon polygon;
  for (const uint32_t index :
       PruneOutline(widened, level, Outline(widened, level), kJoggle * level.half_extents().y)) {
    polygon.push_back(widened[index]);
  }
  const Polygon coarse = max_vertices == 3 ? TriangleRound(polygon)
                                           : Settle(polygon, DropSides(polygon, max_vertices));
  if (coarse.empty()) return std::nullopt;
  return WithClearance(coarse, frame);
}

}  // namespace hullwire
