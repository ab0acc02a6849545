#include "tests/unit/core/oracles/exact_convex.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numbers>

namespace hullwire::testing {
namespace {

constexpr double kInfinity = std::numeric_limits<double>::infinity();

Vec3d Along(const ExactConvex& shape, const std::array<size_t, 2>& edge) {
  return shape.vertices[edge[1]] - shape.vertices[edge[0]];
}

// Face normals and edge pairs decide an overlap; a gap can also end at a vertex on either side.
template <class Visit>
void ForEachAxis(const ExactConvex& a, const ExactConvex& b, Visit visit) {
  visit(Vec3d{0, 1, 0});
  for (const auto& [one, other] : {std::pair{&a, &b}, std::pair{&b, &a}}) {
    for (const Vec3d& normal : one->face_normals) visit(normal);
    for (const auto& edge : one->edges) {
      const Vec3d along = Along(*one, edge);
      if (LengthSquared(along) == 0) continue;
      visit(AnyPerpendicular(along));
      for (const Vec3d& vertex : other->vertices) {
        visit(Cross(Cross(along, vertex - one->vertices[edge[0]]), along));
      }
    }
  }
  for (const auto& of_a : a.edges) {
    for (const auto& of_b : b.edges) visit(Cross(Along(a, of_a), Along(b, of_b)));
  }
  for (const Vec3d& of_a : a.vertices) {
    for (const Vec3d& of_b : b.vertices) visit(of_b - of_a);
  }
}

// The gap has creases along the directions square to an edge, which a blind step would fall off.
ExactSeparation Climb(const ExactConvex& a, const ExactConvex& b, ExactSeparation best) {
  std::vector<Vec3d> creases;
  for (const ExactConvex* shape : {&a, &b}) {
    for (const auto& edge : shape->edges) {
      const Vec3d along = Along(*shape, edge);
      if (LengthSquared(along) > 0) creases.push_back(Normalized(along));
    }
  }
  const auto improves = [&](const Vec3d& direction) {
    if (LengthSquared(direction) < 1e-6) return false;
    const Vec3d normal = Normalized(direction);
    const double gap = GapAlong(a, b, normal);
    if (gap <= best.distance) return false;
    best = {gap, normal};
    return true;
  };
  for (double step = 0.1; step > 1e-7; step /= 2) {
    for (int round = 0; round < 40; ++round) {
      const Vec3d start = best.normal, u = AnyPerpendicular(start), v = Cross(start, u);
      bool moved = false;
      for (int i = 0; i < 8; ++i) {
        const double angle = (i + 0.37 * round) * std::numbers::pi / 4;
        moved |= improves(start + (u * std::cos(angle) + v * std::sin(angle)) * step);
      }
      for (const Vec3d& crease : creases) {
        if (std::abs(Dot(crease, start)) > 2 * step) continue;
        const Vec3d on = start - crease * Dot(crease, start), ahead = Cross(crease, on) * step;
        moved |= improves(on + ahead) || improves(on - ahead);
      }
      if (!moved) break;
    }
  }
  return best;
}

}  // namespace

ExactConvex ExactConvex::Of(const Polyhedron& polyhedron) {
  ExactConvex shape;
  for (const Vec3& vertex : polyhedron.vertices()) shape.vertices.push_back(Cast<double>(vertex));
  for (uint32_t edge = 0; edge < polyhedron.edge_count(); ++edge) {
    const HalfEdge& half = polyhedron.first_half(edge);
    shape.edges.push_back({half.origin, polyhedron.target(half)});
  }
  shape.face_normals = polyhedron.faces().face_normals;
  return shape;
}

ExactConvex ExactConvex::Sphere(const Vec3d& centre, double radius) {
  return {{centre}, {}, {}, std::nullopt, radius};
}

ExactConvex ExactConvex::Capsule(const Vec3d& start, const Vec3d& end, double radius) {
  return {{start, end}, {{0, 1}}, {}, std::nullopt, radius};
}

ExactConvex ExactConvex::Cylinder(const Vec3d& start, const Vec3d& end, double radius) {
  const Vec3d axis = Normalized(end - start);
  return {{start, end}, {{0, 1}}, {axis}, Disc{axis, radius}, 0};
}

ExactConvex ExactConvex::Triangle(const Vec3d& a, const Vec3d& b, const Vec3d& c) {
  return {{a, b, c}, {{0, 1}, {1, 2}, {2, 0}}, {Cross(b - a, c - a)}, std::nullopt, 0};
}

ExactConvex ExactConvex::Moved(const Transform& transform) const {
  ExactConvex moved = *this;
  for (Vec3d& vertex : moved.vertices) vertex = Apply(transform, vertex);
  for (Vec3d& normal : moved.face_normals) normal = Rotate(transform.rotation, normal);
  if (disc) moved.disc->axis = Rotate(transform.rotation, disc->axis);
  return moved;
}

double ExactConvex::Extent(const Vec3d& direction) const {
  double extent = -kInfinity;
  for (const Vec3d& vertex : vertices) extent = std::max(extent, Dot(direction, vertex));
  return extent + radius + (disc ? disc->radius * Length(Cross(disc->axis, direction)) : 0);
}

double GapAlong(const ExactConvex& a, const ExactConvex& b, const Vec3d& normal) {
  return -(a.Extent(normal) + b.Extent(-normal));
}

ExactSeparation Separate(const ExactConvex& a, const ExactConvex& b) {
  const bool round = a.disc || b.disc;
  std::vector<ExactSeparation> tried;
  ExactSeparation best{-kInfinity, {0, 1, 0}};
  const auto try_axis = [&](const Vec3d& axis) {
    if (!(LengthSquared(axis) > 1e-250)) return;
    for (const Vec3d& normal : {Normalized(axis), -Normalized(axis)}) {
      const double gap = GapAlong(a, b, normal);
      if (gap > best.distance) best = {gap, normal};
      if (round) tried.push_back({gap, normal});
    }
  };
  ForEachAxis(a, b, try_axis);
  if (!round) return best;

  constexpr int kSpiralPoints = 400, kClimbs = 8;
  for (int i = 0; i < kSpiralPoints; ++i) {
    const double z = (i + 0.5) / kSpiralPoints, angle = i * 2.399963229728653;
    try_axis({std::sqrt(1 - z * z) * std::cos(angle), std::sqrt(1 - z * z) * std::sin(angle), z});
  }
  std::sort(tried.begin(), tried.end(), [](auto& x, auto& y) { return x.distance > y.distance; });
  std::vector<Vec3d> starts;
  for (const ExactSeparation& start : tried) {
    const auto is_near = [&](const Vec3d& other) { return Dot(other, start.normal) > 0.98; };
    if (std::any_of(starts.begin(), starts.end(), is_near)) continue;
    starts.push_back(start.normal);
    const ExactSeparation top = Climb(a, b, start);
    if (top.distance > best.distance) best = top;
    if (starts.size() == kClimbs) break;
  }
  return best;
}

double SignedDistance(const ExactConvex& shape, const Vec3d& point) {
  if (!shape.disc) return Separate(shape, ExactConvex::Sphere(point, 0)).distance;
  const Vec3d offset = point - (shape.vertices[0] + shape.vertices[1]) * 0.5;
  const double beyond_cap =
      std::abs(Dot(shape.disc->axis, offset)) - Length(shape.vertices[1] - shape.vertices[0]) / 2;
  const double beyond_side = Length(Cross(shape.disc->axis, offset)) - shape.disc->radius;
  return beyond_cap > 0 && beyond_side > 0 ? std::hypot(beyond_cap, beyond_side)
                                           : std::max(beyond_cap, beyond_side);
}

}  // namespace hullwire::testing
