// Slow answers in doubles that share no method with the core. The signed distance of two convex
// shapes is the greatest gap between their projections on any axis, so this tries every axis that
// can be the best.
#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <vector>

#include "hullwire/core/math/transform.h"
#include "hullwire/core/shapes/polyhedron.h"

namespace hullwire::testing {

// The hull of the vertices, swept by a disc if there is one, and grown by a radius.
struct ExactConvex {
  struct Disc {
    Vec3d axis;
    double radius;
  };

  std::vector<Vec3d> vertices;
  std::vector<std::array<size_t, 2>> edges;
  std::vector<Vec3d> face_normals;
  std::optional<Disc> disc;
  double radius = 0;

  static ExactConvex Of(const Polyhedron& polyhedron);
  static ExactConvex Sphere(const Vec3d& centre, double radius);
  static ExactConvex Capsule(const Vec3d& start, const Vec3d& end, double radius);
  static ExactConvex Cylinder(const Vec3d& start, const Vec3d& end, double radius);
  static ExactConvex Triangle(const Vec3d& a, const Vec3d& b, const Vec3d& c);

  ExactConvex Moved(const Transform& transform) const;
  // How far it reaches along a unit direction.
  double Extent(const Vec3d& direction) const;
};

struct ExactSeparation {
  double distance;
  // From A towards B.
  Vec3d normal;
};

double GapAlong(const ExactConvex& a, const ExactConvex& b, const Vec3d& normal);

// Exact, but for a cylinder, where a search over directions comes close from below.
ExactSeparation Separate(const ExactConvex& a, const ExactConvex& b);

// Exact, and negative inside.
double SignedDistance(const ExactConvex& shape, const Vec3d& point);

}  // namespace hullwire::testing
