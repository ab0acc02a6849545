// Every kind against every kind, on seeded motions.
#include <gtest/gtest.h>

#include <limits>
#include <numbers>
#include <string>
#include <tuple>

#include "tests/unit/core/query/sweep/sweep_judge.h"

namespace hullwire::testing {
namespace {

enum class Turning { kNeither, kA, kB, kBoth, kTogether };

Quat Turned(const Quat& turn, const Quat& start) {
  return Compose({{0, 0, 0}, turn}, {{0, 0, 0}, start}).rotation;
}

Quat AnyTurn(Random& random) {
  return Turn(random.Direction(),
              random.Below(4) == 0 ? random.Scale(1e-6, 1) : random.Uniform(0, std::numbers::pi));
}

// A point of one of its pieces, in its own frame.
Vec3d AnyPoint(Random& random, const SweptShape& shape) {
  const std::vector<Vec3d>& vertices = random.Pick(shape.pieces).exact.vertices;
  return (random.Pick(vertices) + random.Pick(vertices)) * 0.5;
}

class SweepTable : public ::testing::TestWithParam<std::tuple<SweptKind, SweptKind>> {
 protected:
  uint64_t Salt(uint64_t salt) const {
    for (const char letter : std::get<0>(GetParam()).name + std::get<1>(GetParam()).name) {
      salt = salt * 31 + letter;
    }
    return salt;
  }

  // At some moment a point of B passes one of A at the distance `aside`.
  SweptPair AnyPair(Random& random, Turning turning, double aside) const {
    const Vec3d place = random.InCube(random.Coin() ? 1 : 1e6);
    const Vec3d travel_a = random.InCube(random.Coin() ? 0 : 2);
    SweptPair pair{
        Sliding(std::get<0>(GetParam()).make(random), {place, random.Rotation()}, travel_a),
        Sliding(
            std::get<1>(GetParam()).make(random), {place, random.Rotation()},
            travel_a + random.Direction() * random.Scale(turning == Turning::kNeither ? 3 : 1, 8))};
    const Quat turn = AnyTurn(random);
    PoseChange &of_a = pair.a.change, &of_b = pair.b.change;
    if (turning != Turning::kNeither && turning != Turning::kB) {
      of_a.end.rotation = Turned(turn, of_a.start.rotation);
    }
    if (turning != Turning::kNeither && turning != Turning::kA) {
      of_b.end.rotation =
          Turned(turning == Turning::kTogether ? turn : AnyTurn(random), of_b.start.rotation);
    }
    const double moment = random.Uniform(0.5, 1);
    const Vec3d shift = Apply(pair.a.At(moment, place), AnyPoint(random, pair.a.shape)) -
                        Apply(pair.b.At(moment, place), AnyPoint(random, pair.b.shape)) +
                        random.Direction() * aside;
    of_b.start.position = of_b.start.position + shift;
    of_b.end.position = of_b.end.position + shift;
    return pair;
  }

  // The judge knows no insides, so a pair that gets below a height field is drawn again.
  SweptPair PairInTheOpen(Random& random, Turning turning, double aside) const {
    for (;;) {
      SweptPair pair = AnyPair(random, turning, aside);
      if (!pair.a.shape.covers && !pair.b.shape.covers) return pair;
      const SweepAnswer touch = Sweep(pair, 0, Detail::kDeepest);
      if (!touch.hit || touch.rows.at(0).distance > -pair.Bound(0)) return pair;
    }
  }

  // The oracle for a cylinder is slow.
  size_t CaseCount(size_t usual) const {
    const bool round =
        std::get<0>(GetParam()).name == "cylinder" || std::get<1>(GetParam()).name == "cylinder";
    return Cases(round ? usual / 2 : usual);
  }

  void JudgeFirstHits(uint64_t salt, bool turns) const {
    Random random(Salt(salt));
    size_t hits_on_the_way = 0;
    for (size_t i = 0; i < CaseCount(8) || (hits_on_the_way < 2 && i < 100); ++i) {
      SCOPED_TRACE("case " + std::to_string(i));
      const Turning turning = turns ? static_cast<Turning>(1 + i % 4) : Turning::kNeither;
      const SweptPair pair = PairInTheOpen(random, turning, random.Scale(0.02, 1));
      const float margin = random.Coin() ? 0 : static_cast<float>(random.Scale(0.01, 0.5));
      hits_on_the_way += JudgeFirstHit(pair, margin).fraction > 0 ? 1 : 0;
      if (HasFailure()) return;
    }
    EXPECT_GE(hits_on_the_way, 2);
  }
};

TEST_P(SweepTable, StraightMotionHitsFirstWhereTheOracleDoes) { JudgeFirstHits(1, false); }

TEST_P(SweepTable, TurningMotionHitsFirstWhereTheOracleDoes) { JudgeFirstHits(2, true); }

TEST_P(SweepTable, NoMomentIsCloserThanTheClosestApproach) {
  Random random(Salt(3));
  size_t clear_passes = 0;
  for (size_t i = 0; i < CaseCount(5) || (clear_passes < 2 && i < 100); ++i) {
    SCOPED_TRACE("case " + std::to_string(i));
    const Turning turning =
        i % 2 == 0 ? Turning::kNeither : static_cast<Turning>(1 + random.Below(4));
    const SweptPair pair = PairInTheOpen(random, turning, random.Scale(0.5, 5));
    const SweepAnswer answer = JudgeClosestApproach(
        pair, random.Below(3) == 0 ? 1 : std::numeric_limits<float>::infinity());
    clear_passes += answer.hit && answer.rows.at(0).distance > 0 ? 1 : 0;
    if (HasFailure()) return;
  }
  EXPECT_GE(clear_passes, 2);
}

INSTANTIATE_TEST_SUITE_P(Kinds, SweepTable,
                         ::testing::Combine(::testing::ValuesIn(SweptKinds()),
                                            ::testing::ValuesIn(SweptKinds())),
                         [](const auto& cell) {
                           return std::get<0>(cell.param).name + "_" + std::get<1>(cell.param).name;
                         });

}  // namespace
}  // namespace hullwire::testing
