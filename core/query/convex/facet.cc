#include "hullwire/core/query/convex/facet.h"

#include <array>
#include <cmath>
#include <limits>
#include <utility>

#include "hullwire/core/kernels/polytope.h"

namespace hullwire {
namespace {

// A cylinder's faces. Its rims have the vertex codes of their caps.
constexpr uint32_t kLowCap = 0, kHighCap = 1, kSide = 2;

// A cap is clipped as a polygon with its corners on the true rim. These are the cosines of a
// quarter of them.
constexpr std::array<double, 5> kRimCosines = {1, 0.92387953251128674, 0.70710678118654752,
                                               0.38268343236508977, 0};
constexpr uint32_t kRimCorners = 16;

// A walk that has not arrived by now is going round a point that rounding put off the surface.
constexpr int kMaxFaceSteps = 16;

Extremity OfPolyhedron(const Convex& shape, const Vec3d& direction, double level) {
  const Polyhedron& polyhedron = *shape.polyhedron;
  const CoreVertex top = shape.Support(direction);
  const auto lies_level = [&](const HalfEdge& leaving) {
    return Dot(direction, top.position - polyhedron.vertex(polyhedron.target(leaving))) <= level;
  };
  Extremity best{};
  std::pair<bool, double> best_rank{true, std::numeric_limits<double>::infinity()};
  polyhedron.ForEachLeaving(top.index, [&](const HalfEdge& leaving) {
    // The face on the far side of this edge also holds the next one round the vertex.
    const HalfEdge& arriving = polyhedron.twin(leaving);
    const HalfEdge& next = polyhedron.half_edges()[arriving.next];
    const bool this_level = lies_level(leaving), next_level = lies_level(next);
    const std::pair rank{!this_level && !next_level,
                         LengthSquared(polyhedron.normal(arriving.face) - direction)};
    if (!(rank < best_rank)) return;
    best_rank = rank;
    const uint32_t unless_face = next_level ? next.edge : kFirstVertexCode + top.index;
    best = {arriving.face, this_level ? (next_level ? arriving.face : leaving.edge) : unless_face};
  });
  return best;
}

Extremity OfTriangle(const Convex& shape, const Vec3d& direction, double level) {
  const auto& corners = shape.points;
  const uint32_t top = shape.Support(direction).index, next = (top + 1) % 3, last = (top + 2) % 3;
  const bool next_level = Dot(direction, corners[top] - corners[next]) <= level;
  const bool last_level = Dot(direction, corners[top] - corners[last]) <= level;
  const uint32_t face =
      Dot(direction, Cross(corners[1] - corners[0], corners[2] - corners[0])) >= 0 ? 0 : 1;
  if (next_level) return {face, last_level ? face : top};
  return {face, last_level ? last : kFirstVertexCode + top};
}

Extremity OfCylinder(const Convex& shape, const Vec3d& direction, double level) {
  Vec3d radial = direction;
  radial[shape.axis] = 0;
  const double axial = std::abs(direction[shape.axis]), sideways = Length(radial);
  const uint32_t cap = direction[shape.axis] > 0 ? kHighCap : kLowCap;
  if (axial > sideways) {
    return {cap, 2 * shape.cylinder_radius() * sideways <= level ? cap : kFirstVertexCode + cap};
  }
  const bool lies_level = 2 * shape.half_extents()[shape.axis] * axial <= level;
  return {kSide, lies_level ? kSide : kFirstVertexCode + cap};
}

// The line from `start` to `end`, moved out by `radius` towards `direction`.
void BuildLine(const Vec3d& start, const Vec3d& end, double radius, const Vec3d& direction,
               Facet& facet) {
  const Vec3d along = end - start;
  const Vec3d outward = Cross(Cross(along, direction), along);
  if (LengthSquared(outward) == 0) return;
  facet.normal = Normalized(outward);
  facet.curve_radius = radius;
  facet.corners.push_back({start + facet.normal * radius, kFirstVertexCode, facet.code});
  facet.corners.push_back({end + facet.normal * radius, kFirstVertexCode + 1, facet.code});
}

void BuildCap(const Convex& shape, uint32_t cap, Facet& facet) {
  const double sign = cap == kHighCap ? 1 : -1;
  Vec3d first{0, 0, 0};
  first[(shape.axis + 1) % 3] = shape.cylinder_radius();
  facet.normal = {0, 0, 0};
  facet.normal[shape.axis] = sign;
  const Vec3d centre = facet.normal * shape.half_extents()[shape.axis];
  for (uint32_t quarter = 0; quarter < 4; ++quarter) {
    const Vec3d second = Cross(facet.normal, first);
    for (uint32_t step = 0; step < 4; ++step) {
      const uint32_t code = kSide + 1 + cap * kRimCorners + 4 * quarter + step;
      facet.corners.push_back({centre + first * kRimCosines[step] + second * kRimCosines[4 - step],
                               kFirstVertexCode + code, code});
    }
    first = second;
  }
}

void BuildTriangle(const Convex& shape, uint32_t face, Facet& facet) {
  const auto& corners = shape.points;
  const Vec3d normal = Cross(corners[1] - corners[0], corners[2] - corners[0]);
  if (LengthSquared(normal) == 0) return;
  facet.normal = Normalized(face == 0 ? normal : -normal);
  for (uint32_t i = 0; i < 3; ++i) {
    const uint32_t corner = face == 0 ? i : 2 - i;
    facet.corners.push_back(
        {corners[corner], kFirstVertexCode + corner, face == 0 ? corner : (corner + 2) % 3});
  }
}

}  // namespace

void Facet::Move(const Transform& transform) {
  normal = Rotate(transform.rotation, normal);
  for (FacetCorner& corner : corners) corner.position = Apply(transform, corner.position);
}

Extremity FindExtremity(const Convex& shape, const Vec3d& direction, double level) {
  switch (shape.kind) {
    case CoreKind::kPoint:
      return {0, kFirstVertexCode};
    case CoreKind::kSegment: {
      const double rise = Dot(direction, shape.points[1] - shape.points[0]);
      return {0, std::abs(rise) <= level ? 0 : kFirstVertexCode + (rise > 0 ? 1 : 0)};
    }
    case CoreKind::kTriangle:
      return OfTriangle(shape, direction, level);
    case CoreKind::kCylinder:
      return OfCylinder(shape, direction, level);
    case CoreKind::kBox:
    case CoreKind::kHull:
      break;
  }
  return OfPolyhedron(shape, direction, level);
}

uint32_t FaceHolding(const Convex& shape, uint32_t face, const Vec3d& point, double level) {
  if (shape.polyhedron == nullptr) return face;
  const Polyhedron& polyhedron = *shape.polyhedron;
  for (int step = 0; step < kMaxFaceSteps; ++step) {
    uint32_t next = face;
    double farthest = level;
    for (const HalfEdge& side : polyhedron.sides(face)) {
      const Vec3d start = polyhedron.vertex(side.origin);
      const Vec3d along = Normalized(polyhedron.vertex(polyhedron.target(side)) - start);
      const double outside = Dot(Cross(along, polyhedron.normal(face)), point - start);
      if (outside > farthest) next = polyhedron.twin(side).face;
      farthest = Max(outside, farthest);
    }
    if (next == face) break;
    face = next;
  }
  return face;
}

void BuildFacet(const Convex& shape, uint32_t face, const Vec3d& direction, Facet& facet) {
  facet.corners.clear();
  facet.normal = direction;
  facet.code = face;
  facet.curve_radius = 0;
  if (shape.polyhedron != nullptr) {
    facet.normal = shape.polyhedron->normal(face);
    for (const HalfEdge& side : shape.polyhedron->sides(face)) {
      facet.corners.push_back(
          {shape.polyhedron->vertex(side.origin), kFirstVertexCode + side.origin, side.edge});
    }
  } else if (shape.kind == CoreKind::kSegment) {
    BuildLine(shape.points[0], shape.points[1], shape.radius, direction, facet);
  } else if (shape.kind == CoreKind::kTriangle) {
    BuildTriangle(shape, face, facet);
  } else if (shape.kind == CoreKind::kCylinder && face == kSide) {
    Vec3d top{0, 0, 0};
    top[shape.axis] = shape.half_extents()[shape.axis];
    BuildLine(-top, top, shape.cylinder_radius(), direction, facet);
  } else if (shape.kind == CoreKind::kCylinder) {
    BuildCap(shape, face, facet);
  }
}

}  // namespace hullwire
