#include "tests/unit/core/shapes/hull/validate_hull.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <vector>

#include "hullwire/core/math/tolerances.h"
#include "tests/unit/core/oracles/random_geometry.h"

namespace hullwire::testing {
namespace {

using ::testing::AssertionFailure;
using ::testing::AssertionResult;
using ::testing::AssertionSuccess;

double ToleranceOf(std::span<const Vec3d> cloud) {
  double reach = 0;
  for (const Vec3d& point : cloud) reach = std::max(reach, Length(point));
  return kCookingTolerance * reach;
}

uint32_t Stride(size_t features, size_t points) {
  return 1 + features * points / (Cases(1) * size_t{10'000'000});
}

double Support(std::span<const Vec3d> cloud, const Vec3d& direction) {
  double support = Dot(direction, cloud[0]);
  for (const Vec3d& point : cloud) support = std::max(support, Dot(direction, point));
  return support;
}

std::vector<Vec3d> VerticesOf(const Polyhedron& hull) {
  std::vector<Vec3d> vertices;
  for (const Vec3& vertex : hull.vertices()) vertices.push_back(Cast<double>(vertex));
  return vertices;
}

AssertionResult VerticesAreInputPoints(const Polyhedron& hull, std::span<const Vec3d> cloud) {
  for (uint32_t v = 0; v < hull.vertex_count(); v += Stride(hull.vertex_count(), cloud.size())) {
    if (std::find(cloud.begin(), cloud.end(), hull.vertex(v)) == cloud.end()) {
      return AssertionFailure() << "vertex " << v << " is not an input point";
    }
  }
  return AssertionSuccess();
}

AssertionResult FaceIsSound(const Polyhedron& hull, uint32_t face, std::span<const Vec3d> vertices,
                            std::span<const Vec3d> cloud, double tolerance) {
  const Vec3d& normal = hull.normal(face);
  const double overhang = Support(vertices, normal) - hull.Offset(face);
  if (overhang > tolerance / 10) {
    return AssertionFailure() << "a vertex is " << overhang / tolerance << " above face " << face;
  }
  const double support = Support(cloud, normal);
  std::vector<Vec3d> corners;
  for (const HalfEdge& side : hull.sides(face)) corners.push_back(hull.vertex(side.origin));
  for (size_t index = 0; index < corners.size(); ++index) {
    const Vec3d& from = corners[index];
    if (support - Dot(normal, from) > tolerance) {
      return AssertionFailure() << "a corner of face " << face << " is "
                                << (support - Dot(normal, from)) / tolerance << " too low";
    }
    if (index % Stride(corners.size(), corners.size()) != 0) continue;
    const Vec3d outward = Normalized(Cross(corners[(index + 1) % corners.size()] - from, normal));
    if (!(Support(corners, outward) - Dot(outward, from) <= tolerance)) {
      return AssertionFailure() << "face " << face << " is not convex";
    }
  }
  return AssertionSuccess();
}

AssertionResult ArcIsSound(const Polyhedron& hull, uint32_t edge, std::span<const Vec3d> cloud,
                           double tolerance) {
  const EdgeArc arc = hull.Arc(edge);
  const HalfEdge& half = hull.first_half(edge);
  for (const Vec3d& end : {hull.vertex(half.origin), hull.vertex(hull.target(half))}) {
    for (const Vec3d& point : cloud) {
      // The most that any normal on the arc makes of the way from the end to the point.
      const double ahead = Dot(arc.middle, point - end);
      const double aside = std::abs(Dot(arc.across, point - end));
      const double lead = aside * arc.cosine < ahead * arc.sine
                              ? std::sqrt(ahead * ahead + aside * aside)
                              : ahead * arc.cosine + aside * arc.sine;
      if (!(lead <= tolerance)) {
        return AssertionFailure() << "a point is " << lead / tolerance << " beyond edge " << edge;
      }
    }
  }
  return AssertionSuccess();
}

// A vertex's normal cone as a fan of spherical triangles: hub, rim[i], rim[i + 1].
struct Fan {
  Vec3d hub{0, 0, 0};
  std::vector<Vec3d> rim;
};

Fan FanOf(const Polyhedron& hull, uint32_t vertex) {
  Fan fan;
  hull.ForEachLeaving(vertex, [&](const HalfEdge& half) {
    fan.rim.push_back(hull.normal(half.face));
    fan.rim.push_back(hull.Arc(half.edge).middle);
    fan.hub = fan.hub + fan.rim.back();
  });
  fan.hub = Normalized(fan.hub);
  fan.rim.push_back(fan.rim[0]);
  std::reverse(fan.rim.begin(), fan.rim.end());
  return fan;
}

double SolidAngle(const Fan& fan) {
  double angle = 0;
  for (size_t index = 1; index < fan.rim.size(); ++index) {
    const Vec3d &a = fan.hub, &b = fan.rim[index - 1], &c = fan.rim[index];
    angle += 2 * std::atan2(Dot(a, Cross(b, c)), 1 + Dot(a, b) + Dot(b, c) + Dot(c, a));
  }
  return angle;
}

// The arcs cover the cone's rim. Inside it, the worst direction points straight at a point.
AssertionResult ConeIsSound(const Polyhedron& hull, uint32_t vertex, std::span<const Vec3d> cloud,
                            double tolerance) {
  const Fan fan = FanOf(hull, vertex);
  for (const Vec3d& point : cloud) {
    const Vec3d offset = point - hull.vertex(vertex);
    if (Dot(offset, fan.hub) <= 0 || Length(offset) <= tolerance) continue;
    for (size_t index = 1; index < fan.rim.size(); ++index) {
      const Vec3d &a = fan.hub, &b = fan.rim[index - 1], &c = fan.rim[index];
      // A triangle of no area has no inside, and the signs below would be noise.
      if (Dot(a, Cross(b - a, c - a)) < 1e-14) continue;
      if (Dot(offset, Cross(a, b - a)) >= 0 && Dot(offset, Cross(b, c - b)) >= 0 &&
          Dot(offset, Cross(c, a - c)) >= 0) {
        return AssertionFailure() << "a point is " << Length(offset) / tolerance
                                  << " beyond vertex " << vertex;
      }
    }
  }
  return AssertionSuccess();
}

}  // namespace

AssertionResult IsHullOf(const Polyhedron& hull, std::span<const Vec3d> cloud) {
  const double tolerance = ToleranceOf(cloud);
  const std::vector<Vec3d> vertices = VerticesOf(hull);
  const uint32_t stride = Stride(hull.edge_count(), cloud.size());
  AssertionResult result = VerticesAreInputPoints(hull, cloud);
  for (uint32_t face = 0; result && face < hull.face_count(); ++face) {
    if (face % stride != 0 && hull.sides(face).size() < 100) continue;
    result = FaceIsSound(hull, face, vertices, cloud, tolerance);
  }
  for (uint32_t edge = 0; result && edge < hull.edge_count(); edge += stride) {
    result = ArcIsSound(hull, edge, cloud, tolerance);
  }
  // If the cones cover the sphere, the checks on them bound the support in every direction.
  double covered = 0;
  for (uint32_t vertex = 0; result && vertex < hull.vertex_count(); ++vertex) {
    if (vertex % stride == 0) result = ConeIsSound(hull, vertex, cloud, tolerance);
    covered += SolidAngle(FanOf(hull, vertex));
  }
  if (result && !(std::abs(covered - 4 * std::numbers::pi) < 1e-3)) {
    return AssertionFailure() << "the normal cones cover a solid angle of " << covered;
  }
  return result;
}

AssertionResult Contains(const Polyhedron& hull, std::span<const Vec3d> cloud) {
  const double slack = hull.flat() ? ToleranceOf(VerticesOf(hull)) : 0;
  for (uint32_t face = 0; face < hull.face_count();
       face += Stride(hull.face_count(), cloud.size())) {
    const double height = Support(cloud, hull.normal(face)) - hull.Offset(face);
    if (height > slack) {
      return AssertionFailure() << "a point is " << height << " above face " << face;
    }
  }
  // The planes of merged faces and the hull of the vertices differ slightly. This tests the latter.
  const std::vector<Vec3d> vertices = VerticesOf(hull);
  for (uint32_t edge = 0; edge < hull.edge_count();
       edge += Stride(hull.edge_count(), cloud.size() + vertices.size())) {
    const Vec3d outward = hull.Arc(edge).middle;
    const double height = Support(cloud, outward) - Support(vertices, outward);
    if (height > 0) return AssertionFailure() << "a point is " << height << " past edge " << edge;
  }
  return AssertionSuccess();
}

}  // namespace hullwire::testing
