// The same input gives the same bits, whatever ran it and whatever failed in between.
#include "tests/unit/core/dynamics/car.h"
#include "tests/unit/core/oracles/starving_gate.h"

namespace hullwire::testing {
namespace {

// A scene with some of everything, which each tick changes at random.
class Story {
 public:
  static constexpr BodyId kLoose = 40, kPaddle = 50, kCar = 51;
  static constexpr int kTicks = 240;

  Story() {
    Random random(951);
    shapes_ = {
        Hull(RockPoints(random, 12)).shape, Cube(0.7), Sphere(0.3).shape, Capsule(0.2, 0.3).shape,
        MustCook(CompoundDefinition{{{Cube(0.4), {{0.3, 0, 0}}}, {Cube(0.4), {{-0.3, 0, 0}}}}})};
    HeightFieldDefinition field{9, 9, {}, 1, 1};
    for (int i = 0; i < 81; ++i)
      field.heights.push_back(static_cast<float>(random.Uniform(0, 0.2)));
    terrain_ = MustCook(field);
  }

  // Gathers a tick's input, and returns its length.
  double Tell(int tick, Rig& rig) const {
    Random random(952 + tick);
    rig.detail = tick % 7 == 0 ? std::optional(Detail::kManifold) : std::nullopt;
    if (tick == 0) Begin(random, rig);
    if (tick == 0) return 0;
    const auto id = static_cast<BodyId>(random.Below(kLoose));
    const size_t deed = random.Below(tick < 150 ? 16 : 80);
    if (deed == 0) rig.remove = {id};
    if (deed <= 1) rig.Put(Loose(id, random));
    if (deed == 2) rig.Push(ForceMode::kVelocityChange, id, Cast<float>(random.InCube(4)));
    if (deed == 3) rig.sleep = {id};
    if (deed == 4) rig.Move(id, {Vec3d{0, 3, 0} + random.InCube(2)});
    if (deed == 5)
      rig.joints = {{.id = 99,
                     .type = JointType::kBall,
                     .body = id,
                     .connected = (id + 1) % kLoose,
                     .break_force = 2e4F}};
    if (deed == 6) rig.input.paused = true;
    if (tick % 60 < 20) rig.Move(kPaddle, {{0, 0.5, 0}, Turn({0, 1, 0}, tick * 0.03)});
    return deed == 7 ? 0.07 : deed == 8 ? 0 : kTick;
  }

 private:
  Body Loose(BodyId id, Random& random) const {
    Body body = Dynamic(
        id, random.Pick(shapes_),
        {{random.Uniform(-9, 9), random.Uniform(1, 3), random.Uniform(-2, 2)}, random.Rotation()},
        {.angular_damping = 2},
        {.bounciness = id % 3 == 0 ? 0.6F : 0, .rest_offset = id % 5 == 0 ? 0.01F : 0});
    if (id % 11 == 0)
      body.detection = id == 0 ? Detection::kContinuousDynamic : Detection::kContinuous;
    return body;
  }

  void Begin(Random& random, Rig& rig) const {
    // Slots are not in the order of ids, as a restored scene's are.
    rig.put = {Floor(60),
               Static(61, terrain_, {{2, 0, -4}}),
               {kPaddle, Box(2, 0.5, 0.1).shape, {{0, 0.5, 0}}}};
    for (BodyId id = kLoose; id-- > 0;) rig.Put(Loose(id, random));
    PutCar(rig, kCar, {{6, 1, -8}}, {.motor_torque = 150, .steer_angle = 0.05F});
    for (BodyId id = 1; id < 5; ++id) {
      rig.joints.push_back({.id = id,
                            .type = static_cast<JointType>(id),
                            .body = id,
                            .connected = id + 5,
                            .lower = 0.0F,
                            .upper = 2.0F,
                            .spring = JointSpring{500, 50, 1}});
    }
  }

  std::vector<ShapePtr> shapes_;
  ShapePtr terrain_;
};

class Repeats : public ::testing::Test {
 protected:
  static Rig NewRig(const ColliderOptions& options = {}) {
    return Rig({}, options, {}, {.margin = 0.01F});
  }

  static void SetUpTestSuite() {
    Rig rig = NewRig();
    size_t slept = 0, woke = 0, broke = 0;
    for (int tick = 0; tick < Story::kTicks; ++tick) {
      expected_.push_back(Bytes(rig.Step(story().Tell(tick, rig))));
      slept += rig.last().slept.size();
      woke += rig.last().woke.size();
      broke += rig.last().broken_joints.size();
    }
    ASSERT_TRUE(slept > 5 && woke > 2 && broke > 0) << slept << " " << woke << " " << broke;
  }
  static const Story& story() {
    static const Story kStory;
    return kStory;
  }
  static bool StepsAlike(int tick, Rig& rig) {
    return Bytes(rig.Step(story().Tell(tick, rig))) == expected_[tick];
  }

  static inline std::vector<std::string> expected_;
};

TEST_F(Repeats, OnEveryInstructionSet) {
  for (const InstructionSet set : AvailableInstructionSets()) {
    Rig rig = NewRig({.instruction_set = set});
    for (int tick = 0; tick < Story::kTicks; ++tick)
      ASSERT_TRUE(StepsAlike(tick, rig)) << Name(set) << " at " << tick;
  }
}

TEST_F(Repeats, WhenRestoredAfterEveryStep) {
  Rig rig = NewRig();
  for (int tick = 0; tick < Story::kTicks; ++tick) {
    ASSERT_TRUE(StepsAlike(tick, rig)) << tick;
    rig = Rig(rig.scene().Save(false));
  }
}

TEST_F(Repeats, AfterStepsThatFailedEarlyOrLate) {
  Rig rig = NewRig();
  for (int tick = 0; tick < Story::kTicks; ++tick) {
    // It is another tick's input, so whatever was left of it would show.
    const double seconds = story().Tell(tick == 0 ? 0 : 1 + tick * 7 % 149, rig);
    if (tick % 2 == 0) {
      rig.wake = {999};
    } else {
      rig.max_result_bytes = 0;
      rig.wake = {Story::kCar};
      rig.input.paused = false;
    }
    ASSERT_FALSE(rig.Try(seconds + kTick).ok());
    ASSERT_TRUE(StepsAlike(tick, rig)) << tick;
  }
}

TEST_F(Repeats, AfterMemoryRanOutAnywhere) {
  Rig rig = NewRig();
  for (int tick = 0; tick < Story::kTicks; ++tick) {
    for (size_t granted = 0; tick % 12 == 0; granted += 1 + granted / 8) {
      const double seconds = story().Tell(tick, rig);
      rig.max_result_bytes = 0;
      rig.wake = {Story::kCar};
      rig.input.paused = false;
      rig.detail = Detail::kManifold;
      const StarvingGate gate(granted);
      ASSERT_FALSE(rig.Try(seconds + kTick).ok());
      if (!gate.has_refused()) break;
    }
    ASSERT_TRUE(StepsAlike(tick, rig)) << tick;
  }
}

TEST(Workers, GiveTheSameBitsAsOneThread) {
  // Enough for each colour, and the bodies, to be split.
  const auto run = [](WorkerPool* pool) {
    Random random(953);
    Rig rig(SimulationOptions{}, {.pool = pool});
    rig.Put(Floor());
    const ShapePtr cube = Cube();
    for (BodyId id = 0; id < 9000; ++id) {
      const Vec3d place{id / 2 % 70 * 1.5, 0.499 + id % 2 * 0.99, std::floor(id / 140.0) * 1.5};
      rig.Put(Dynamic(id + 1, cube, {place}, {.velocity = Cast<float>(random.InCube(2))},
                      {.bounciness = 0.5F}));
    }
    rig.Run(2 * kTick);
    return Bytes(rig.result());
  };
  WorkerPool pool(3);
  EXPECT_TRUE(run(&pool) == run(nullptr));
}

}  // namespace
}  // namespace hullwire::testing
