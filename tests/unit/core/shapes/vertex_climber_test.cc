#include "hullwire/core/shapes/vertex_climber.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <vector>

#include "hullwire/core/math/tolerances.h"
#include "tests/unit/core/shapes/hull/clouds.h"

namespace hullwire::testing {
namespace {

// A climb can stall only where a face or an edge lies level, or nearly.
Vec3d AwkwardDirection(Random& random, const Polyhedron& hull) {
  const Vec3d hair = random.Direction() * (random.Coin() ? 0 : random.Scale(1e-10, 1e-3));
  switch (random.Below(5)) {
    case 0:
      return hull.normal(random.Below(hull.face_count())) + hair;
    case 1:
      return -hull.normal(random.Below(hull.face_count())) + hair;
    case 2:
      return hull.Arc(random.Below(hull.edge_count())).middle + hair;
    case 3:
      return Rotate(ToMatrix(Cast<double>(random.QuarterTurns())),
                    Vec3d{1, random.Coin() ? 1.0 : 0, 0});
    default:
      return random.Direction();
  }
}

::testing::AssertionResult ClimbsAsHighAsAScan(Random& random, const Shape& shape, int directions) {
  const Polyhedron& hull = *shape.polyhedron();
  const double reach = shape.summary().reach;
  const VertexClimber climber(hull, reach);
  for (int i = 0; i < directions; ++i) {
    const Vec3d direction = Normalized(AwkwardDirection(random, hull));
    const Vec3d found = hull.vertex(climber.Highest(direction * random.Scale(1e-12, 1e12)));
    double lead = 0;
    for (const Vec3& vertex : hull.vertices()) {
      lead = std::max(lead, Dot(direction, Cast<double>(vertex) - found));
    }
    if (lead > kCookingTolerance * reach) {
      return ::testing::AssertionFailure()
             << "a vertex is higher by " << lead / reach << " reaches";
    }
  }
  return ::testing::AssertionSuccess();
}

TEST(VertexClimber, MatchesAScanOnAnyHull) {
  for (size_t seed = 0; seed < Cases(1000); ++seed) {
    Random random(seed);
    const Result<ShapePtr> shape = Cook(clouds::Define(clouds::Awkward(random)));
    if (!shape.ok()) continue;
    EXPECT_TRUE(ClimbsAsHighAsAScan(random, **shape, 200)) << "seed " << seed;
  }
}

TEST(VertexClimber, MatchesAScanOnThousandsOfVertices) {
  Random random(1);
  for (const clouds::Cloud& cloud :
       {clouds::Sphere(random, 3000), clouds::Prism(1500), clouds::Cone(2000),
        clouds::Ring(2000, 0), clouds::Scaled(clouds::Sphere(random, 3000), {1, 0.01, 1e-5})}) {
    const ShapePtr shape = *Cook(clouds::Define(clouds::Moved(cloud, clouds::Rotation(random))));
    EXPECT_TRUE(ClimbsAsHighAsAScan(random, *shape, Cases(2000))) << cloud.size() << " points";
  }
}

}  // namespace
}  // namespace hullwire::testing
