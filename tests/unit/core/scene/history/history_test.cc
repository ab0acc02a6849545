#include "hullwire/core/scene/history/history.h"

#include <gtest/gtest.h>

#include <limits>
#include <memory>
#include <ranges>
#include <set>
#include <string>

#include "hullwire/core/shapes/cook.h"
#include "hullwire/core/spatial/broad/ray_bundle.h"
#include "tests/unit/core/oracles/allocation_count.h"
#include "tests/unit/core/oracles/assemblies.h"
#include "tests/unit/core/oracles/box_measures.h"
#include "tests/unit/core/scene/history/recorded_scene.h"

namespace hullwire::testing {
namespace {

constexpr double kInfinity = std::numeric_limits<double>::infinity();
constexpr double kTick = 1.0 / 60;

ShapePtr Block(const Vec3& low, const Vec3& high) {
  HullDefinition hull;
  for (int corner = 0; corner < 8; ++corner) {
    for (int axis = 0; axis < 3; ++axis)
      hull.points.push_back((corner >> axis & 1) != 0 ? high[axis] : low[axis]);
  }
  return *Cook(hull);
}

ShapePtr Cube() { return Block({-0.3F, -0.3F, -0.3F}, {0.3F, 0.3F, 0.3F}); }

WorldBounds CornerBounds(const Body& block) {
  const ShapeSummary& summary = block.shape->summary();
  WorldBounds bounds = Grown({}, -kInfinity);
  for (int corner = 0; corner < 8; ++corner) {
    Vec3d point = summary.bounds_min;
    for (int axis = 0; axis < 3; ++axis) {
      if ((corner >> axis & 1) != 0) point[axis] = summary.bounds_max[axis];
    }
    point = Apply(ToTransform(block.pose), point);
    bounds = Union(bounds, {point, point});
  }
  return bounds;
}

// `ask` must show each body at most once and as the model has it, and all whose bounds are
// `wanted`.
void ExpectSeen(const WholeStates::Bodies& model, bool exact,
                FunctionRef<bool(const WorldBounds&)> wanted,
                FunctionRef<void(FunctionRef<void(const SeenBody&)>)> ask) {
  std::set<BodyId> seen;
  ask([&](const SeenBody& body) {
    ASSERT_TRUE(seen.insert(body.traits->id).second) << body.traits->id;
    ASSERT_TRUE(model.contains(body.traits->id)) << body.traits->id;
    const Body& expected = model.at(body.traits->id);
    ASSERT_EQ(body.traits->group, expected.group);
    ASSERT_EQ(body.shape, expected.shape.get());
    const Transform a = ToTransform(body.pose), b = ToTransform(expected.pose);
    ASSERT_LE(Length(a.translation - b.translation), exact ? 0 : 1e-8) << expected.id;
    for (int axis = 0; axis < 3; ++axis) {
      ASSERT_LE(Length(a.rotation[axis] - b.rotation[axis]), exact ? 0 : 5e-7) << expected.id;
    }
  });
  for (const auto& [id, body] : model) {
    ASSERT_TRUE(seen.contains(id) || !wanted(CornerBounds(body))) << "missed " << id;
  }
}

void ExpectAnswers(const History& history, const WholeStates& states, double time, Random& random) {
  SCOPED_TRACE(::testing::Message() << "at " << time << " of " << states.time(states.size() - 1));
  const WholeStates::Bodies model = states.At(time);
  const bool exact = states.is_step_time(time);
  const auto overlap = [&](const WorldBounds& bounds) {
    ExpectSeen(
        model, exact, [&](const WorldBounds& box) { return BoxesOverlap(box, bounds); },
        [&](auto see) {
          history.ForEachOverlap(time, bounds,
                                 [&](const SeenBody& body) { return see(body), true; });
        });
  };
  overlap(Grown({}, kInfinity));
  int visits = 0;
  history.ForEachOverlap(time, Grown({}, kInfinity),
                         [&](const SeenBody&) { return ++visits, false; });
  history.ForEachNear(time, {}, kInfinity, [&](const SeenBody&) { return ++visits, -1.0; });
  ASSERT_EQ(visits, model.empty() ? 0 : 2);
  if (model.empty()) return;

  // The corners of a body's bounds are where an index that is too tight shows.
  const WorldBounds target =
      CornerBounds(std::next(model.begin(), static_cast<int>(random.Below(model.size())))->second);
  overlap({target.min, target.min});
  overlap({target.max, target.max});
  const BoxCast cast{random.Coin() ? target.min : target.max, random.InCube(4)};
  ExpectSeen(
      model, exact,
      [&](const WorldBounds& box) { return EntryFraction(cast, box).value_or(2) <= 1; },
      [&](auto see) {
        history.ForEachAlong(time, cast, [&](const SeenBody& body) { return see(body), 1.0; });
      });
  // In company with a ray of a later time.
  const Vec3 way = Cast<float>(cast.displacement);
  ExpectSeen(
      model, exact,
      [&](const WorldBounds& box) {
        return EntryFraction({cast.origin, Cast<double>(way)}, box).value_or(2) <= 1;
      },
      [&](auto see) {
        RayBundle bundle;
        TimedRay rays[] = {{history.Covers(time + 0.04) ? time + 0.04 : time, 0}, {time, 1}};
        for (const TimedRay& timed : rays) bundle.Set(timed.ray, cast.origin, way);
        history.ForEachOnRays(rays, bundle, [&](std::span<const SeenOnRay> seen) {
          for (const SeenOnRay& one : seen) {
            if (one.ray == 1) see(SeenBody{one.body.shape, one.body.traits, one.pose()});
          }
          return true;
        });
      });
  ExpectSeen(
      model, exact, [&](const WorldBounds& box) { return BoxDistance(box, target) <= 2; },
      [&](auto see) {
        history.ForEachNear(time, target, 2, [&](const SeenBody& body) { return see(body), 2.0; });
      });
}

// Bodies that drift, rest, jump, leave and return, each with habits of its own.
class Crowd {
 public:
  Crowd(const SceneOptions& options, const SceneLimits& limits, InstructionSet set, Random& random)
      : options_(options),
        limits_(limits),
        set_(set),
        random_(random),
        scene_(std::make_unique<RecordedScene>(options, limits, set)),
        habits_(random.Pick<size_t>({3, 30, 120})),
        centre_(random.InCube(random.Coin() ? 0 : 4e6)),
        churn_(random.Pick<double>({0, 0.002, 0.05})),
        rest_(random.Pick<double>({0, 0.5, 0.95})),
        now_(random.Uniform(-5, 5)) {}

  void Step() {
    const bool idle = rest_ > 0 && states_.size() % 150 > 110;
    for (BodyId id = 0; id < habits_.size() && !idle; ++id) Change(id);
    now_ += random_.Pick<double>({0, kTick, kTick, kTick, kTick, 0.05});
    scene_->Step(now_);
    states_.Add(now_, bodies_);
  }

  void Check() {
    const History& history = scene_->history();
    const double oldest = Max(states_.time(0), now_ - options_.history_seconds);
    const double latest = now_ + options_.extrapolation_seconds;
    ASSERT_FALSE(history.Covers(std::nextafter(oldest, -kInfinity)));
    ASSERT_FALSE(history.Covers(std::nextafter(latest, kInfinity)));
    ASSERT_FALSE(history.Covers(std::nan("")));
    const double step_time =
        Max(oldest,
            states_.time(states_.size() - 1 - random_.Below(std::min<size_t>(states_.size(), 60))));
    for (const double time : {oldest, now_, latest, step_time, random_.Uniform(oldest, now_),
                              random_.Uniform(Max(oldest, now_ - 0.1), latest)}) {
      if (history.Covers(time)) {
        ExpectAnswers(history, states_, time, random_);
      } else {
        ASSERT_TRUE(time < now_ && limits_.max_history_bytes < SceneLimits().max_history_bytes)
            << time;
      }
    }
  }

  // Goes on in another scene, whose slots differ.
  void ExportAndImport() {
    auto copy = std::make_unique<RecordedScene>(options_, limits_, set_);
    for (const auto& [id, body] : std::views::reverse(bodies_)) copy->Put(body);
    copy->Step(now_);
    const Status status = copy->history().Restore(scene_->history().Save());
    ASSERT_TRUE(status.ok()) << status.error().message;
    scene_ = std::move(copy);
  }

 private:
  struct Habit {
    Vec3d stride{0, 0, 0};
    Quat turn{0, 0, 0, 1};
    double moving = 0;
  };

  void Change(BodyId id) {
    Habit& habit = habits_[id];
    if (states_.size() == 0 || random_.Below(40) == 0) {
      habit = {random_.InCube(random_.Pick<double>({0, 0.03, 0.03, 2})),
               Turn(random_.Direction(), random_.Pick<double>({0, 0.001, 0.03, 0.12, 0.5, 3})),
               random_.Uniform(0, 1) < rest_ ? random_.Pick<double>({0, 0, 0.05}) : 1};
    }
    if (states_.size() == 0 || random_.Uniform(0, 1) < churn_) {
      if (bodies_.contains(id) && random_.Below(3) == 0) {
        scene_->Remove(id);
        bodies_.erase(id);
        return;
      }
      scene_->Put(
          bodies_[id] = {.id = id,
                         .shape = random_.Pick(shapes_),
                         .pose = {centre_ + random_.InCube(5), random_.Rotation()},
                         .type = random_.Below(4) == 0 ? BodyType::kStatic : BodyType::kKinematic,
                         .group = ++lives_});
    } else if (bodies_.contains(id) && random_.Uniform(0, 1) < habit.moving) {
      Pose& pose = bodies_[id].pose;
      const Quaternion<double> q = Cast<double>(habit.turn) * Cast<double>(pose.rotation);
      const double scale = random_.Pick<double>({1, 1, 1, -1, 3, 1e-25, 1e25}) /
                           std::hypot(std::hypot(q.x, q.y), q.z, q.w);
      pose.position = pose.position + habit.stride;
      if (habit.turn.w != 1)
        pose.rotation =
            Cast<float>(Quaternion<double>{q.x * scale, q.y * scale, q.z * scale, q.w * scale});
      scene_->Move(id, pose);
    }
  }

  const SceneOptions options_;
  const SceneLimits limits_;
  const InstructionSet set_;
  Random& random_;
  const std::vector<ShapePtr> shapes_ = {Cube(), Block({-2, -0.1F, -0.1F}, {2, 0.1F, 0.1F}),
                                         Block({3, 1, 0}, {4, 1.5F, 0.2F})};
  std::unique_ptr<RecordedScene> scene_;
  std::vector<Habit> habits_;
  const Vec3d centre_;
  const double churn_;
  const double rest_;
  double now_;
  uint32_t lives_ = 0;
  WholeStates::Bodies bodies_;
  WholeStates states_;
};

TEST(HistoryTest, AgreesWithAModelThatKeepsEveryState) {
  Random random(411);
  const std::vector<InstructionSet> sets = AvailableInstructionSets();
  for (size_t run = 0; run < Cases(40) && !HasFailure(); ++run) {
    SCOPED_TRACE(run);
    const SceneOptions options{.history_seconds = random.Pick<double>({0, 0.01, 0.3, 1, 1, 3}),
                               .extrapolation_seconds = random.Pick<double>({0, 0.2})};
    SceneLimits limits;
    // Steps that expire early take their velocities out of an export.
    const bool cramped = run % 5 == 4;
    if (cramped) limits.max_history_bytes = random.Pick<size_t>({0, 30'000, 150'000});
    Crowd crowd(options, limits, sets[run % sets.size()], random);
    for (int step = 0; step < 320 && !HasFailure(); ++step) {
      crowd.Step();
      if (!cramped && random.Below(80) == 0) crowd.ExportAndImport();
      if (step < 3 || random.Below(3) == 0) crowd.Check();
    }
  }
}

// The first `moving` of its bodies drift and spin as those of the benchmark do.
class Swarm {
 public:
  Swarm(const SceneOptions& options, const SceneLimits& limits, size_t count)
      : scene(options, limits) {
    Random random(412);
    const ShapePtr cube = Cube();
    for (BodyId id = 0; id < count; ++id) {
      const Pose pose = random.PoseWithin(std::cbrt(1.2 * static_cast<double>(count)) / 2);
      drifts_.push_back({pose, random.Direction() * random.Uniform(0, 2), random.Direction(),
                         random.Uniform(0, 2)});
      scene.Put({.id = id, .shape = cube, .pose = pose});
    }
    scene.Step(0);
  }

  double now() const { return ticks_ * kTick; }

  // Each moves at every `period`th step.
  void Run(int steps, size_t moving, int period = 1) {
    while (steps-- > 0) {
      // Back and forth, so that it stays together.
      const double time = std::abs((++ticks_ + 60) % 120 - 60) * kTick;
      for (BodyId id = ticks_ % period; id < moving; id += period) {
        const auto& [start, velocity, axis, spin] = drifts_[id];
        scene.Move(id,
                   {start.position + velocity * time, Turn(axis, spin * time) * start.rotation});
      }
      scene.Step(now());
    }
  }

  RecordedScene scene;

 private:
  struct Drift {
    Pose start;
    Vec3d velocity;
    Vec3d axis;
    double spin;
  };
  std::vector<Drift> drifts_;
  int ticks_ = 0;
};

TEST(HistoryTest, TakesAtMost64BytesAMove) {
  constexpr size_t kCount = 4000;
  for (const int period : {1, 5}) {
    Swarm swarm({.history_seconds = 1.0 * period}, {}, kCount);
    swarm.Run(60 * period, kCount, period);
    size_t most = 0;
    for (int step = 0; step < 70 * period; ++step) {
      swarm.Run(1, kCount, period);
      most = std::max(most, swarm.scene.history().memory_bytes());
    }
    EXPECT_LE(most, kCount * 60 * 64)
        << "a move takes " << static_cast<double>(most) / (kCount * 60) << " at period " << period;
  }
}

TEST(HistoryTest, KeepsNothingPerStepForBodiesAtRest) {
  constexpr size_t kCount = 5000, kPerSlot = 12, kFixed = 100'000;
  Swarm swarm({.history_seconds = 2}, {}, kCount);
  swarm.Run(130, 0);
  EXPECT_LE(swarm.scene.history().memory_bytes(), 8000U);
  swarm.Run(130, 100);
  EXPECT_LE(swarm.scene.history().memory_bytes(), 100 * 120 * 64 + kCount * kPerSlot + kFixed);
  swarm.Run(20, kCount);
  swarm.Run(260, 0);
  EXPECT_LE(swarm.scene.history().memory_bytes(), kCount * kPerSlot + kFixed);
}

TEST(HistoryTest, ExpiresEarlyPastItsBytes) {
  constexpr size_t kLimit = 3'000'000;
  Swarm swarm({.history_seconds = 60}, {.max_history_bytes = kLimit}, 1000);
  for (int round = 0; round < 20; ++round) {
    swarm.Run(round == 0 ? 100 : 7, 1000);
    EXPECT_LE(swarm.scene.history().memory_bytes(), kLimit + kLimit / 8);
    EXPECT_TRUE(swarm.scene.history().Covers(swarm.now() - 35 * kTick));
    EXPECT_FALSE(swarm.scene.history().Covers(swarm.now() - 70 * kTick));
  }
}

TEST(HistoryTest, ARewoundRayMeetsFewMoreBodiesThanAPresentOne) {
  Swarm swarm({.history_seconds = 1}, {}, 3000);
  swarm.Run(70, 3000);
  const auto visits = [&](double ago) {
    Random random(413);
    size_t count = 0;
    for (int ray = 0; ray < 500; ++ray) {
      swarm.scene.history().ForEachAlong(swarm.now() - ago, {random.InCube(6), random.Direction()},
                                         [&](const SeenBody&) { return ++count, 1.0; });
    }
    return count;
  };
  for (const double ago : {0.01, 0.12, 0.5, 0.99}) EXPECT_LE(visits(ago), 2 * visits(0)) << ago;
}

TEST(HistoryTest, AllocatesNothingOnceWarm) {
  Swarm swarm({.history_seconds = 0.5, .extrapolation_seconds = 0.1}, {}, 600);
  swarm.Run(480, 500);
  size_t visits = 0;
  EXPECT_EQ(AllocationsDuring([&] {
              swarm.Run(120, 500);
              for (const double ahead : {-0.4, -0.01, 0.0, 0.1}) {
                swarm.scene.history().ForEachAlong(swarm.now() + ahead, {{0, 0, 0}, {4, 1, 2}},
                                                   [&](const SeenBody&) { return ++visits, 1.0; });
              }
            }),
            0U);
  EXPECT_GT(visits, 0U);
}

TEST(HistoryTest, KeepsARemovedShapeOnlyWhileItNeedsIt) {
  RecordedScene scene({.history_seconds = 0.5});
  ShapePtr cube = Cube();
  const std::weak_ptr<const Shape> watched = cube;
  scene.Put({.id = 1, .shape = std::move(cube)});
  scene.Step(0);
  scene.Remove(1);
  for (int tick = 1; tick <= 30; ++tick) scene.Step(tick * kTick);
  EXPECT_FALSE(watched.expired());
  for (int tick = 31; tick <= 70; ++tick) scene.Step(tick * kTick);
  EXPECT_TRUE(watched.expired());
}

TEST(HistoryTest, KeepsTheGroundBelowATerrainThatMovedOrWent) {
  RecordedScene scene({.history_seconds = 100, .extrapolation_seconds = 1});
  const ShapePtr terrain = MustCook(LevelField(4, 1));
  const auto bodies_below = [&](double time) {
    int count = 0;
    scene.history().ForEachOverlap(time, {{1, -50, 1}, {1, -50, 1}},
                                   [&](const SeenBody&) { return ++count, true; });
    return count;
  };
  scene.Put({.id = 1, .shape = terrain});
  scene.Put({.id = 2, .shape = terrain});
  for (int tick = 0; tick <= 20; ++tick) {
    if (tick == 20) scene.Remove(2);
    if (tick >= 19) scene.Move(1, {{0, 0.01 * tick, 0}});
    scene.Step(tick);
  }
  EXPECT_EQ(bodies_below(0.5), 2);
  EXPECT_EQ(bodies_below(19.5), 2);
  EXPECT_EQ(bodies_below(20.5), 1);
}

TEST(HistoryTest, CoversOnlyItsStartBeforeTheFirstStep) {
  const RecordedScene scene({.history_seconds = 1, .extrapolation_seconds = 0.5});
  EXPECT_FALSE(scene.history().Covers(-0.1));
  EXPECT_TRUE(scene.history().Save().empty());
  for (const double time : {0.0, 0.5}) {
    EXPECT_TRUE(scene.history().Covers(time));
    scene.history().ForEachOverlap(time, Grown({}, kInfinity), [](const SeenBody&) {
      ADD_FAILURE();
      return true;
    });
  }
}

TEST(HistoryTest, RestoreNamesWhatCouldNotHaveHappened) {
  const ShapePtr cube = Cube();
  const auto error = [&](const SavedStep& step) {
    RecordedScene scene({.history_seconds = 1});
    scene.Put({.id = 1, .shape = cube});
    scene.Step(1);
    const Status status =
        scene.history().Restore(std::vector{SavedStep{0.5, {}, {}, {}, {}}, step});
    return status.ok() ? std::string() : status.error().message;
  };
  const Body gone{.id = 2, .shape = cube};
  const Pose zero{{0, 0, 0}, {0, 0, 0, 0}};
  EXPECT_EQ(error({1, {1}, {Pose()}, {gone}, {}}), "");
  EXPECT_EQ(error({kInfinity, {}, {}, {}, {}}), "history[1].time is not finite");
  EXPECT_EQ(error({0.25, {}, {}, {}, {}}),
            "history[0].time is later than that of the step after it");
  EXPECT_EQ(error({1, {1}, {}, {}, {}}), "history[1].poses_before has 0 poses; it needs 1");
  EXPECT_EQ(error({1, {2}, {Pose()}, {}, {}}),
            "history[1].moved[0] is body 2, which does not exist after the step");
  EXPECT_EQ(error({1, {1, 1}, {Pose(), Pose()}, {}, {}}),
            "history[1].moved[1] is body 1, which is repeated");
  EXPECT_EQ(error({1, {1}, {zero}, {}, {}}), "history[1].poses_before[0].rotation is all zeros");
  EXPECT_EQ(error({1, {1}, {Pose()}, {}, {1}}), "history[1].begun[0] is body 1, which also moved");
  EXPECT_EQ(error({1, {}, {}, {}, {1, 1}}),
            "history[1].begun[1] is body 1, which is repeated, or does not exist after the step");
  EXPECT_EQ(error({1, {}, {}, {gone, gone}, {}}),
            "history[1].ended[1] is body 2, which is repeated, or outlasts the step");
  EXPECT_EQ(error({1, {}, {}, {{.id = 2}}, {}}), "history[1].ended[0].shape is missing");
  EXPECT_EQ(error({1, {}, {}, {{.id = 2, .shape = cube, .pose = zero}}, {}}),
            "history[1].ended[0].pose.rotation is all zeros");
}

}  // namespace
}  // namespace hullwire::testing
