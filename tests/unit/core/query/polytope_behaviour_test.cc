// What a simulation relies on beyond each single answer. Every query runs on every instruction set.
#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <numbers>
#include <optional>
#include <utility>
#include <vector>

#include "tests/unit/core/oracles/convex_judge.h"
#include "tests/unit/core/oracles/placements.h"

namespace hullwire::testing {
namespace {

// One per pair, with its points measured from A's position.
std::vector<std::optional<ContactRow>> Answers(const std::vector<PlacedPair>& pairs, float margin,
                                               Detail detail = Detail::kManifold) {
  const PairBatch batch = BatchOf(pairs);
  CollideQuery query = batch.Query(detail);
  query.margin = margin;
  std::vector<std::optional<ContactRow>> answers(pairs.size());
  for (ContactRow row : Rows(CollideEverywhere(query).contacts)) {
    for (Vec3d& point : row.points) point = point - pairs[row.body_a / 2].pose_a.position;
    answers[row.body_a / 2] = row;
  }
  return answers;
}

std::vector<PlacedPair> AnyPairs(Random& random) {
  const std::vector<SolidFamily> families = PolytopeFamilies();
  std::vector<PlacedPair> pairs;
  for (const Placement& placement : AllPlacements()) {
    for (size_t i = 0; i < Cases(40); ++i) {
      const Solid a = random.Pick(families).make(random), b = random.Pick(families).make(random);
      pairs.push_back(placement.place(random, a, b));
    }
  }
  return pairs;
}

// Asks about `changed`, and judges each answer that undo(index, row) has restored as one about
// `pairs`. The change itself may have moved a pair by rounding(pair).
template <class Undo, class Rounding>
void ExpectTheSameContacts(const std::vector<PlacedPair>& pairs,
                           const std::vector<PlacedPair>& changed, Undo undo, Rounding rounding) {
  for (const float margin : {0.0F, INFINITY}) {
    const auto before = Answers(pairs, margin);
    auto after = Answers(changed, margin);
    size_t compared = 0;
    for (size_t i = 0; i < pairs.size(); ++i) {
      if (!before[i] && !after[i]) continue;
      const double distance = (before[i] ? before[i] : after[i])->distance;
      const double bound = 2 * pairs[i].Bound(distance) + rounding(pairs[i]);
      if (!before[i] || !after[i]) {
        EXPECT_GE(distance, margin - bound) << "only one hits in pair " << i;
        continue;
      }
      undo(i, *after[i]);
      EXPECT_TRUE(
          IsExactContact(*after[i], pairs[i].ExactA(), pairs[i].ExactB(), distance, bound, margin))
          << "pair " << i << ", margin " << margin;
      ++compared;
    }
    EXPECT_GT(compared, pairs.size() / 3);
  }
}

TEST(Polytopes, SwappedGiveTheMirroredContact) {
  Random random(1);
  const std::vector<PlacedPair> pairs = AnyPairs(random);
  std::vector<PlacedPair> swapped = pairs;
  for (PlacedPair& pair : swapped) pair = pair.Swapped();
  const auto mirror = [&](size_t i, ContactRow& row) {
    const Vec3d b_from_a = pairs[i].pose_b.position - pairs[i].pose_a.position;
    for (size_t k = 0; k < row.points.size(); ++k) {
      row.points[k] = b_from_a + row.points[k] + row.normal * row.separations[k];
    }
    row.normal = -row.normal;
  };
  ExpectTheSameContacts(pairs, swapped, mirror, [](const PlacedPair&) { return 0.0; });
}

TEST(Polytopes, MovedTogetherCarryTheirContactAlongEvenMillionsOfMetres) {
  Random random(2);
  const std::vector<PlacedPair> pairs = AnyPairs(random);
  std::vector<PlacedPair> moved = pairs;
  std::vector<Pose> motions;
  for (PlacedPair& pair : moved) {
    const Pose& motion = motions.emplace_back(random.PoseWithin(random.Coin() ? 1 : 6e6));
    pair = {pair.a, Compose(motion, pair.pose_a), pair.b, Compose(motion, pair.pose_b)};
  }
  const auto turn_back = [&](size_t i, ContactRow& row) {
    const Matrix3<double> turn = ToTransform(motions[i]).rotation;
    for (Vec3d& point : row.points) point = RotateBack(turn, point);
    row.normal = RotateBack(turn, row.normal);
  };
  // Of each rotation to floats, and of each position to doubles.
  ExpectTheSameContacts(pairs, moved, turn_back, [](const PlacedPair& pair) {
    return 0x1p-23 * (pair.a.shape->summary().reach + pair.b.shape->summary().reach) + 0x1p-29;
  });
}

TEST(Polytopes, PartWhenBMovesOutAlongTheNormalAndNoSooner) {
  Random random(3);
  const std::vector<PlacedPair> pairs = AnyPairs(random);
  const auto answers = Answers(pairs, 0);
  std::vector<PlacedPair> moved;
  std::vector<uint8_t> expected;
  for (size_t i = 0; i < pairs.size(); ++i) {
    if (!answers[i]) continue;
    const double depth = -answers[i]->distance, bound = pairs[i].Bound(depth);
    for (const double way : {depth + 3 * bound, depth - 3 * bound}) {
      if (way < 0) continue;
      moved.push_back(pairs[i]);
      moved.back().pose_b.position = pairs[i].pose_b.position + answers[i]->normal * way;
      expected.push_back(way < depth ? 1 : 0);
    }
  }
  ASSERT_GT(moved.size(), pairs.size() / 2);
  const CollideResult result = CollideEverywhere(BatchOf(moved).Query(Detail::kFlags));
  ASSERT_EQ(result.hits.size(), moved.size());
  for (size_t i = 0; i < moved.size(); ++i) EXPECT_EQ(result.hits[i], expected[i]) << i;
}

// A feature, as the faces that hold it.
using Feature = std::vector<uint32_t>;

// Empty if a face is too near to tell.
Feature FeatureAt(const Polyhedron& hull, const Vec3d& point) {
  Feature faces;
  for (uint32_t face = 0; face < hull.face_count(); ++face) {
    const double depth = hull.Offset(face) - Dot(hull.normal(face), point);
    if (depth < 1e-5) faces.push_back(face);
    if (depth >= 1e-5 && depth < 1e-3) return {};
  }
  return faces;
}

// A vertex on a face or two crossing edges; nothing where a point is between such cases.
std::optional<std::pair<Feature, Feature>> Touching(const PlacedPair& pair, const ContactRow& row,
                                                    size_t index) {
  const Vec3d on_a = RotateBack(ToTransform(pair.pose_a).rotation, row.points[index]);
  const Vec3d partner = row.points[index] + row.normal * row.separations[index];
  const Vec3d on_b = RotateBack(ToTransform(pair.pose_b).rotation,
                                partner - (pair.pose_b.position - pair.pose_a.position));
  Feature of_a = FeatureAt(*pair.a.shape->polyhedron(), on_a);
  Feature of_b = FeatureAt(*pair.b.shape->polyhedron(), on_b);
  const size_t fewer = std::min(of_a.size(), of_b.size()),
               more = std::max(of_a.size(), of_b.size());
  if (!(fewer == 1 && more >= 3) && !(fewer == 2 && more == 2)) return std::nullopt;
  return std::pair{std::move(of_a), std::move(of_b)};
}

TEST(Polytopes, KeepAPointsIdWhileTheSameFeaturesTouch) {
  Random random(4);
  const std::vector<Solid> solids = {Box(0.5, 0.3, 0.4), Hull(RockPoints(random, 10)),
                                     Hull(PrismPoints(7, 0.5, 0.3))};
  for (size_t pairing = 0; pairing < solids.size() * solids.size(); ++pairing) {
    // Each walk rocks the two about one touching pose, in and out of contact.
    std::vector<PlacedPair> pairs;
    for (size_t walk = 0; walk < Cases(10); ++walk) {
      PlacedPair pair =
          PlaceAnyhow(random, solids[pairing / solids.size()], solids[pairing % solids.size()]);
      if (random.Coin())
        pair.pose_b.rotation =
            Compose(pair.pose_a, {{0, 0, 0}, Turn({0, 1, 0}, random.Uniform(0, 6))}).rotation;
      for (int step = 0; step < 10; ++step) {
        pair.pose_b = Compose(pair.pose_b, {random.InCube(0.01), Turn(random.Direction(), 0.01)});
        pair = AtDistance(pair, random.Uniform(-0.03, 0.01));
        pairs.push_back(pair);
      }
    }
    std::map<std::pair<Feature, Feature>, uint32_t> ids;
    std::map<uint32_t, std::pair<Feature, Feature>> owners;
    size_t points = 0;
    for (const auto& [margin, detail] : {std::pair{0.0F, Detail::kManifold},
                                         {0.0F, Detail::kPolygon},
                                         {0.05F, Detail::kManifold}}) {
      const auto answers = Answers(pairs, margin, detail);
      for (size_t i = 0; i < pairs.size(); ++i) {
        for (size_t k = 0; answers[i] && k < answers[i]->ids.size(); ++k) {
          const auto features = Touching(pairs[i], *answers[i], k);
          if (!features) continue;
          const uint32_t id = answers[i]->ids[k];
          ASSERT_EQ(ids.emplace(*features, id).first->second, id)
              << "pairing " << pairing << ", pair " << i << ", margin " << margin;
          ASSERT_EQ(owners.emplace(id, *features).first->second, *features)
              << "pairing " << pairing << ", pair " << i;
          ++points;
        }
      }
    }
    EXPECT_GT(points, 3 * ids.size());
  }
}

// Rests a unit cube at `upper` on another, as boxes and as hulls, either way round, anywhere, and
// tilted by a hair.
void ExpectPointCounts(const Pose& upper, size_t in_manifold, size_t in_polygon) {
  Random random(5);
  const Solid box = Box(0.5, 0.5, 0.5);
  const std::vector<Solid> cubes = {box, Hull(box.exact.vertices)};
  std::vector<PlacedPair> pairs;
  for (size_t i = 0; i < Cases(200); ++i) {
    const Pose lower = random.Coin() ? Pose{} : random.PoseWithin(1000);
    const Pose tilt{{0, 0, 0},
                    Turn(random.Direction(), random.Coin() ? 0 : random.Scale(1e-8, 1e-3))};
    const PlacedPair pair{random.Pick(cubes), lower, random.Pick(cubes),
                          Compose(lower, Compose(upper, tilt))};
    pairs.push_back(random.Coin() ? pair : pair.Swapped());
  }
  for (const float margin : {0.0F, 0.02F}) {
    for (const auto& [detail, count] : {std::pair{Detail::kDeepest, size_t{1}},
                                        {Detail::kManifold, in_manifold},
                                        {Detail::kPolygon, in_polygon}}) {
      const auto answers = Answers(pairs, margin, detail);
      for (size_t i = 0; i < pairs.size(); ++i) {
        ASSERT_EQ(answers[i] ? answers[i]->points.size() : 0, count)
            << "pair " << i << ", margin " << margin << ", detail " << static_cast<int>(detail);
      }
    }
  }
}

TEST(Polytopes, StackedBoxesGetFourPoints) { ExpectPointCounts({{0.1, 0.99, -0.2}}, 4, 4); }

TEST(Polytopes, ABoxTurnedOnItsTwinGetsAnOctagon) {
  ExpectPointCounts({{0, 0.99, 0}, Turn({0, 1, 0}, std::numbers::pi / 4)}, 4, 8);
}

TEST(Polytopes, AnEdgeLyingOnAFaceGetsTwoPoints) {
  ExpectPointCounts({{0.1, 0.49 + std::sqrt(0.5), 0.2}, Turn({1, 0, 0}, std::numbers::pi / 4)}, 2,
                    2);
}

}  // namespace
}  // namespace hullwire::testing
