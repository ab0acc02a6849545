// It needs neither gRPC nor the store, so that it also runs under ThreadSanitizer.
#include <gtest/gtest.h>

#include <atomic>
#include <functional>
#include <new>
#include <optional>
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
                         while_responding();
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
  std::function<void()> while_responding = std::this_thread::yield;
};

class Scenes : public testing::Test {
 public:
  LiveScenePtr Create(absl::string_view name, const SceneSettings& settings = {}) {
    LiveScenePtr made = registry.Make(name, settings).value();
    EXPECT_TRUE(registry.Admit(made, 0, [] { return absl::OkStatus(); }).ok());
    return made;
  }

  SceneRegistry registry{{}, WidestInstructionSet()};
  LiveScenePtr scene = Create("arena");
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
  EXPECT_EQ(scene->Describe().status().code(), Code::kNotFound);
  EXPECT_EQ(registry.Find("arena"), nullptr);

  const LiveScenePtr durable = Create("durable", {.durable = true});
  EXPECT_THROW(client.Step(*durable).IgnoreError(), std::bad_alloc);
  EXPECT_EQ(durable->Describe().status().code(), Code::kUnavailable);
  EXPECT_FALSE(durable->CopyForCheckpoint(std::nullopt, false));
}

TEST_F(Scenes, OneExpiresOnlyOnceIdleAndNeverInUse) {
  const LiveScenePtr brief = Create("brief", {.idle_seconds = 100});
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
  EXPECT_EQ(registry.size(), 1U);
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
    while (scene->Query(check).ok() && scene->Save(true).ok() && scene->Describe().ok()) {
      registry.ExpireIdle(SceneClock::now());
    }
  });
  while (heard < 500) std::this_thread::yield();
  registry.Delete(scene);
}

TEST_F(Scenes, ADeletedOneLetsGoOfItsShapesThoughItIsStillHeld) {
  ASSERT_TRUE(client.Step(*scene).ok());
  EXPECT_GT(client.ball.use_count(), 1);
  registry.Delete(scene);
  EXPECT_EQ(client.ball.use_count(), 1);
}

TEST_F(Scenes, AFailedCommitLeavesNoScene) {
  const auto fail = [] { return absl::ResourceExhaustedError("the disk is full"); };
  EXPECT_EQ(registry.Admit(registry.Make("other", {}).value(), 0, fail).message(),
            "the disk is full");
  EXPECT_EQ(registry.Find("other"), nullptr);
  EXPECT_TRUE(registry.CheckRoom(Limits().max_scenes - 2).ok());
}

class LeasedScenes : public Scenes {
 public:
  LeasedScenes() {
    lease.Renew(now);
    scene->set_custody(custody);
  }

  LeaseTime now{};
  ReplicaLease lease{seconds(3), [this] { return now; }};
  std::shared_ptr<Custody> custody = std::make_shared<Custody>(&lease, lease.term(), std::nullopt);
};

TEST_F(LeasedScenes, AStepDuringWhichTheLeaseRanOutIsNotAcknowledged) {
  client.while_responding = [&] { now += seconds(3); };
  EXPECT_EQ(client.Step(*scene, {1, {}, Text("a")}).status().code(), Code::kUnavailable);
  client.while_responding = [] {};
  EXPECT_EQ(client.Step(*scene, {1, {}, Text("a")}).status().code(), Code::kUnavailable);
  EXPECT_EQ(scene->Describe().status().code(), Code::kUnavailable);

  lease.Renew(now);
  EXPECT_EQ(Number(client.Step(*scene, {1, {}, Text("a")}).value()), 1U);
  EXPECT_EQ(scene->Describe()->tick, 1U);
}

TEST_F(LeasedScenes, NorIsSuchAQuery) {
  const absl::Status answered = scene->Query([&](const SceneReader& /*reader*/) {
    now += seconds(3);
    return absl::OkStatus();
  });
  EXPECT_EQ(answered.code(), Code::kUnavailable);
}

TEST_F(LeasedScenes, ANewTermCoversNoSceneUntilItHasBeenLookedUp) {
  lease.BeginTerm();
  lease.Renew(now);
  EXPECT_EQ(client.Step(*scene).status().code(), Code::kUnavailable);
  custody->set_term(lease.term());
  EXPECT_EQ(Number(client.Step(*scene).value()), 1U);
}

TEST_F(LeasedScenes, OneDoesNotExpireWhileTheLeaseHasRunOut) {
  const LiveScenePtr brief = Create("brief", {.idle_seconds = 1});
  brief->set_custody(custody);
  now += seconds(3);
  registry.ExpireIdle(SceneClock::now() + seconds(100));
  EXPECT_FALSE(brief->has_ended());
}

TEST(Custody, LetsStepsRunOnlySoFarAheadOfTheCheckpoint) {
  Custody custody(nullptr, 0, seconds(5));
  const SceneClock::time_point start = SceneClock::now() - seconds(100);
  const auto may_step = [&](int second) { return custody.MayStep(start + seconds(second)); };
  EXPECT_TRUE(may_step(50));
  custody.NoteStep(start);
  custody.NoteCopied();
  custody.NoteStep(start + seconds(3));
  custody.NoteStep(start + seconds(4));
  EXPECT_TRUE(may_step(4) && !may_step(5));
  EXPECT_EQ(custody.AwaitCheckpoint([] { return true; }).message(), "its checkpoints are lagging");
  custody.NoteSaved();
  EXPECT_TRUE(may_step(7) && !may_step(8));

  custody.NoteCopied();
  custody.NoteFailed("no room");
  custody.NoteStep(start + seconds(7));
  EXPECT_FALSE(may_step(8));
  EXPECT_EQ(custody.AwaitCheckpoint([] { return false; }).message(),
            "its checkpoints are failing: no room");
  custody.NoteCopied();
  custody.NoteSaved();
  EXPECT_TRUE(custody.AwaitCheckpoint([] { return true; }).ok());
}

TEST_F(Scenes, TheLastCopyHasEveryStepThatWasAcknowledged) {
  // No two steps fit in between two checkpoints.
  const auto custody = std::make_shared<Custody>(nullptr, 0, SceneClock::duration(1));
  const LiveScenePtr kept = Create("kept", {.options = {.history_seconds = 60}, .durable = true});
  kept->set_custody(custody);
  std::atomic<uint64_t> acknowledged = 0;
  std::jthread stepper([&] {
    while (client.Step(*kept).ok()) ++acknowledged;
  });
  for (uint64_t stored = 0;;) {
    const bool is_last = stored >= 50;
    const std::optional<LiveCopy> copy = kept->CopyForCheckpoint(stored, is_last);
    if (!copy) continue;
    EXPECT_LE(copy->info.tick, stored + 1);
    stored = ImageOf(*copy).saved.tick;
    custody->NoteSaved();
    if (!is_last) continue;
    stepper.join();
    EXPECT_EQ(stored, acknowledged);
    break;
  }
}

}  // namespace
}  // namespace hullwire::server
