#include <set>

#include "tests/unit/core/dynamics/rig.h"

namespace hullwire::testing {
namespace {

// Runs for a minute, and returns the farthest that a body ever was from where it was put.
double DriftInAMinute(Rig& rig) {
  std::vector<Vec3d> starts(rig.put.size());
  for (const Body& body : rig.put) starts[body.id] = body.pose.position;
  double drift = 0;
  for (int i = 0; i <= 3600; ++i) {
    const SimulationResult& result = rig.Step().simulation;
    for (size_t j = 0; j < result.moved.size(); ++j) {
      const double* const at = &result.positions[3 * j];
      drift = std::max(drift, Length(Vec3d{at[0], at[1], at[2]} - starts[result.moved[j]]));
    }
  }
  return drift;
}

TEST(Stacks, OfTwentyBoxesStandAndFallAsleep) {
  Random random(931);
  // Smaller boxes buckle as these do, if their springs are faster by the root of the ratio.
  for (const auto& [side, untidiness, substeps] :
       {std::tuple(1.0, 0.0, 960), {1.0, 0.02, 960}, {0.5, 0.0, 960}, {0.25, 0.02, 1920}}) {
    for (SimulationOptions options : {SimulationOptions{}, kNoSleep}) {
      options.substeps_per_second = substeps;
      Rig rig(options);
      rig.Put(Floor());
      for (BodyId id = 1; id <= 20; ++id) {
        const Vec3d off = random.InCube(untidiness * side);
        rig.Put(Dynamic(id, Cube(side),
                        {{off.x, side * (id - 0.5), off.z}, Turn({0, 1, 0}, 10 * off.y)}));
      }
      EXPECT_LT(DriftInAMinute(rig), 0.01) << side << " " << untidiness;
      EXPECT_EQ(rig.IsAsleep(20), options.sleep_speed > 0);
      EXPECT_LT(Length(rig.velocity(20)), 1e-3);
    }
  }
}

TEST(Stacks, APyramidOf210BoxesStandsAndFallsAsleep) {
  for (const double gap : {0.0, 0.1}) {
    Rig rig;
    rig.Put(Floor());
    const ShapePtr cube = Cube();
    BodyId id = 0;
    for (int row = 0; row < 20; ++row) {
      for (int i = 0; i < 20 - row; ++i)
        rig.Put(Dynamic(++id, cube, {{(i + row / 2.0) * (1 + gap), row + 0.5, 0}}));
    }
    EXPECT_LT(DriftInAMinute(rig), 0.01) << gap;
    for (BodyId body = 1; body <= 210; ++body) ASSERT_TRUE(rig.IsAsleep(body));
  }
}

TEST(Stacks, ALightBoxHoldsOneAHundredTimesAsHeavy) {
  for (const double side : {1.0, 3.0}) {
    Rig rig;
    rig.put = {Floor(), Dynamic(1, Cube(), {{0, 0.5, 0}}, {.mass = 1}),
               Dynamic(2, Cube(side), {{0.1, 1 + side / 2, 0}}, {.mass = 100})};
    EXPECT_LT(DriftInAMinute(rig), 0.01) << side;
    EXPECT_TRUE(rig.IsAsleep(2));
  }
}

TEST(Stacks, AreNotShakenByUnevenSteps) {
  Random random(932);
  Rig rig(kNoSleep);
  rig.Put(Floor());
  for (BodyId id = 1; id <= 10; ++id) rig.Put(Dynamic(id, Cube(), {{0, id - 0.5, 0}}));
  rig.Run(2);
  for (int i = 0; i < 300; ++i) {
    rig.Step(random.Scale(1e-8, 0.05));
    ASSERT_LT(Length(rig.velocity(10)), 2e-3) << i;
  }
}

// A bowl of triangles.
Body Bowl(BodyId id) {
  HeightFieldDefinition field{21, 21, {}, 0.6F, 0.6F};
  for (int row = -10; row <= 10; ++row) {
    for (int column = -10; column <= 10; ++column)
      field.heights.push_back(0.04F * static_cast<float>(row * row + column * column));
  }
  return Static(id, MustCook(field), {{-6, 0, -6}});
}

TEST(Piles, OfEveryKindComeToRestWithoutSinking) {
  Random random(933);
  for (const std::vector<Body>& ground : {Pit(100, 1.5), {Bowl(100)}}) {
    const ShapePtr cross =
        MustCook(CompoundDefinition{{{Box(0.5, 0.1, 0.1).shape}, {Box(0.1, 0.1, 0.5).shape}}});
    Rig rig;
    rig.put = ground;
    for (BodyId id = 0; id < 36; ++id) {
      const ShapePtr shapes[] = {
          Hull(RockPoints(random, 12)).shape, Cube(0.6), Sphere(0.3).shape, Capsule(0.2, 0.3).shape,
          Cylinder(0.3, 0.2).shape,           cross};
      const Vec3d place{id % 2 * 1.4 - 0.7, 1.5 + 1.3 * (id >> 2), (id >> 1) % 2 * 1.4 - 0.7};
      // Nothing else stops a ball that spins on the spot.
      rig.Put(Dynamic(id, shapes[id % 6], {place, random.Rotation()}, {.angular_damping = 1}));
    }
    rig.Step();
    while (!rig.Step().simulation.moved.empty()) ASSERT_LT(rig.time(), 30);
    rig.detail = Detail::kDeepest;
    const Contacts& contacts = rig.Step().contacts;
    EXPECT_GT(contacts.size(), 36);
    for (const float distance : contacts.distances) EXPECT_GT(distance, -2e-3);
    for (BodyId id = 0; id < 36; ++id) EXPECT_GT(rig.position(id).y, 0.09);
  }
}

TEST(Piles, OnATrayWithMoreContactsThanColoursAreCarried) {
  Rig rig;
  rig.put = {Floor(), Dynamic(1, Box(6, 0.1, 6).shape, {{0, 0.1, 0}})};
  for (BodyId id = 0; id < 100; ++id)
    rig.Put(Dynamic(2 + id, Cube(0.5), {{id % 10 - 4.5, 0.45, std::floor(id / 10.0) - 4.5}}));
  EXPECT_LT(DriftInAMinute(rig), 1e-3);
}

// A cube 8 across, of triangles with no thickness and no inside.
ShapePtr ThinRoom() {
  MeshDefinition mesh{.vertices = {}, .triangles = {}, .solid = false};
  const ShapePtr cube = Cube(8);
  const Polyhedron& box = *cube->polyhedron();
  for (const Vec3& v : box.vertices()) mesh.vertices.insert(mesh.vertices.end(), {v.x, v.y, v.z});
  for (uint32_t face = 0; face < 6; ++face) {
    for (const int corner : {0, 1, 2, 0, 2, 3})
      mesh.triangles.push_back(box.sides(face)[corner].origin);
  }
  return MustCook(mesh);
}

size_t Escapes(Detection detection, BodyId count, float bounciness, int steps) {
  Random random(934);
  const ShapePtr rock = Hull(RockPoints(random, 12)).shape;
  const ShapePtr shapes[] = {
      Sphere(0.05).shape,
      Cube(0.2),
      Capsule(0.03, 0.15).shape,
      Box(0.15, 0.01, 0.1).shape,
      MustCook(ScaledDefinition{rock, {0.3, 0.3, 0.3}}),
      Sphere(0.004).shape,
      MustCook(CompoundDefinition{{{Cube(0.1), {{0.1, 0, 0}}}, {Sphere(0.05).shape}}})};
  const Material material{.bounciness = bounciness};
  Rig rig;
  rig.Put(Static(count, ThinRoom(), {}, material));
  for (BodyId id = 0; id < count; ++id) {
    const Vec3d place =
        Vec3d{id % 10 - 4.5, id / 10 % 10 - 4.5, std::floor(id / 100.0) - 4.5} * 0.7;
    // Some go straight for the corners.
    const Vec3d way = id % 9 == 0 ? Normalized(Vec3d{4, 4, -4} - place) : random.Direction();
    rig.Put(Dynamic(
        id, shapes[id % std::size(shapes)], {place, random.Rotation()},
        {.velocity = Cast<float>(way * 300), .angular_velocity = Cast<float>(random.InCube(20))},
        material));
    rig.put.back().detection = detection;
  }
  std::set<BodyId> escaped;
  for (int i = 0; i <= steps; ++i) {
    rig.Step();
    for (BodyId id = 0; id < count; ++id) {
      // The middle of each part. The compound's ball is at its origin.
      const Shape& shape = *shapes[id % std::size(shapes)];
      const bool is_compound = shape.compound() != nullptr;
      const Vec3d middle = is_compound ? Vec3d{0.1 * (i % 2), 0, 0} : shape.summary().centroid;
      const Vec3d at = Abs(Apply(ToTransform(rig.pose(id)), middle));
      if (std::max({at.x, at.y, at.z}) > 4) escaped.insert(id);
    }
  }
  return escaped.size();
}

TEST(FastBodies, AThousandAt300MetresASecondStayInAThinRoom) {
  EXPECT_EQ(Escapes(Detection::kContinuous, 1000, 0.8F, 60), 0);
  EXPECT_EQ(Escapes(Detection::kContinuous, 200, 0, 120), 0);
  EXPECT_EQ(Escapes(Detection::kContinuousDynamic, 200, 0.8F, 30), 0);
  EXPECT_GT(Escapes(Detection::kDiscrete, 200, 0.8F, 5), 100);
}

TEST(FastBodies, MeetHeadOnIfOneAsks) {
  for (const Detection detection : {Detection::kContinuousDynamic, Detection::kSpeculative}) {
    Rig rig(kNoGravity);
    const Material elastic{.bounciness = 1};
    rig.Put(Dynamic(1, Sphere(0.05).shape, {{7, 0, 0}}, {.velocity = {-200, 0, 0}}, elastic));
    rig.Put(Dynamic(2, Sphere(0.05).shape, {{-7, 0, 0}}, {.velocity = {300, 0, 0}}, elastic));
    rig.put.back().detection = detection;
    rig.Run(0.1);
    EXPECT_NEAR(rig.velocity(1).x, 300, 0.1);
    EXPECT_NEAR(rig.velocity(2).x, -200, 0.1);
  }
}

TEST(FastBodies, SlideAlongAFloorAtFullSpeedAndReportTheWall) {
  Rig rig;
  const Material ice{.dynamic_friction = 0};
  rig.put = {Floor(0, ice), Static(1, Box(0.005, 2, 2).shape, {{101, 0, 0}}),
             Dynamic(2, Cube(0.2), {{0, 0.1, 0}}, {.velocity = {100, 0, 0}}, ice)};
  rig.put.back().detection = Detection::kContinuous;
  rig.Run(1);
  EXPECT_NEAR(rig.position(2).x, 100, 1e-3);
  EXPECT_THAT(rig.Step().impacts.bodies, ::testing::ElementsAre(1, 2));
  rig.Run(0.1);
  EXPECT_THAT(rig.position(2).x, ::testing::AllOf(::testing::Gt(100), ::testing::Lt(100.896)));
}

}  // namespace
}  // namespace hullwire::testing
