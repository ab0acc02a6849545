// The scene handle, its builders and its views, against a real daemon.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <random>
#include <sstream>
#include <thread>

#include "hullwire/client/client.h"
#include "hullwire/client/scene_builders.h"
#include "hullwire/client/scene_views.h"
#include "tests/unit/clients/cpp/daemon_process.h"

namespace hullwire::client {
namespace {

using testing::DoubleNear;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Pointwise;

constexpr double kBound = 1e-4;

auto IsNear(const std::array<double, 3>& expected) {
  return Pointwise(DoubleNear(kBound), expected);
}

v1::StepRequest Moving(uint32_t id, double x) {
  v1::StepRequest step;
  MoveBody(step, id, {x, 0, 0});
  return step;
}

// A ball, body 1, at the origin at time 0.
class SceneTest : public testing::Test {
 public:
  void SetUp() override {
    ASSERT_TRUE(client.RegisterShape(SphereShape(0.5), {.name = "ball"}).ok());
    ASSERT_TRUE(client.RegisterShape(BoxShape({8, 0.5, 8}), {.name = "slab"}).ok());
    v1::StepRequest step;
    PutBody(step, {.id = 1, .shape = "ball"});
    ASSERT_EQ(scene.Step(step).status(), absl::OkStatus());
  }

  DaemonProcess daemon;
  Client client = Client::Connect({.address = daemon.address()}).value();
  Scene scene = client.CreateScene("arena").value();
};

TEST_F(SceneTest, EverySettingOfASceneAndABodyArrives) {
  const Scene other =
      client.CreateScene("other", SceneWith({0.5, 2, 0.25, true, 600, true})).value();
  v1::StepRequest step;
  PutBody(step, {.id = 3, .shape = "ball"});
  PutBody(step, {4,
                 "slab",
                 PoseAt({1, 2, 3}),
                 v1::BODY_TYPE_DYNAMIC,
                 true,
                 5,
                 6,
                 7,
                 v1::DETECTION_SPECULATIVE,
                 {8, 9},
                 0.125,
                 3});
  ASSERT_EQ(other.Step(step).status(), absl::OkStatus());
  const v1::GetSceneResponse whole = other.Bodies().value();
  EXPECT_EQ(whole.info().options().ShortDebugString(),
            "margin: 0.5 history_seconds: 2 extrapolation_seconds: 0.25 "
            "dynamic_contacts_only: true idle_seconds: 600 durable: true");
  EXPECT_THAT(whole.bodies(1).ShortDebugString(),
              testing::EndsWith("pose { position { x: 1 y: 2 z: 3 } rotation { w: 1 } } "
                                "type: BODY_TYPE_DYNAMIC trigger: true layers: 5 mask: 6 group: 7 "
                                "detection: DETECTION_SPECULATIVE ignore: 8 ignore: 9 "
                                "margin: 0.125 parent: 3"));
}

TEST_F(SceneTest, ViewsReadRaysProbesAndSlides) {
  v1::StepRequest step;
  PutBody(step, {.id = 2, .shape = "slab", .pose = PoseAt({0, -3, 0}), .layers = 2, .group = 9});
  v1::Queries& queries = *step.mutable_queries();
  AddRays(queries, std::vector<double>{20, 0, 0, 0, 5, 0, 3, 5, 1},
          std::vector<float>{0, 1, 0, 0, -10, 0, 0, -10, 0});
  AddRay(queries, {0, 5, 0}, {0, -10, 0}, {.mask = 2});
  AddRay(queries, {3, 5, 0}, {0, -10, 0}, {.ignore_group = 9});
  AddRay(queries, {3, 5, 0}, {0, -10, 0}, {.time = -5});
  AddProbe(queries, "ball", PoseAt({0.75, 0, 0}));
  AddProbes(queries, std::vector<std::string>{"ball"}, std::vector<double>{0, 9, 0, 0, -3, 0});
  AddSlides(queries, std::vector<std::string>{"ball"}, std::vector<double>{3, 5, 0, 3, 0, 0},
            std::vector<float>{1, 0, 0, 0, -5, 0})
      .set_skin(0.125);
  const v1::StepResponse response = scene.Step(step).value();
  ASSERT_EQ(QueriesStatus(response), absl::OkStatus());
  const v1::Answers& answers = response.answers();

  const RayHitRows hits(answers.rays(0));
  ASSERT_EQ(hits.size(), 2);
  EXPECT_EQ(std::pair(hits[0].ray, hits[0].body), std::pair(1U, 1U));
  EXPECT_EQ(std::pair(hits[1].ray, hits[1].body), std::pair(2U, 2U));
  EXPECT_NEAR(hits[1].fraction, 0.75, kBound);
  EXPECT_THAT(hits[1].point, IsNear({3, -2.5, 1}));
  EXPECT_THAT(hits[1].normal, IsNear({0, 1, 0}));
  EXPECT_THAT(answers.rays(1).bodies(), ElementsAre(2));
  EXPECT_TRUE(RayHitRows(answers.rays(2)).empty());
  EXPECT_THAT(answers.rays(3).expired(), ElementsAre(0));

  EXPECT_NEAR((*ContactRows(answers.probes(0).contacts()).begin()).distance(), -0.25, kBound);
  EXPECT_THAT(answers.probes(1).hits(), ElementsAre(false, true));

  const SlideEndRows ends(answers.slides(0));
  ASSERT_EQ(ends.size(), 2);
  EXPECT_THAT(ends[0].position, IsNear({4, 5, 0}));
  EXPECT_FALSE(ends[0].blocked || ends[0].grounded);
  EXPECT_THAT(ends[1].position, Pointwise(DoubleNear(0.125), {3.0, -1.875, 0.0}));
  EXPECT_TRUE(ends[1].blocked && ends[1].grounded);
  EXPECT_THAT(ends[1].ground_normal, IsNear({0, 1, 0}));
}

TEST_F(SceneTest, QueriesThatFailLeaveTheirStepAppliedAndNothingStale) {
  v1::StepRequest step;
  AddProbe(*step.mutable_queries(), "ghost", {});
  v1::StepResponse response;
  ASSERT_EQ(scene.Step(step, response), absl::OkStatus());
  EXPECT_TRUE(absl::IsNotFound(QueriesStatus(response)));
  ASSERT_EQ(scene.Step({}, response), absl::OkStatus());
  EXPECT_EQ(QueriesStatus(response), absl::OkStatus());
  EXPECT_EQ(scene.tick(), 3U);
}

TEST_F(SceneTest, StepsSentBehindARefusedOneFailAndTheStreamGoesOn) {
  StepStream stream = scene.StreamStep();
  v1::StepResponse response;
  for (const uint32_t id : {1, 99, 1}) ASSERT_EQ(stream.Send(Moving(id, 1)), absl::OkStatus());
  ASSERT_EQ(stream.Receive(response), absl::OkStatus());
  const absl::Status unknown_body = stream.Receive(response);
  EXPECT_TRUE(absl::IsNotFound(unknown_body) && !IsSceneLost(unknown_body));
  ASSERT_EQ(stream.Send(Moving(1, 2)), absl::OkStatus());
  EXPECT_THAT(stream.Receive(response).ToString(), HasSubstr("one before it was refused"));
  ASSERT_EQ(stream.Receive(response), absl::OkStatus());
  EXPECT_EQ(response.tick(), 3U);
  EXPECT_EQ(scene.Step({}).value().tick(), 4U);
}

TEST_F(SceneTest, AStreamAppliesExactlyTheStepsThatItReports) {
  std::mt19937 random(1);
  StepStream stream = scene.StreamStep();
  v1::StepResponse response;
  uint64_t applied = 1;
  for (uint32_t id = 2; id < 600 || stream.pending() > 0;) {
    if (id < 600 && (stream.pending() == 0 || (stream.pending() < 6 && random() % 2 == 0))) {
      v1::StepRequest step;
      PutBody(step, {.id = id++, .shape = random() % 8 == 0 ? "ghost" : "ball", .group = 1});
      ASSERT_EQ(stream.Send(step), absl::OkStatus());
    } else if (stream.Receive(response).ok()) {
      ASSERT_EQ(response.tick(), ++applied);
    }
  }
  EXPECT_GT(applied, 200U);
  EXPECT_EQ(scene.Info().value().body_count(), applied);
}

TEST_F(SceneTest, AnotherWriterIsNoticedOnceAndUnnumberedStepsNeverClash) {
  const Scene rival = client.OpenScene("arena").value();
  ASSERT_TRUE(rival.Step(Moving(1, 1)).ok());
  EXPECT_TRUE(absl::IsAborted(scene.Step(Moving(1, 2)).status()));
  EXPECT_EQ(scene.Step(Moving(1, 2)).value().tick(), 3U);
  EXPECT_EQ(rival.Unnumbered().Step({}).value().tick(), 4U);
  EXPECT_EQ(rival.Step({}).value().tick(), 5U);
}

TEST_F(SceneTest, NoStepInFlightLandsOnAnotherWriters) {
  ASSERT_TRUE(client.OpenScene("arena")->Step({}).ok());
  StepStream stream = scene.StreamStep();
  for (const double x : {1, 2}) ASSERT_EQ(stream.Send(Moving(1, x)), absl::OkStatus());
  for (v1::StepResponse response; stream.pending() > 0;) {
    EXPECT_TRUE(absl::IsAborted(stream.Receive(response)));
  }
  EXPECT_EQ(scene.Info().value().tick(), 2U);
}

TEST_F(SceneTest, ThreadsTakeTurnsToStep) {
  const auto step_often = [copy = scene] {
    for (int i = 0; i < 50; ++i) EXPECT_EQ(copy.Step({}).status(), absl::OkStatus());
  };
  std::thread other(step_often);
  step_often();
  other.join();
  EXPECT_EQ(scene.Info().value().tick(), 101U);
}

TEST_F(SceneTest, ARequestCannotNameAnotherScene) {
  v1::StepRequest step;
  step.set_scene("other");
  EXPECT_TRUE(absl::IsInvalidArgument(scene.Step(step).status()));
  EXPECT_TRUE(absl::IsInvalidArgument(scene.StreamStep().Send(step)));
}

TEST_F(SceneTest, AWatcherOutlastsATimeoutAndReadsPoses) {
  Watcher watcher = scene.Watch({.include_bodies = true}).value();
  v1::WatchResponse update;
  ASSERT_EQ(watcher.Next(update), absl::OkStatus());
  EXPECT_TRUE(absl::IsDeadlineExceeded(watcher.Next(update, {.timeout = absl::Milliseconds(20)})));
  v1::StepRequest step;
  MoveBody(step, 1, {1, 2, 3}, {0, 1, 0, 0});
  ASSERT_TRUE(scene.Step(step).ok());
  ASSERT_EQ(watcher.Next(update), absl::OkStatus());
  EXPECT_FALSE(update.snapshot());
  const MovedBodies moved(update);
  ASSERT_EQ(moved.size(), 1);
  EXPECT_THAT(moved[0].position, ElementsAre(1, 2, 3));
  EXPECT_THAT(moved[0].rotation, ElementsAre(0, 1, 0, 0));
}

TEST_F(SceneTest, AnArchiveOfManyPiecesComesBackWhole) {
  v1::StepRequest step;
  for (uint32_t id = 2; id <= 40'000; ++id) {
    PutBody(step, {.id = id, .shape = "ball", .pose = PoseAt({2.0 * id, 0, 0})});
  }
  ASSERT_EQ(scene.Step(step).status(), absl::OkStatus());
  std::stringstream archive;
  ASSERT_EQ(scene.Export(archive), absl::OkStatus());
  ASSERT_GT(archive.str().size(), 1U << 20);
  const Scene copy = client.ImportScene(archive, "copy").value();
  EXPECT_EQ(copy.Info().value().body_count(), 40'000U);
  EXPECT_EQ(copy.Step({}).value().tick(), 3U);

  std::stringstream broken;
  broken.setstate(std::ios::badbit);
  EXPECT_TRUE(absl::IsDataLoss(scene.Export(broken)));
  EXPECT_TRUE(absl::IsDataLoss(client.ImportScene(broken, "never").status()));
}

TEST_F(SceneTest, EveryCallSaysThatARestartLostTheSceneEvenOnceItsNameIsBack) {
  StepStream steps = scene.StreamStep();
  v1::StepResponse response;
  ASSERT_EQ(steps.Send({}), absl::OkStatus());
  ASSERT_EQ(steps.Receive(response), absl::OkStatus());
  daemon.Kill();
  daemon.Start();
  for (const bool remade : {false, true}) {
    if (remade) {
      ASSERT_TRUE(client.CreateScene("arena").ok());
    }
    absl::Status streamed = steps.Send({});
    if (streamed.ok()) streamed = steps.Receive(response);
    std::stringstream archive;
    for (const absl::Status& status :
         {streamed, scene.Step({}).status(), scene.Query({}).status(), scene.Info().status(),
          scene.Watch().status(), scene.Export(archive), scene.Delete()}) {
      EXPECT_TRUE(IsSceneLost(status)) << status;
    }
  }
  EXPECT_EQ(client.OpenScene("arena").value().tick(), 0U);
}

// A watched, durable scene at tick 1, of which a crash loses every step.
class RestartTest : public testing::Test {
 public:
  void SetUp() override {
    ASSERT_TRUE(client.RegisterShape(SphereShape(0.5), {.name = "ball"}).ok());
    ASSERT_EQ(steps.Send(PutBall(1)), absl::OkStatus());
    ASSERT_EQ(steps.Receive(stepped), absl::OkStatus());
    ASSERT_EQ(watcher.Next(update), absl::OkStatus());
  }

  static v1::StepRequest PutBall(uint32_t id) {
    v1::StepRequest step;
    PutBody(step, {.id = id, .shape = "ball"});
    return step;
  }

  // Returns while it is still away.
  std::jthread Restart(int signal) {
    daemon.Stop(signal);
    return std::jthread([this] {
      std::this_thread::sleep_for(std::chrono::milliseconds(200));
      daemon.Start();
    });
  }

  DaemonProcess daemon{{"--checkpoint-seconds", "3600"}};
  Client client =
      Client::Connect({.address = daemon.address(), .reconnect_timeout = absl::Minutes(1)}).value();
  Scene scene = client.CreateScene("arena", SceneWith({.durable = true})).value();
  StepStream steps = scene.StreamStep();
  Watcher watcher = scene.Watch().value();
  v1::StepResponse stepped;
  v1::WatchResponse update;
};

TEST_F(RestartTest, ACleanOneShowsOnlyAsANewSnapshot) {
  const std::jthread starting = Restart(SIGTERM);
  for (const uint32_t id : {2, 3}) ASSERT_EQ(steps.Send(PutBall(id)), absl::OkStatus());
  ASSERT_EQ(steps.Receive(stepped), absl::OkStatus());
  EXPECT_THAT(stepped.collisions().entered(), ElementsAre(1, 2));
  ASSERT_EQ(steps.Receive(stepped), absl::OkStatus());
  EXPECT_THAT(stepped.collisions().entered(), ElementsAre(1, 3, 2, 3));
  ASSERT_EQ(watcher.Next(update), absl::OkStatus());
  EXPECT_TRUE(update.snapshot());
  EXPECT_EQ(scene.Step({}).value().tick(), 4U);
  EXPECT_EQ(scene.Info().value().epoch(), 1U);
}

TEST_F(RestartTest, ACrashFailsEveryCallUntilTheSceneIsOpenedAgain) {
  const std::jthread starting = Restart(SIGKILL);
  ASSERT_EQ(steps.Send({}), absl::OkStatus());
  std::stringstream archive;
  for (const absl::Status& status :
       {steps.Receive(stepped), scene.Step({}).status(), scene.Unnumbered().Step({}).status(),
        scene.Query({}).status(), scene.Info().status(), scene.Export(archive),
        scene.Watch().status(), watcher.Next(update)}) {
    EXPECT_TRUE(IsTicksLost(status) && !IsSceneLost(status)) << status;
  }

  const Scene again = client.OpenScene("arena").value();
  EXPECT_GT(again.epoch(), scene.epoch());
  EXPECT_EQ(again.Step(PutBall(1)).value().tick(), 1U);
  // Its tick would fit now, and must not be taken.
  EXPECT_TRUE(IsTicksLost(scene.Step({}).status()));
  EXPECT_EQ(scene.Delete(), absl::OkStatus());
}

}  // namespace
}  // namespace hullwire::client
