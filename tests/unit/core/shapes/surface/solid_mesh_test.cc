// What is inside a solid mesh, and which way its triangles face.
#include <gtest/gtest.h>

#include <array>
#include <cmath>
#include <set>
#include <vector>

#include "tests/unit/core/shapes/cooked_parts.h"
#include "tests/unit/core/shapes/surface/soups.h"

namespace hullwire::testing::soups {
namespace {

std::vector<Triangle> AsTriangles(const Soup& soup) {
  std::vector<Triangle> triangles;
  for (const auto& [a, b, c] : soup) {
    triangles.push_back({{Cast<float>(a), Cast<float>(b), Cast<float>(c)}, 0});
  }
  return triangles;
}

// `outward` is the mesh as it should be wound. Most points are in line with one of its vertices or
// edges along each axis, so that whichever ray is cast meets one.
void ExpectSolidLike(const Shape& shape, const Soup& outward, Random& random) {
  ASSERT_TRUE(shape.summary().solid);
  const std::vector<Triangle> truth = AsTriangles(outward);
  for (const Triangle& triangle : TrianglesOf(shape)) {
    ASSERT_GT(Dot(AreaNormal(triangle), AreaNormal(truth[triangle.part])), 0) << triangle.part;
  }
  for (int round = 0; round < 100; ++round) {
    const Triangle& aim = random.Pick(truth);
    Vec3d point = (Cast<double>(aim.corners[0]) + Cast<double>(aim.corners[random.Below(3)])) / 2;
    point[round % 3] += random.Uniform(-1, 1);
    if (round % 4 == 0) point = point + random.InCube(0.5);
    // A point on the surface may count either way.
    const bool inside = WindingNumber(truth, point + Vec3d{1e-9, 2e-9, 3e-9}) > 0.5;
    bool clear = true;
    for (int ray = 0; ray < 6 && clear; ++ray) {
      Vec3d near = point + random.InCube(1e-10);
      near[ray / 2] += ray % 2 == 0 ? 1e-7 : -1e-7;
      clear = (WindingNumber(truth, near) > 0.5) == inside;
    }
    ASSERT_TRUE(!clear || Inside(shape, point) == inside);
  }
}

void ExpectAnyWindingWorks(const Soup& outward, Random& random) {
  for (const Soup& soup : {outward, Inverted(outward), WoundAtRandom(outward, random)}) {
    ExpectSolidLike(*MustCook(Define(soup)), outward, random);
  }
}

TEST(SolidMesh, AgreesWithTheWindingNumber) {
  Random random(1);
  for (size_t round = 0; round < Cases(6); ++round) {
    Soup soup;
    for (size_t body = 0; body <= round % 3; ++body) {
      soup = Joined({soup, Moved(LumpyTorus(random, 8), random.PoseWithin(0.5))});
    }
    ExpectAnyWindingWorks(soup, random);
  }
}

TEST(SolidMesh, CountsRaysThroughEdgesAndVerticesOnce) {
  Soup octahedron;
  for (int i = 0; i < 8; ++i) {
    octahedron.push_back({Vec3d{i & 1 ? 4.0 : -4.0, 0, 0}, Vec3d{0, i & 2 ? 4.0 : -4.0, 0},
                          Vec3d{0, 0, i & 4 ? 4.0 : -4.0}});
  }
  const ShapePtr shape = MustCook(Define(octahedron));
  for (const double nudge : {0.0, 5e-324, -1e-200, 1e-50, 1e-17, -3e-16}) {
    for (int i = 0; i < 9 * 9 * 9; ++i) {
      const int x = i % 9 - 4, y = i / 9 % 9 - 4, z = i / 81 - 4;
      const int distance = std::abs(x) + std::abs(y) + std::abs(z);
      if (distance == 4) continue;
      ASSERT_EQ(Inside(*shape, {x + nudge, y - nudge, z + 2 * nudge}), distance < 4) << i;
    }
  }
}

TEST(SolidMesh, TellsCavitiesFromBodiesHoweverTheyAreWound) {
  Random random(2);
  const Soup nested = Joined({Cube(2), Inverted(Cube(1.5)), Cube(1), Inverted(Cube(0.5))});
  const Soup twins =
      Joined({Cube(2), Inverted(Block({-1, -1, -1}, {-0.2, 1, 1})),
              Inverted(Block({0.2, -1, -1}, {1, 1, 1})), Block({3, 0, 0}, {4, 1, 1})});
  const Soup thin_wall = Joined({Cube(1), Inverted(Cube(0.9999))});
  const Soup flush = Joined({Cube(1), Block({-0.5, -0.5, 0}, {0.5, 0.5, 1})});
  const Soup poking_out = Joined({Cube(1), Block({-0.1, -0.1, -0.9}, {0.1, 0.1, 1.01})});
  const Soup torus = LumpyTorus(random, 12);
  const Soup in_the_hole = Joined({torus, Cube(0.1)});
  // Each of its corners is in the tube, but it spans the hole.
  const Soup bridge = Joined({torus, Block({-1, -0.02, -0.02}, {1, 0.02, 0.02})});
  for (const Soup& soup : {nested, twins, thin_wall, flush, poking_out, in_the_hole, bridge}) {
    ExpectAnyWindingWorks(soup, random);
    ExpectAnyWindingWorks(Moved(soup, random.PoseWithin(3)), random);
  }
  EXPECT_DOUBLE_EQ(MustCook(Define(WoundAtRandom(nested, random)))->summary().volume,
                   64 - 27 + 8 - 1);
}

TEST(SolidMesh, JoinsOverlappingBodiesThatShareEdges) {
  Random random(3);
  for (size_t round = 0; round < Cases(100); ++round) {
    // All start at one corner, so none is clear of another's walls.
    Soup soup;
    std::vector<Vec3d> highs(2 + random.Below(2));
    for (Vec3d& high : highs) {
      high = {1.0 + random.Below(2), 1.0 + random.Below(2), 1.0 + random.Below(2)};
      soup = Joined({soup, Block({0, 0, 0}, high)});
    }
    const Pose pose = random.Coin() ? random.PoseWithin(2) : Pose{};
    const ShapePtr shape = MustCook(Define(Moved(random.Coin() ? soup : Inverted(soup), pose)));
    for (int probe = 0; probe < 50; ++probe) {
      const Vec3d point =
          Vec3d{0.5 + random.Below(2), 0.5 + random.Below(2), 0.5 + random.Below(2)} +
          random.InCube(0.49);
      const bool inside =
          std::ranges::any_of(highs, [&](const Vec3d& high) { return Min(point, high) == point; });
      ASSERT_EQ(Inside(*shape, Apply(ToTransform(pose), point)), inside) << round;
    }
  }
}

// Unit cubes in a grid meet at edges and corners, and enclose cavities, in every way there is.
class Voxels {
 public:
  static constexpr int kSide = 5;

  explicit Voxels(Random& random) {
    const double share = random.Uniform(0.2, 0.95);
    for (int index = 0; index < kSide * kSide * kSide; ++index) {
      if (index == 0 || random.Uniform(0, 1) < share) filled_.insert(Key(Low(index)));
    }
  }

  static Vec3d Low(int index) {
    return Cast<double>(Vector3<int>{index % kSide, index / kSide % kSide, index / kSide / kSide});
  }
  bool Has(const Vec3d& point) const { return filled_.contains(Key(point)); }
  size_t count() const { return filled_.size(); }

  Soup Faces(bool inner_walls, bool mixed_diagonals, Random& random) const {
    Soup soup;
    for (const auto& [x, y, z] : filled_) {
      for (int face = 0; face < 6; ++face) {
        Vec3d beyond{x, y, z};
        beyond[face / 2] += face % 2 == 0 ? -1 : 1;
        if (!inner_walls && Has(beyond)) continue;
        AddQuad(soup, BoxFace({x, y, z}, {x + 1, y + 1, z + 1}, face),
                mixed_diagonals && random.Coin());
      }
    }
    return soup;
  }

 private:
  static std::array<double, 3> Key(const Vec3d& point) {
    return {std::floor(point.x), std::floor(point.y), std::floor(point.z)};
  }

  std::set<std::array<double, 3>> filled_;
};

TEST(SolidMesh, FindsTheInsideOfBodiesThatShareEdgesAndWalls) {
  Random random(4);
  for (size_t round = 0; round < Cases(320); ++round) {
    SCOPED_TRACE(round);
    const Voxels voxels(random);
    const Soup outward = voxels.Faces((round & 1) != 0, (round & 2) != 0, random);
    const Pose pose = (round & 4) != 0 ? random.PoseWithin(3) : Pose{};
    const Soup placed = Moved(outward, pose);
    const ShapePtr shape =
        MustCook(Define((round & 8) != 0 ? WoundAtRandom(placed, random) : placed));
    ASSERT_TRUE(shape->summary().solid);
    ASSERT_NEAR(shape->summary().volume, voxels.count(), 1e-3);
    for (int index = 0; index < 125; ++index) {
      const Vec3d centre = Voxels::Low(index) + Vec3d{0.5, 0.5, 0.5};
      ASSERT_EQ(Inside(*shape, Apply(ToTransform(pose), centre)), voxels.Has(centre));
    }
    for (const Triangle& triangle : TrianglesOf(*shape)) {
      const Vec3d behind = CentreOfCorners(triangle) - AreaNormal(triangle) * 0.1;
      ASSERT_TRUE(voxels.Has(Apply(Inverse(ToTransform(pose)), behind)));
    }
  }
}

TEST(SolidMesh, SeesPastHolesWhenToldThatItIsSolid) {
  Random random(5);
  for (size_t round = 0; round < Cases(12); ++round) {
    const Soup whole = Moved(LumpyTorus(random, 16), random.PoseWithin(1));
    Soup holed = whole;
    Soup holes(2);
    for (auto& hole : holes) {
      const auto removed = holed.begin() + random.Below(holed.size());
      hole = *removed;
      holed.erase(removed);
    }
    // Only from closer than a hole is wide can two rays at a right angle both pass through it.
    const auto is_at = [](const Vec3d& point, const std::array<Vec3d, 3>& hole) {
      const auto& [a, b, c] = hole;
      return Length(point - (a + b + c) / 3) <
             1.2 * std::max({Length(a - b), Length(b - c), Length(c - a)});
    };
    const ShapePtr shape =
        MustCook(Define(round % 2 == 0 ? Inverted(holed) : WoundAtRandom(holed, random), true));
    const std::vector<Triangle> truth = AsTriangles(whole), outward = AsTriangles(holed);
    for (const Triangle& triangle : TrianglesOf(*shape)) {
      ASSERT_GT(Dot(AreaNormal(triangle), AreaNormal(outward[triangle.part])), 0);
    }
    for (int probe = 0; probe < 200; ++probe) {
      const Vec3d point = CentreOfCorners(random.Pick(truth)) + random.InCube(0.4);
      if (is_at(point, holes[0]) || is_at(point, holes[1])) continue;
      ASSERT_EQ(Inside(*shape, point), WindingNumber(truth, point) > 0.5);
    }
  }
}

TEST(SolidMesh, SeesPastCracksFinsAndAMissingLid) {
  Random random(6);
  Soup cracked;
  for (int face = 0; face < 6; ++face) {
    Vec3d half{0.999, 0.999, 0.999};
    half[face / 2] = 1;
    AddQuad(cracked, BoxFace(-half, half, face));
  }
  Soup lidless = Cube(1);
  lidless.resize(10);
  const Soup finned = Joined({Cube(1), {{Vec3d{1, 1, 1}, Vec3d{1, 1, -1}, Vec3d{3, 3, 0}}}});
  for (const Soup& walls : {cracked, lidless, finned}) {
    for (int round = 0; round < 8; ++round) {
      const ShapePtr shape =
          MustCook(Define(WoundAtRandom(Joined({walls, Cube(0.25)}), random), true));
      EXPECT_TRUE(Inside(*shape, {0.5, 0.6, -0.4}));
      EXPECT_FALSE(Inside(*shape, {0.1, 0, 0}) || Inside(*shape, {1.5, 0.6, 0.9}));
      for (const Triangle& triangle : TrianglesOf(*shape)) {
        const double volume = ConeVolume(triangle, {0, 0, 0});
        EXPECT_GE(triangle.part < walls.size() ? volume : -volume, 0);
      }
    }
  }
}

}  // namespace
}  // namespace hullwire::testing::soups
