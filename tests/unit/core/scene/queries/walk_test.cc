// Capsules walk at random, and every move is judged against the level's bare triangles.
#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <iomanip>
#include <vector>

#include "hullwire/core/shapes/surface/surface.h"
#include "tests/unit/core/oracles/pair_batch.h"
#include "tests/unit/core/scene/queries/levels.h"
#include "tests/unit/core/scene/queries/queried_scene.h"

namespace hullwire::testing {
namespace {

constexpr double kRadius = 0.3125, kHalfHeight = 0.5625, kSkin = 0.01F;
constexpr double kLeastGap = kSkin * 0.995;
constexpr Vec3d kAxis{0, kHalfHeight, 0};
constexpr size_t kWalkers = 100;

Vec3d Level(const Vec3d& v) { return {v.x, 0, v.z}; }

// All that the capsule passes through on a level way, if it may also be lower or higher.
ExactConvex Passage(const Vec3d& from, const Vec3d& way, double lower = 0, double higher = 0) {
  const Vec3d bottom = from - kAxis - Vec3d{0, lower, 0}, top = from + kAxis + Vec3d{0, higher, 0};
  if (LengthSquared(way) == 0) return ExactConvex::Capsule(bottom, top, kRadius);
  return {{bottom, top, top + way, bottom + way},
          {{0, 1}, {1, 2}, {2, 3}, {3, 0}},
          {Cross(kAxis, way)},
          std::nullopt,
          kRadius};
}

double Cosine(const Corners& corners) {
  const Vec3d face = Cross(corners[1] - corners[0], corners[2] - corners[0]);
  return LengthSquared(face) > 0 ? std::abs(face.y) / Length(face) : 0;
}

struct Tally {
  size_t free = 0, over_ground = 0, walled = 0, climbed = 0, grounded = 0;
};

class WalkTest : public QueriesTest {
 protected:
  void Load(const MeshDefinition& mesh, float step_height) {
    const Body level[] = {{1, MustCook(mesh), {}, BodyType::kStatic}};
    Step({.put = level});
    level_ = level[0].shape;
    oracle_.emplace(mesh);
    step_height_ = step_height;
  }

  void Move(std::span<const double> starts, std::span<const float> ways) {
    const Shape* const shapes[] = {capsule_.get()};
    const Slides slides{
        .bodies = {shapes, {}, {starts, {}}}, .displacements = ways, .step_height = step_height_};
    ASSERT_TRUE(Ask(slides, collider_).ok());
  }

  // Somewhere free, a little above gentle ground.
  Vec3d AnyStart() {
    for (;;) {
      const Corners& corners = random_.Pick(oracle_->triangles());
      const Vec3d centre = (corners[0] + corners[1] + corners[2]) / 3;
      const Vec3d start = centre + kAxis + Vec3d{0, kRadius + 0.1, 0};
      uint64_t work = 0;
      if (Cosine(corners) > 0.9 && oracle_->Within(Passage(start, {}), kSkin).empty() &&
          !(level_->summary().solid && level_->surface()->Encloses(start, work))) {
        return start;
      }
    }
  }

  // A short move has no room to go round anything. A long one goes by way of its contacts, between
  // which it may also go up and on, or on and down.
  void ExpectCrossesNothing(const Vec3d& start, const Vec3d& end, std::span<const ContactRow> met) {
    EXPECT_TRUE(oracle_->Within(Passage(end, {}), kLeastGap).empty());
    if (!oracle_->Crosses(start, end)) return;
    ASSERT_FALSE(met.empty() || Length(end - start) < 2 * kRadius);
    const auto is_open = [&](const Vec3d& from, const Vec3d& to) {
      const Vec3d corner = from.y > to.y ? Vec3d{to.x, from.y, to.z} : Vec3d{from.x, to.y, from.z};
      return !oracle_->Crosses(from, to) ||
             (!oracle_->Crosses(from, corner) && !oracle_->Crosses(corner, to));
    };
    std::vector<Vec3d> reached{start};
    const auto go_to = [&](std::vector<Vec3d> places) {
      std::erase_if(places, [&](const Vec3d& to) {
        return std::ranges::none_of(reached, [&](const Vec3d& from) { return is_open(from, to); });
      });
      reached = places;
    };
    for (const ContactRow& row : met) {
      // A contact on the capsule's side does not say how high that was.
      const Vec3d on_axis = row.points[0] - row.normal * kRadius;
      std::vector<Vec3d> centres;
      if (row.normal.y < 1e-6) centres.push_back(on_axis + kAxis);
      if (row.normal.y > -1e-6) centres.push_back(on_axis - kAxis);
      if (centres.size() == 2) centres.push_back(on_axis);
      go_to(centres);
    }
    go_to({end});
    EXPECT_FALSE(reached.empty());
  }

  void ExpectDoesNotStick(const Vec3d& start, const Vec3d& way, const Vec3d& end, bool was_grounded,
                          bool is_blocked) {
    const Vec3d level = Level(way);
    if (way.y == 0 && oracle_->Within(Passage(start, level), kSkin * 0.998).empty()) {
      ++tally_.free;
      EXPECT_FALSE(is_blocked);
      EXPECT_EQ(end, start + way);
      return;
    }
    if (!was_grounded) return;
    const double rise = Length(level) + 2 * kSkin;
    const std::vector<uint32_t> near = oracle_->Within(
        Passage(start, level, std::max(-way.y, 0.0), std::max(way.y, 0.0) + rise), 2 * kSkin);
    // An edge with nothing below it may be a ledge or a roof.
    const bool is_open = std::ranges::all_of(near, [&](uint32_t index) {
      const Corners& corners = oracle_->triangles()[index];
      const Vec3d face = Normalized(Cross(corners[1] - corners[0], corners[2] - corners[0]));
      const double above = Dot(face, start - kAxis - corners[0]) * (face.y < 0 ? -1 : 1);
      return Cosine(corners) > 0.75 && above > kRadius - step_height_ / 2;
    });
    if (!is_open) return;
    ++tally_.over_ground;
    EXPECT_LT(Length(Level(end - start) - level), 1e-9);
  }

  void ExpectRealContacts(std::span<const ContactRow> met) {
    for (const ContactRow& row : met) {
      const auto& [a, b, c] = oracle_->triangles()[row.part_b];
      EXPECT_LT(SignedDistance(ExactConvex::Triangle(a, b, c), row.points[0]), 1.01 * kSkin);
      EXPECT_GE(row.distance, kLeastGap);
      EXPECT_LT(row.distance, 1.01 * kSkin);
      tally_.walled += std::abs(row.normal.y) < 0.1 ? 1 : 0;
    }
  }

  void ExpectGround(const Vec3d& end, bool is_grounded) {
    tally_.grounded += is_grounded ? 1 : 0;
    const std::vector<uint32_t> near = oracle_->Within(Passage(end, {}), 2 * kSkin);
    EXPECT_TRUE(!is_grounded || !near.empty());
    if (is_grounded) return;
    for (const uint32_t index : near) {
      const auto& [a, b, c] = oracle_->triangles()[index];
      const double cosine = Separate(ExactConvex::Triangle(a, b, c), Passage(end, {})).normal.y;
      EXPECT_FALSE(cosine > 0.71 && std::abs(cosine - Cosine({a, b, c})) < 1e-13);
    }
  }

  void Walk(size_t moves) {
    std::vector<double> starts(3 * kWalkers, -INFINITY), headings(kWalkers);
    std::vector<float> ways(3 * kWalkers);
    std::vector<uint8_t> was_grounded(kWalkers);
    const auto of = [](const auto& numbers, size_t i) {
      return Vec3d{numbers[3 * i], numbers[3 * i + 1], numbers[3 * i + 2]};
    };
    for (size_t round = 0; round < moves / kWalkers && !HasFailure(); ++round) {
      for (size_t i = 0; i < kWalkers; ++i) {
        // Some levels have open edges.
        if (starts[3 * i + 1] < level_->summary().bounds_min.y - 2) {
          const Vec3d start = AnyStart();
          for (int axis = 0; axis < 3; ++axis) starts[3 * i + axis] = start[axis];
          was_grounded[i] = 0;
        }
        headings[i] += random_.Below(12) == 0 ? random_.Uniform(-3, 3) : random_.Uniform(-0.1, 0.1);
        const double length =
            random_.Below(20) == 0 ? random_.Scale(1, 8) : random_.Scale(0.01, 0.6);
        const size_t gait = random_.Below(16);
        ways[3 * i] = static_cast<float>(length * std::cos(headings[i]));
        ways[3 * i + 1] = static_cast<float>(gait == 0  ? 0.3
                                             : gait < 6 ? 0
                                                        : -random_.Scale(0.01, 0.5));
        ways[3 * i + 2] = static_cast<float>(length * std::sin(headings[i]));
      }
      Move(starts, ways);
      const std::vector<ContactRow> rows = Rows(slide_ends_.contacts);
      for (uint32_t i = 0; i < kWalkers && !HasFailure(); ++i) {
        const Vec3d start = of(starts, i), way = of(ways, i), end = of(slide_ends_.positions, i);
        const auto met = std::ranges::equal_range(rows, i, {}, &ContactRow::body_a);
        ExpectCrossesNothing(start, end, met);
        ExpectDoesNotStick(start, way, end, was_grounded[i] != 0, slide_ends_.blocked[i] != 0);
        ExpectRealContacts(met);
        ExpectGround(end, slide_ends_.grounded[i] != 0);
        EXPECT_LE(Length(Level(end - start)), Length(way) + 1e-9);
        tally_.climbed += end.y > start.y + std::max(way.y, 0.0) + 0.05 ? 1 : 0;
        if (HasFailure()) {
          ADD_FAILURE() << std::setprecision(17) << "round " << round << ": from " << start.x
                        << ", " << start.y << ", " << start.z << " by " << way.x << ", " << way.y
                        << ", " << way.z << " to " << end.x << ", " << end.y << ", " << end.z;
        }
      }
      starts.assign(slide_ends_.positions.begin(), slide_ends_.positions.end());
      was_grounded.assign(slide_ends_.grounded.begin(), slide_ends_.grounded.end());
    }
    if (HasFailure()) return;
    EXPECT_GT(tally_.free, moves / 20);
    EXPECT_GT(tally_.over_ground, moves / 20);
    EXPECT_GT(tally_.walled, moves / 50);
    EXPECT_GT(tally_.climbed, moves / 200);
    EXPECT_GT(tally_.grounded, moves / 3);
  }

  const ShapePtr capsule_ = Capsule(kRadius, kHalfHeight).shape;
  ShapePtr level_;
  std::optional<LevelOracle> oracle_;
  float step_height_ = 0;
  Tally tally_;
};

TEST_F(WalkTest, ACapsuleNeitherSticksInAGeneratedLevelNorLeavesIt) {
  Load(GeneratedLevel(random_), 0.3F);
  Walk(Cases(30'000));
}

TEST_F(WalkTest, ACapsuleNeitherSticksInThePublicDungeonNorLeavesIt) {
  const std::optional<MeshDefinition> dungeon = PublicLevel("recast_levels/dungeon.obj");
  if (!dungeon) GTEST_SKIP() << "the public meshes are absent";
  Load(*dungeon, 0.4F);
  Walk(Cases(100'000));
}

TEST_F(WalkTest, ACapsuleClimbsThePublicStairsAndNeitherSticksNorLeaves) {
  std::optional<MeshDefinition> stairs = PublicLevel("box3d_levels/stairs.obj");
  if (!stairs) GTEST_SKIP() << "the public meshes are absent";
  AddSheet(*stairs, {-4, 0, -3}, {7, 0, 0}, {0, 0, 6}, 4);
  for (const double side : {0, 1}) {
    AddSheet(*stairs, {7 * side - 4, 0, -3}, {0, 9, 0}, {0, 0, 6});
    AddSheet(*stairs, {-4, 0, 6 * side - 3}, {0, 9, 0}, {7, 0, 0});
  }
  Load(*stairs, 0.42F);
  std::vector<double> at{-3, kRadius + kHalfHeight + kSkin, 0.2};
  for (int move = 0; move < 80; ++move) {
    Move(at, std::vector<float>{0.05F, -0.1F, 0});
    at.assign(slide_ends_.positions.begin(), slide_ends_.positions.end());
    EXPECT_EQ(slide_ends_.grounded[0], 1) << move;
  }
  EXPECT_NEAR(at[0], 1, 1e-6);
  EXPECT_NEAR(at[1], 1.912575 + kRadius + kHalfHeight + kSkin, 1e-4);
  Walk(Cases(100'000));
}

}  // namespace
}  // namespace hullwire::testing
