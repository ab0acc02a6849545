#include <gtest/gtest.h>

#include <cmath>
#include <limits>
#include <optional>
#include <string>
#include <vector>

#include "hullwire/core/query/collider.h"
#include "tests/unit/core/oracles/pair_batch.h"
#include "tests/unit/core/oracles/solids.h"

namespace hullwire::testing {
namespace {

// Four boxes in one place, for a test to spoil.
class Validation : public ::testing::Test {
 public:
  struct Request {
    std::vector<const Shape*> shapes;
    std::vector<uint32_t> shape_indices;
    std::vector<double> positions = std::vector<double>(12);
    std::vector<float> rotations = std::vector<float>(16, 1);
    std::optional<std::vector<uint32_t>> pairs;
    float margin = 0;
    std::vector<float> margins;
    std::optional<std::vector<double>> end_positions;
    std::vector<float> end_rotations;
    bool closest_approach = false;
    QueryLimits limits;
  };

  // Returns the error's message, and starts again from a good request.
  std::string Outcome(ErrorCode code = ErrorCode::kInvalidArgument) {
    CollideQuery query;
    query.bodies = {r.shapes, r.shape_indices, {r.positions, r.rotations}};
    if (r.pairs) query.pairs = *r.pairs;
    query.margin = r.margin;
    query.margins = r.margins;
    if (r.end_positions) query.end_poses = Poses{*r.end_positions, r.end_rotations};
    query.closest_approach = r.closest_approach;
    CollideResult result;
    result.hits.push_back(1);
    result.contacts.distances.push_back(1);
    const Status status = Collider({.limits = r.limits}).Collide(query, result);
    SetUp();
    if (status.ok()) return std::to_string(result.contacts.size()) + " contacts";
    EXPECT_EQ(status.error().code, code);
    EXPECT_TRUE(SameBits(result, {}));
    return status.error().message;
  }

  void SetUp() override {
    r = Request();
    r.shapes = {box.get()};
  }

  ShapePtr box = Box(1, 1, 1).shape;
  Request r;
};

TEST_F(Validation, NamesABadPosition) {
  r.positions.pop_back();
  EXPECT_EQ(Outcome(), "bodies.poses.positions has 11 numbers, which is not a multiple of 3");
  r.positions[11] = r.positions[4] = -NAN;
  EXPECT_EQ(Outcome(), "bodies.poses.positions[4] is NaN");
  r.positions[0] = -INFINITY;
  EXPECT_EQ(Outcome(), "bodies.poses.positions[0] is infinite");
  r.positions[11] = -2e15;
  EXPECT_EQ(Outcome(), "bodies.poses.positions[11] is -2e+15, beyond the limit of 1e+15");
  r.positions[0] = 1e15;
  r.positions[3] = -1e15;
  EXPECT_EQ(Outcome(), "1 contacts");
}

TEST_F(Validation, NamesABadRotation) {
  r.rotations.resize(12);
  EXPECT_EQ(Outcome(), "bodies.poses.rotations has 12 numbers; it needs none or 16, 4 per pose");
  r.rotations[15] = NAN;
  EXPECT_EQ(Outcome(), "bodies.poses.rotations[15] is NaN");
  r.rotations[2] = INFINITY;
  EXPECT_EQ(Outcome(), "bodies.poses.rotations[2] is infinite");
  r.rotations[8] = r.rotations[10] = 0;
  r.rotations[9] = r.rotations[11] = -0.0F;
  EXPECT_EQ(Outcome(),
            "bodies.poses.rotations[8] starts the quaternion of pose 2, which is all zeros");
  r.rotations.clear();
  EXPECT_EQ(Outcome(), "2 contacts");
}

TEST_F(Validation, TakesAQuaternionOfAnyLengthButZero) {
  using Limits = std::numeric_limits<float>;
  for (const float scale : {Limits::denorm_min(), Limits::min(), 1e-20F, 1e20F, Limits::max()}) {
    // A quarter turn about Z lays the long side along Y.
    PairBatch batch;
    batch.Add(Box(3, 1, 1).shape, {{0, 0, 0}, {0, 0, scale, scale}}, box,
              {{0, 3.5, 0}, {scale, 0, 0, 0}});
    const std::vector<ContactRow> rows =
        Rows(CollideEverywhere(batch.Query(Detail::kManifold)).contacts);
    ASSERT_EQ(rows.size(), 1) << scale;
    EXPECT_NEAR(rows[0].distance, -0.5, 1e-5) << scale;
    EXPECT_NEAR(rows[0].normal.y, 1, 1e-6) << scale;
  }
}

TEST_F(Validation, NamesABadShape) {
  r.shapes.push_back(nullptr);
  EXPECT_EQ(Outcome(), "bodies.shapes[1] is null");
  for (const size_t count : {0, 3}) {
    r.shapes.assign(count, box.get());
    EXPECT_EQ(Outcome(), "bodies.shapes has " + std::to_string(count) +
                             " entries, which do not repeat a whole number of times over 4 poses; "
                             "give bodies.shape_indices");
  }
  r.shape_indices = {0, 0, 0};
  EXPECT_EQ(Outcome(), "bodies.shape_indices has 3 entries; it needs none or 4, 1 per pose");
  r.shape_indices = {0, 0, 1, 0};
  EXPECT_EQ(Outcome(), "bodies.shape_indices[2] is 1, but the number of shapes is 1");
  r.shapes.clear();
  r.shape_indices = {0, 0, 0, 0};
  EXPECT_EQ(Outcome(), "bodies.shape_indices[0] is 0, but the number of shapes is 0");
}

TEST_F(Validation, NamesABadPair) {
  r.positions.resize(9);
  r.rotations.clear();
  EXPECT_EQ(Outcome(), "bodies.poses has 3 poses; without a list of pairs it needs an even number");
  r.pairs = {0, 1, 2};
  EXPECT_EQ(Outcome(), "pairs.bodies has 3 entries; it needs 2 per pair");
  r.pairs = {0, 1, 2, 4};
  EXPECT_EQ(Outcome(), "pairs.bodies[3] is 4, but the number of bodies is 4");
  r.pairs = {~0U, 1};
  EXPECT_EQ(Outcome(), "pairs.bodies[0] is 4294967295, but the number of bodies is 4");
}

TEST_F(Validation, TakesAnEmptyBatch) {
  r.pairs.emplace();
  EXPECT_EQ(Outcome(), "0 contacts");
  r.shapes.clear();
  r.positions.clear();
  r.rotations.clear();
  EXPECT_EQ(Outcome(), "0 contacts");
}

TEST_F(Validation, NamesABadMargin) {
  r.margin = -1;
  EXPECT_EQ(Outcome(), "margin is -1; it must be 0 or more");
  r.margin = NAN;
  EXPECT_EQ(Outcome(), "margin is NaN; it must be 0 or more");
  r.margin = 1;
  r.margins = {1, 1};
  EXPECT_EQ(Outcome(), "margin and margins are both set; give only one");
  r.pairs = {0, 1};
  r.margins = {1, 1};
  EXPECT_EQ(Outcome(), "margins has 2 entries; it needs none or 1, 1 per pair");
  r.margins = {0, -0.5};
  EXPECT_EQ(Outcome(), "margins[1] is -0.5; it must be 0 or more");
  r.margins = {NAN, 0};
  EXPECT_EQ(Outcome(), "margins[0] is NaN; it must be 0 or more");
  r.margins = {-0.0F, INFINITY};
  EXPECT_EQ(Outcome(), "2 contacts");
}

TEST_F(Validation, NamesABadEndPose) {
  r.closest_approach = true;
  EXPECT_EQ(Outcome(), "closest_approach is set, but there are no end_poses to move to");
  r.end_positions.emplace(9);
  EXPECT_EQ(Outcome(), "end_poses.positions has 9 numbers; it needs 12, 3 per body");
  r.end_positions.emplace(12)[7] = NAN;
  EXPECT_EQ(Outcome(), "end_poses.positions[7] is NaN");
  r.end_positions.emplace(12);
  r.end_rotations.assign(4, 1);
  EXPECT_EQ(Outcome(), "end_poses.rotations has 4 numbers; it needs none or 16, 4 per pose");
  r.end_positions.emplace(12);
  r.end_rotations.assign(16, INFINITY);
  EXPECT_EQ(Outcome(), "end_poses.rotations[0] is infinite");
  r.end_positions.emplace(12);
  r.end_rotations.assign(16, 0);
  EXPECT_EQ(Outcome(),
            "end_poses.rotations[0] starts the quaternion of pose 0, which is all zeros");
}

TEST_F(Validation, HoldsTheLimitsOnInputExactlyAndBeforeReadingIt) {
  constexpr ErrorCode kExhausted = ErrorCode::kResourceExhausted;
  r.limits = {.max_bodies = 4, .max_pairs = 2};
  EXPECT_EQ(Outcome(), "2 contacts");
  r.limits.max_bodies = 3;
  r.positions[0] = NAN;
  EXPECT_EQ(Outcome(kExhausted), "bodies.poses has 4 poses; the limit is 3");
  r.limits.max_pairs = 1;
  EXPECT_EQ(Outcome(kExhausted), "bodies.poses has 2 pairs; the limit is 1");
  r.limits.max_pairs = 2;
  r.pairs = {0, 1, 0, 2, 0, 9};
  EXPECT_EQ(Outcome(kExhausted), "pairs.bodies has 3 pairs; the limit is 2");
}

}  // namespace
}  // namespace hullwire::testing
