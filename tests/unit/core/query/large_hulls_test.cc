#include "tests/unit/core/oracles/large_hulls.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <vector>

#include "tests/unit/core/oracles/convex_judge.h"
#include "tests/unit/core/oracles/placements.h"

namespace hullwire::testing {
namespace {

// 0 on the surface.
double Height(const Solid& solid, const Pose& pose, const Vec3d& world) {
  const Polyhedron& hull = *solid.shape->polyhedron();
  const Vec3d point = RotateBack(ToTransform(pose).rotation, world - pose.position);
  double height = -INFINITY;
  for (uint32_t face = 0; face < hull.face_count(); ++face) {
    height = std::max(height, Dot(hull.normal(face), point) - hull.Offset(face));
  }
  return height;
}

void Judge(const PlacedPair& pair, double exact) {
  const double bound = pair.Bound(exact);
  const PairBatch batch = BatchOf({pair, pair.Swapped()});
  for (const float margin : {0.0F, INFINITY}) {
    for (const Detail detail : {Detail::kFlags, Detail::kManifold}) {
      CollideQuery query = batch.Query(detail);
      query.margin = margin;
      const CollideResult result = CollideEverywhere(query);
      for (const uint8_t hit : result.hits)
        EXPECT_TRUE((hit != 0) == (exact < margin) || std::abs(exact) < bound);
      for (const ContactRow& row : Rows(result.contacts)) {
        const PlacedPair asked = row.body_a == 0 ? pair : pair.Swapped();
        EXPECT_NEAR(row.distance, exact, bound);
        EXPECT_NEAR(GapAlong(asked.ExactA(), asked.ExactB(), Normalized(row.normal)), exact,
                    10 * bound);
        for (size_t i = 0; i < row.points.size(); ++i) {
          const Vec3d partner = row.points[i] + row.normal * row.separations[i];
          EXPECT_NEAR(Height(asked.a, asked.pose_a, row.points[i]), 0, 10 * bound);
          EXPECT_NEAR(Height(asked.b, asked.pose_b, partner), 0, 10 * bound);
        }
      }
    }
  }
}

// Deep or concentric as placed, then shallow, then apart.
void JudgeAtThreeDepths(Random& random, const Solid& a, const Solid& b) {
  PlacedPair pair = PlaceAnyhow(random, a, b);
  if (random.Below(3) == 0) pair.pose_b.rotation = pair.pose_a.rotation;
  if (random.Below(4) == 0) pair.pose_b.position = pair.pose_a.position;
  for (const double next : {-random.Scale(1e-5, 0.05), random.Scale(1e-5, 1), 0.0}) {
    const ExactSeparation exact = SeparateLargeHulls(pair.ExactA(), pair.ExactB());
    SCOPED_TRACE(::testing::Message()
                 << a.exact.vertices.size() << " and " << b.exact.vertices.size() << " vertices at "
                 << exact.distance);
    Judge(pair, exact.distance);
    pair.pose_b.position = pair.pose_b.position + exact.normal * (next - exact.distance);
  }
}

TEST(LargeHulls, TheirOracleAgreesWithThePlainOne) {
  Random random(1);
  for (size_t i = 0; i < Cases(100); ++i) {
    const Solid a = Hull(RockPoints(random, 12)), b = Hull(PrismPoints(5, 0.3, 0.2));
    const PlacedPair pair = AtDistance(PlaceAnyhow(random, a, b), random.Uniform(-0.5, 0.5));
    EXPECT_NEAR(SeparateLargeHulls(pair.ExactA(), pair.ExactB()).distance,
                Separate(pair.ExactA(), pair.ExactB()).distance, 1e-12);
  }
}

TEST(LargeHulls, MatchTheOracleAgainstSmallOnes) {
  Random random(2);
  std::vector<Vec3d> cone = PrismPoints(1000, 0.5, 0);
  cone.push_back({0, 0.7, 0});
  for (const Solid& large : {Hull(RockPoints(random, 500)), Hull(RockPoints(random, 4000)),
                             Hull(PrismPoints(1000, 0.4, 0.5)), Hull(cone)}) {
    for (size_t i = 0; i < Cases(4); ++i) {
      JudgeAtThreeDepths(random, large,
                         random.Coin() ? Box(0.5, 0.2, 0.3) : Hull(RockPoints(random, 16)));
    }
  }
}

TEST(LargeHulls, MatchTheOracleAgainstEachOther) {
  Random random(3);
  const std::vector<Solid> middling = {Hull(RockPoints(random, 170)),
                                       Hull(PrismPoints(100, 0.4, 0.5))};
  for (size_t i = 0; i < Cases(1); ++i) {
    for (const Solid& a : middling) {
      for (const Solid& b : middling) JudgeAtThreeDepths(random, a, b);
    }
    const Solid larger = Hull(RockPoints(random, 2000));
    JudgeAtThreeDepths(random, larger, Hull(RockPoints(random, 600)));
  }
}

}  // namespace
}  // namespace hullwire::testing
