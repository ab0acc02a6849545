#pragma once

#include <stdexcept>

#include "hullwire/core/shapes/cook.h"
#include "tests/unit/core/shapes/hull/clouds.h"
#include "tests/unit/core/shapes/hull/validate_hull.h"

namespace hullwire::testing {

// Cooks a cloud that must be accepted, and validates the result.
inline ShapePtr Cooked(const clouds::Cloud& cloud, uint32_t max_vertices = 0,
                       const CookLimits& limits = {}) {
  const HullDefinition definition = clouds::Define(cloud, max_vertices);
  const Result<ShapePtr> shape = Cook(definition, limits);
  if (!shape.ok()) throw std::runtime_error(shape.error().message);
  const Polyhedron& hull = *(*shape)->polyhedron();
  if (max_vertices == 0) {
    EXPECT_TRUE(IsHullOf(hull, clouds::PointsOf(definition)));
    return *shape;
  }
  clouds::Cloud vertices;
  for (const Vec3& vertex : hull.vertices()) vertices.push_back(Cast<double>(vertex));
  EXPECT_LE(hull.vertex_count(), max_vertices);
  EXPECT_TRUE(IsHullOf(hull, vertices));
  EXPECT_TRUE(Contains(hull, clouds::PointsOf(definition)));
  return *shape;
}

}  // namespace hullwire::testing
