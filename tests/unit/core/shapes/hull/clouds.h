// Point clouds that are hard to cook.
#pragma once

#include <cstdint>
#include <vector>

#include "hullwire/core/math/transform.h"
#include "hullwire/core/shapes/cook.h"
#include "tests/unit/core/oracles/random_geometry.h"

namespace hullwire::testing::clouds {

using Cloud = std::vector<Vec3d>;

// 10 to a power between the two.
double Magnitude(Random& random, double low, double high);
Matrix3<double> Rotation(Random& random);

Cloud Sphere(Random& random, int count);
Cloud Rock(Random& random, int count);
// A regular polygon of radius 1 at height z.
Cloud Ring(int sides, double z);
// From z = -1 to 1.
Cloud Prism(int sides);
Cloud Cone(int sides);
Cloud Cube();
// Adds points on the sides, caps and edges of a Prism() or Cube().
Cloud WithSurfacePoints(Random& random, Cloud prism, int count);

Cloud Scaled(Cloud cloud, const Vec3d& factors);
Cloud Moved(Cloud cloud, const Matrix3<double>& rotation, const Vec3d& shift = {0, 0, 0});
Cloud Shaken(Random& random, Cloud cloud, double noise);

// Any of the above and more, squashed, shaken, turned, moved and scaled at random.
Cloud Awkward(Random& random);

HullDefinition Define(const Cloud& cloud, uint32_t max_vertices = 0);
// The definition's points, as rounded to floats.
Cloud PointsOf(const HullDefinition& hull);

}  // namespace hullwire::testing::clouds
