#include "hullwire/core/query/explain.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <string>
#include <utility>
#include <vector>

#include "tests/unit/core/oracles/convex_judge.h"
#include "tests/unit/core/oracles/placements.h"

namespace hullwire::testing {
namespace {

Result<Explanation> Explained(const PlacedPair& pair) {
  static Collider collider;
  return Explain(collider, *pair.a.shape, pair.pose_a, *pair.b.shape, pair.pose_b);
}

// How far a vertex falls short of its shape's extent.
double Shortfall(const ExactConvex& shape, size_t vertex, const Vec3d& direction) {
  return shape.Extent(direction) - Dot(direction, shape.vertices.at(vertex));
}

void ExpectBestFace(const ExactConvex& owner, const ExactConvex& other, const AxisQuery& found,
                    double bound) {
  double best = -INFINITY;
  for (const Vec3d& normal : owner.face_normals)
    best = std::max(best, GapAlong(owner, other, normal));
  EXPECT_NEAR(found.separation, best, bound);
  EXPECT_NEAR(found.separation, GapAlong(owner, other, found.normal), bound);
  EXPECT_LT(Length(found.normal - owner.face_normals.at(found.feature_a)), 1e-12);
  EXPECT_LE(Shortfall(other, found.feature_b, -found.normal), bound);
}

TEST(Explain, GivesTheBestFacesAndTheAxisThatDecides) {
  Random random(1);
  const std::vector<SolidFamily> families = PolytopeFamilies();
  for (const Placement& placement : AllPlacements()) {
    for (size_t i = 0; i < Cases(60); ++i) {
      SCOPED_TRACE(placement.name + " " + std::to_string(i));
      const Solid one = random.Pick(families).make(random),
                  other = random.Pick(families).make(random);
      const PlacedPair pair = placement.place(random, one, other);
      const ExactConvex a = pair.ExactA(), b = pair.ExactB();
      const double exact = Separate(a, b).distance, bound = pair.Bound(exact);
      Explanation found = *Explained(pair);

      ExpectBestFace(a, b, found.faces_of_a, bound);
      const AxisQuery& of_b = found.faces_of_b;
      ExpectBestFace(b, a, {-of_b.normal, of_b.separation, of_b.feature_b, of_b.feature_a}, bound);
      double best = std::max(found.faces_of_a.separation, of_b.separation);
      if (const auto& edges = found.edges) {
        best = std::max(best, edges->separation);
        EXPECT_NEAR(edges->separation, GapAlong(a, b, edges->normal), bound);
        for (const size_t end : a.edges.at(edges->feature_a))
          EXPECT_LE(Shortfall(a, end, edges->normal), bound);
        for (const size_t end : b.edges.at(edges->feature_b))
          EXPECT_LE(Shortfall(b, end, -edges->normal), bound);
      }
      if (exact < -bound) {
        EXPECT_NEAR(best, exact, bound);
      }

      const CollideResult collided = CollideEverywhere(BatchOf({pair}).Query(Detail::kPolygon));
      EXPECT_EQ(found.hit, collided.hits[0] != 0);
      EXPECT_TRUE(found.contacts == collided.contacts);
    }
  }
}

TEST(Explain, GivesTheBestEdgePairEvenWhereAFaceWins) {
  Random random(2);
  const auto any = [&] {
    return random.Coin() ? Box(0.5, 0.2, 0.3) : Hull(RockPoints(random, 4 + random.Below(12)));
  };
  for (size_t i = 0; i < Cases(200); ++i) {
    const Solid one = any(), other = any();
    const PlacedPair pair = PlaceAnyhow(random, one, other);
    const ExactConvex a = pair.ExactA(), b = pair.ExactB();
    // Two edges form a face of the Minkowski difference if each is outermost along their axis.
    double best = -INFINITY;
    for (const auto& [from_a, to_a] : a.edges) {
      for (const auto& [from_b, to_b] : b.edges) {
        const Vec3d axis = Normalized(
            Cross(a.vertices[to_a] - a.vertices[from_a], b.vertices[to_b] - b.vertices[from_b]));
        for (const Vec3d& normal : {axis, -axis}) {
          if (Shortfall(a, from_a, normal) > 1e-12 || Shortfall(b, from_b, -normal) > 1e-12)
            continue;
          best = std::max(best, GapAlong(a, b, normal));
        }
      }
    }
    const Explanation found = *Explained(pair);
    ASSERT_TRUE(found.edges.has_value()) << "case " << i;
    EXPECT_NEAR(found.edges->separation, best, pair.Bound(best)) << "case " << i;
  }
}

TEST(Explain, HasNoEdgePairForAlignedBoxes) {
  const Explanation found = *Explained({Box(1, 1, 1), {}, Box(1, 2, 3), {{1.5, 0, 0}}});
  EXPECT_FALSE(found.edges.has_value());
  EXPECT_EQ(found.faces_of_a.separation, -0.5);
}

TEST(Explain, NamesWhatItCannotTake) {
  const Solid box = Box(1, 1, 1), ball{MustCook(SphereDefinition{1}), {}};
  const auto refusal = [](const PlacedPair& pair) {
    const Result<Explanation> found = Explained(pair);
    return !found.ok() && found.error().code == ErrorCode::kInvalidArgument
               ? found.error().message
               : "not refused as invalid";
  };
  EXPECT_EQ(refusal({ball, {}, box, {}}), "shape_a is neither a hull nor a box");
  EXPECT_EQ(refusal({box, {}, ball, {}}), "shape_b is neither a hull nor a box");
  EXPECT_EQ(refusal({box, {{0, NAN, 0}}, box, {}}), "pose_a.position.y is NaN");
  EXPECT_EQ(refusal({box, {}, box, {{0, 0, 2e15}}}),
            "pose_b.position.z is 2e+15, beyond the limit of 1e+15");
  EXPECT_EQ(refusal({box, {}, box, {{0, 0, 0}, {0, 0, 0, INFINITY}}}),
            "pose_b.rotation.w is infinite");
  EXPECT_EQ(refusal({box, {{0, 0, 0}, {0, 0, 0, 0}}, box, {}}), "pose_a.rotation is all zeros");
}

}  // namespace
}  // namespace hullwire::testing
