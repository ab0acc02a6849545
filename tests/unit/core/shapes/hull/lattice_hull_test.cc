#include "hullwire/core/shapes/hull/lattice_hull.h"

#include <gtest/gtest.h>

#include <vector>

#include "hullwire/core/shapes/hull/cloud_frame.h"
#include "hullwire/core/shapes/hull/qhull_triangles.h"
#include "tests/unit/core/shapes/hull/clouds.h"

namespace hullwire::testing {
namespace {

LatticePoint RandomPoint(Random& random, int bits) {
  const auto coordinate = [&] {
    return static_cast<int64_t>(random.Below(size_t{2} << bits)) - (int64_t{1} << bits);
  };
  return {coordinate(), coordinate(), coordinate()};
}

::testing::AssertionResult HoldsAll(const ConvexMesh& mesh,
                                    const std::vector<LatticePoint>& points) {
  for (uint32_t triangle = 0; triangle < mesh.triangle_slots(); ++triangle) {
    for (const LatticePoint& point : points) {
      if (mesh.is_triangle(triangle) && mesh.Sees(point, mesh.corners(triangle))) {
        return ::testing::AssertionFailure() << "a point is above triangle " << triangle;
      }
    }
  }
  return ::testing::AssertionSuccess();
}

TEST(Lattice, TellsOneStepFromAPlaneAcrossItsWholeRange) {
  Random random(1);
  for (int trial = 0; trial < 10'000; ++trial) {
    const LatticePoint a = RandomPoint(random, 54), b = RandomPoint(random, 54);
    const LatticePoint c = RandomPoint(random, 54), on = b + c - a, step{0, 0, 1};
    const bool faces_up = TurnsLeft(a, b, c);
    ASSERT_FALSE(IsAbove(a, b, c, on) || IsAbove(a, c, b, on));
    ASSERT_EQ(IsAbove(a, b, c, on + step), faces_up);
    ASSERT_EQ(IsAbove(a, b, c, on - step), !faces_up);
  }
}

TEST(LatticeHull, IsExactWhereQhullsRoundingIsNot) {
  int qhull_fell_short = 0;
  for (size_t seed = 0; seed < Cases(30); ++seed) {
    Random random(seed);
    // Off their faces by about the rounding of doubles.
    const clouds::Cloud cloud = clouds::Moved(
        clouds::WithSurfacePoints(random, clouds::Prism(5), 400), clouds::Rotation(random));
    const CloudFrame frame(cloud);
    std::vector<LatticePoint> points;
    for (const Vec3d& point : cloud)
      points.push_back(frame.ToLattice(point) + RandomPoint(random, 3));
    ::testing::internal::CaptureStderr();
    const auto proposed = ConvexMesh::FromTriangles(points, QhullTriangles(points, 1000));
    const std::optional<LatticeHull> hull = BuildLatticeHull(points);
    EXPECT_EQ(::testing::internal::GetCapturedStderr(), "");
    if (!proposed.has_value() || !HoldsAll(*proposed, points)) ++qhull_fell_short;
    ASSERT_TRUE(hull.has_value() && hull->complete);
    EXPECT_TRUE(HoldsAll(hull->mesh, points)) << "seed " << seed;
  }
  EXPECT_GT(qhull_fell_short, 0);
}

TEST(LatticeHull, RemovingAVertexLeavesTheHullOfTheRest) {
  for (size_t seed = 0; seed < Cases(10); ++seed) {
    Random random(seed);
    const clouds::Cloud cloud = seed % 2 == 0 ? clouds::Sphere(random, 40) : clouds::Cone(40);
    ConvexMesh mesh = BuildLatticeHull(CloudFrame(cloud).Joggled(cloud))->mesh;
    while (mesh.vertex_count() > 4) {
      const uint32_t vertex = mesh.Vertices()[random.Below(mesh.vertex_count())];
      ASSERT_FALSE(mesh.Remove(vertex, mesh.Patch(vertex)).empty());
      ASSERT_EQ(mesh.Vertices().size(), mesh.vertex_count());
      ASSERT_TRUE(HoldsAll(mesh, mesh.VertexPoints())) << "seed " << seed;
    }
  }
}

TEST(QhullTriangles, StopsAtTheGivenNumberOfVertices) {
  Random random(2);
  const clouds::Cloud cloud = clouds::Sphere(random, 500);
  const std::vector<LatticePoint> points = CloudFrame(cloud).Joggled(cloud);
  for (const uint32_t stop : {4, 5, 100, 500}) {
    const auto mesh = ConvexMesh::FromTriangles(points, QhullTriangles(points, stop));
    ASSERT_TRUE(mesh.has_value());
    EXPECT_EQ(mesh->vertex_count(), stop);
  }
}

}  // namespace
}  // namespace hullwire::testing
