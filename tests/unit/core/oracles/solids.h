// Convex shapes for tests, each cooked and also described for the oracle.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "hullwire/core/shapes/definition.h"
#include "hullwire/core/shapes/shape.h"
#include "tests/unit/core/oracles/exact_convex.h"
#include "tests/unit/core/oracles/random_geometry.h"

namespace hullwire::testing {

struct Solid {
  ShapePtr shape;
  ExactConvex exact;
};

// Throws if the definition is refused.
ShapePtr MustCook(const ShapeDefinition& definition);

Solid Box(double half_x, double half_y, double half_z);
Solid Hull(const std::vector<Vec3d>& points);
Solid Point();
Solid Sphere(double radius);
Solid Capsule(double radius, double half_height, Axis axis = Axis::kY);
Solid Cylinder(double radius, double half_height, Axis axis = Axis::kY);

// Points on an ellipsoid about 1 across.
std::vector<Vec3d> RockPoints(Random& random, size_t count);
// A regular polygon about Y at each of the two heights.
std::vector<Vec3d> PrismPoints(size_t sides, double radius, double half_height);

// A family of shapes about 1 across, from plain to nasty.
struct SolidFamily {
  std::string name;
  Solid (*make)(Random& random);
};

std::vector<SolidFamily> PolytopeFamilies();
// Points, spheres, capsules and cylinders.
std::vector<SolidFamily> RoundFamilies();

}  // namespace hullwire::testing
