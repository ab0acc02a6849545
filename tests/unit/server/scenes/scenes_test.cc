// It needs neither gRPC nor the store, so that it also runs under ThreadSanitizer.
#include <gtest/gtest.h>

#include <atomic>
#include <new>
#include <string>
#include <thread>
#include <vector>

#include "hullwire/core/shapes/cook.h"
#include "server/scenes/scene_registry.h"

namespace hullwire::server {
namespace {

using Code = absl::StatusCode;
using News = Watcher::News;
using std::chrono::milliseconds;
using std::chrono::seconds;

SharedBytes Text(std::string text) {
  auto owner = std::make_shared<const std::string>(std::move(text));
  return {owner, *owner};
}

uint64_t Number(const SharedBytes& message) { return std::stoull(std::string(message.bytes)); }

// Each step puts a ball at x = `place`. Its response and its announcement are its tick.
struct Client {
  absl::StatusOr<SharedBytes> Step(LiveScene& scene, const StepOrder& order = {},
                                   double place = 0) {
    const Body body{.id = 1, .shape = ball, .pose = {.position = {place, 0, 0}}};
    return scene.Step(order,
                      {[](absl::string_view earlier) { return earlier == "lenient"; },
                       [&](StepInput& input) {
                         input.put = {&body, 1};
                         return absl::OkStatus();
                       },
                       [&](const SceneReader& reader, bool /*with_bodies*/) {
                         ++announcements;
                         return Text(std::to_string(reader.tick));
                       },
                       [&](const SceneReader& reader) {
                         if (runs_out_of_memory) throw std::bad_alloc();
                         std::this_thread::yield();
                         EXPECT_EQ(reader.tick, result.tick);
                         EXPECT_EQ(reader.bodies.position(reader.bodies.SlotOf(1)).x, place);
                         return Text(std::to_string(reader.tick));
                       }},
                      collider, result, [] { return false; });
  }

  ShapePtr ball = *Cook(SphereDefinition{1});
  Collider collider;
  StepResult result;
  int announcements = 0;
  bool runs_out_of_memory = false;
};

class Scenes : public testing::Test {
 public:
  SceneRegistry registry{{}, WidestInstructionSet()};
  LiveScenePtr scene = registry.Create("arena", {}).value();
  Client client;
};

void Ignore(const absl::Status& /*why*/) {}

TEST(Watcher, KeepsABoundedBacklogAndThenFallsBehind) {
  Watcher watcher(false, 1000);
  SharedBytes message;
  watcher.Follow();
  watcher.Add(Text(std::string(5000, '1')));
  EXPECT_EQ(watcher.Take({}, message), News::kMessage);
  EXPECT_EQ(watcher.Take({}, message), News::kNone);
  for (int i = 0; i < 100; ++i) watcher.Add(Text("2"));
  EXPECT_EQ(watcher.Take({}, message), News::kFellBehind);

  watcher.Follow();
  watcher.Add(Text("3"));
  watcher.End();
  EXPECT_EQ(watcher.Take({}, message), News::kMessage);
  EXPECT_EQ(message.bytes, "3");
  EXPECT_EQ(watcher.Take({}, message), News::kEnded);
}

TEST_F(Scenes, ARetryGetsTheVeryResponseAndChangesNothing) {
  const SharedBytes first = client.Step(*scene, {1, {}, Text("a")}).value();
  EXPECT_EQ(client.Step(*scene, {1, {}, Text("a")}).value().owner, first.owner);
  EXPECT_EQ(client.Step(*scene, {1, {}, Text("b")}).status().code(), Code::kAborted);
  EXPECT_EQ(client.Step(*scene, {3, {}, Text("a")}).status().code(), Code::kAborted);
  EXPECT_EQ(Number(client.Step(*scene, {2, {}, Text("lenient")}).value()), 2U);
  EXPECT_EQ(Number(client.Step(*scene, {2, {}, Text("b")}).value()), 2U);
  EXPECT_EQ(client.Step(*scene, {1, {}, Text("a")}).status().code(), Code::kAborted);
  EXPECT_EQ(scene->Describe()->tick, 2U);
}

TEST_F(Scenes, AStepIsAnnouncedOnceForAllWatchersAndNotAtAllForNone) {
  ASSERT_TRUE(client.Step(*scene).ok());
  EXPECT_EQ(client.announcements, 0);
  Watcher a(false, 1000), b(false, 1000);
  const Audience::Seat seat_a(scene->audience(), Ignore, &a), seat_b(scene->audience(), Ignore, &b);
  ASSERT_TRUE(scene->Snapshot(a).ok() && scene->Snapshot(b).ok() && client.Step(*scene).ok());
  EXPECT_EQ(client.announcements, 1);
  SharedBytes for_a, for_b;
  ASSERT_EQ(a.Take({}, for_a), News::kMessage);
  ASSERT_EQ(b.Take({}, for_b), News::kMessage);
  EXPECT_EQ(for_a.owner, for_b.owner);
}

TEST_F(Scenes, OneIsDescribedWhileAStepWaitsForALongQuery) {
  ASSERT_TRUE(client.Step(*scene).ok());
  std::thread stepper;
  const absl::Status queried = scene->Query([&](const SceneReader&) {
    stepper = std::thread([&] { EXPECT_TRUE(client.Step(*scene).ok()); });
    std::this_thread::sleep_for(milliseconds(50));
    std::thread([&] { EXPECT_EQ(scene->Describe()->tick, 1U); }).join();
    return absl::OkStatus();
  });
  stepper.join();
  EXPECT_TRUE(queried.ok());
  EXPECT_EQ(scene->Describe()->tick, 2U);
}

TEST_F(Scenes, OneThatIsTornByALackOfMemoryEnds) {
  client.runs_out_of_memory = true;
  EXPECT_THROW(client.Step(*scene).IgnoreError(), std::bad_alloc);
  EXPECT_EQ(registry.Find("arena").status().code(), Code::kNotFound);
  EXPECT_NE(registry.Create("arena", {}).value()->instance(), scene->instance());
}

TEST_F(Scenes, OneExpiresOnlyOnceIdleAndNeverInUse) {
  const LiveScenePtr brief = registry.Create("brief", {.idle_seconds = 100}).value();
  const SceneClock::time_point start = SceneClock::now();
  registry.ExpireIdle(start + seconds(99));
  EXPECT_TRUE(brief
                  ->Query([&](const SceneReader& /*reader*/) {
                    std::jthread([&] { registry.ExpireIdle(start + seconds(999)); }).join();
                    return absl::OkStatus();
                  })
                  .ok());
  registry.ExpireIdle(start + seconds(100));
  EXPECT_FALSE(brief->has_ended());
  registry.ExpireIdle(SceneClock::now() + seconds(100));
  EXPECT_EQ(client.Step(*brief).status().message(),
            "scene \"brief\" has expired after 100 s without use");
  EXPECT_EQ(registry.List(0, "")->scenes.size(), 1U);
}

TEST_F(Scenes, RacingRetriesApplyEachTickOnce) {
  constexpr uint64_t kTicks = 300;
  std::vector<std::jthread> racers(3);
  for (std::jthread& racer : racers) {
    racer = std::jthread([&] {
      Client own;
      for (uint64_t tick = 1; tick <= kTicks; ++tick) {
        const auto response = own.Step(*scene, {tick, {}, Text(std::to_string(tick))});
        EXPECT_TRUE(response.ok() ? Number(*response) == tick : absl::IsAborted(response.status()));
      }
    });
  }
  racers.clear();
  EXPECT_EQ(scene->Describe()->tick, kTicks);
}

// Until the scene ends. Every tick comes in turn, unless a snapshot stands for it.
void Watch(LiveScene& scene, size_t backlog_bytes, std::atomic<int>& heard) {
  Watcher watcher(/*wants_bodies=*/backlog_bytes > 1, backlog_bytes);
  std::atomic<Code> ending = Code::kOk;
  const Audience::Seat seat(
      scene.audience(), [&](const absl::Status& why) { ending = why.code(); }, &watcher);
  uint64_t tick = 0;
  SharedBytes message;
  for (News news{}; (news = watcher.Take(milliseconds(100), message)) != News::kEnded;) {
    if (news == News::kMessage) {
      ASSERT_EQ(Number(message), ++tick);
      ++heard;
    } else if (news == News::kFellBehind) {
      if (const auto snapshot = scene.Snapshot(watcher); snapshot.ok()) {
        tick = snapshot->result.tick;
      }
    }
  }
  EXPECT_EQ(ending, Code::kNotFound);
}

TEST_F(Scenes, StepsQueriesAndWatchesRunSideBySideUntilADeletion) {
  std::atomic<int> heard = 0;
  std::vector<std::jthread> users;
  for (const size_t backlog_bytes : {1, 1 << 20}) {
    users.emplace_back([&, backlog_bytes] { Watch(*scene, backlog_bytes, heard); });
    users.emplace_back([&, place = static_cast<double>(backlog_bytes)] {
      Client own;
      absl::Status status;
      while (status.ok()) status = own.Step(*scene, {}, place).status();
      EXPECT_EQ(status.code(), Code::kNotFound);
    });
  }
  users.emplace_back([&] {
    const auto check = [](const SceneReader& reader) {
      EXPECT_EQ(reader.bodies.body_count(), reader.tick == 0 ? 0U : 1U);
      return absl::OkStatus();
    };
    while (scene->Query(check).ok() && scene->Save(true).ok() && registry.List(0, "").ok()) {
      registry.ExpireIdle(SceneClock::now());
    }
  });
  while (heard < 500) std::this_thread::yield();
  EXPECT_TRUE(registry.Delete("arena", scene->instance()).ok());
}

TEST_F(Scenes, ADeletedOneLetsGoOfItsShapesThoughItIsStillHeld) {
  ASSERT_TRUE(client.Step(*scene).ok());
  EXPECT_GT(client.ball.use_count(), 1);
  ASSERT_TRUE(registry.Delete("arena", 0).ok());
  EXPECT_EQ(client.ball.use_count(), 1);
}

TEST_F(Scenes, AFailedCommitLeavesNoScene) {
  SceneImage image = scene->Save(true).value();
  image.name = "copy";
  const auto fail = [] { return absl::ResourceExhaustedError("the disk is full"); };
  EXPECT_EQ(registry.Restore(image, client.collider, fail).status().message(), "the disk is full");
  EXPECT_TRUE(registry.CheckVacancy("copy").ok());
}

}  // namespace
}  // namespace hullwire::server
