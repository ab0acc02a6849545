// Replicas with no threads, on one database and one clock that only the test moves.
#include <gtest/gtest.h>

#include <algorithm>
#include <functional>
#include <memory>
#include <random>
#include <string>
#include <utility>
#include <vector>

#include "server/scenes/durable/checkpointer.h"
#include "server/scenes/durable/janitor.h"
#include "server/scenes/durable/lease_keeper.h"
#include "server/scenes/durable/scene_directory.h"
#include "server/store/scene_dump.h"
#include "server/store/status.h"
#include "tests/unit/server/store/store_fixture.h"

namespace hullwire::server {
namespace {

using std::chrono::milliseconds;
using std::chrono::seconds;

constexpr seconds kLease{3};
constexpr seconds kTenure{1};

absl::Status Nothing() { return absl::OkStatus(); }

// A replica's way to the database. Anything may happen before a statement or after a commit.
class Line : public Database {
 public:
  explicit Line(Database& database) : database_(database) {}

  std::unique_ptr<Connection> Connect(const Patience& patience) override {
    std::unique_ptr<Connection> real = database_.Connect(patience);
    EXPECT_TRUE(real->RunScript("PRAGMA synchronous = OFF").ok());
    return std::make_unique<Tapped>(*this, std::move(real));
  }
  bool shared() const override { return true; }
  std::string location() const override { return ""; }

  std::function<absl::Status()> between_transactions = Nothing;
  bool loses_commits_answer = false;

 private:
  class Tapped : public Connection {
   public:
    Tapped(Line& line, std::unique_ptr<Connection> real) : line_(line), real_(std::move(real)) {}

    absl::StatusOr<std::vector<std::string>> Select(const char* sql, Parameters values) override {
      if (!is_enclosed_) HULLWIRE_RETURN_IF_ERROR(line_.between_transactions());
      auto rows = real_->Select(sql, values);
      if (!is_enclosed_) HULLWIRE_RETURN_IF_ERROR(line_.between_transactions());
      return rows;
    }
    absl::Status RunScript(const std::string& sql) override { return real_->RunScript(sql); }
    absl::Status InTransaction(FunctionRef<absl::Status()> change) override {
      HULLWIRE_RETURN_IF_ERROR(Enclose([&] { return real_->InTransaction(change); }));
      return line_.loses_commits_answer ? absl::UnavailableError("no answer") : absl::OkStatus();
    }
    absl::Status InSnapshot(FunctionRef<absl::Status()> read) override {
      return Enclose([&] { return real_->InSnapshot(read); });
    }

   private:
    absl::Status Enclose(FunctionRef<absl::Status()> statements) {
      HULLWIRE_RETURN_IF_ERROR(line_.between_transactions());
      is_enclosed_ = true;
      absl::Status status = statements();
      is_enclosed_ = false;
      HULLWIRE_RETURN_IF_ERROR(line_.between_transactions());
      return status;
    }

    Line& line_;
    std::unique_ptr<Connection> real_;
    bool is_enclosed_ = false;
  };

  Database& database_;
};

// Each call makes one attempt, and is CANCELLED where it would wait.
struct Node {
  Node(Store& fixture, const LeaseTime& now)
      : line(*fixture.database),
        replica(line, {seconds(1000), kLease, kTenure, [&now] { return now; }}, log, metrics),
        scenes(replica, *fixture.store, {}, {}) {
    keeper.Renew();
  }

  absl::Status Create(absl::string_view name, bool durable = true) {
    const SceneSettings settings{.options = {.history_seconds = 60}, .durable = durable};
    return scenes.Create(name, settings, [] { return true; }).status();
  }
  absl::StatusOr<SceneInfo> Step(absl::string_view name) {
    const absl::StatusOr<LiveScenePtr> scene = scenes.Find(name, [] { return true; });
    if (!scene.ok()) return scene.status();
    StepResult result;
    const auto stepped = (*scene)->Step(
        {},
        {[](absl::string_view) { return false; }, [](StepInput&) { return absl::OkStatus(); },
         [](const SceneReader&, bool) { return SharedBytes(); },
         [](const SceneReader&) { return SharedBytes(); }},
        collider, result, [] { return false; });
    if (!stepped.ok()) return stepped.status();
    return (*scene)->last_info();
  }
  // As "EPOCH:TICK", or else the failure's code.
  std::string Outcome(absl::string_view name) {
    const absl::StatusOr<SceneInfo> info = Step(name);
    return info.ok() ? absl::StrCat(info->epoch, ":", info->tick)
                     : absl::StatusCodeToString(info.status().code());
  }
  void Write() {
    checkpointer.HurryStepsUntil(SceneClock::now());
    checkpointer.WriteSome(*connection);
  }
  // Lets the next attempt follow a failure at once.
  void ForgetFailures() const {
    for (const HoldingPtr& holding : replica.holdings.All())
      holding->retry_at = Holding::kNoFailure;
  }

  Log log{LogLevel::kError};
  Metrics metrics;
  Line line;
  Replica replica;
  SceneDirectory scenes;
  LeaseKeeper keeper{replica};
  Checkpointer checkpointer{replica};
  Janitor janitor{replica, scenes.connections()};
  std::unique_ptr<Connection> connection = line.Connect({});
  Collider collider;
};

class Replicas : public Store {
 public:
  void Pass(LeaseTime time, const std::vector<Node*>& awake) {
    for (const LeaseTime end = now + time; now < end;) {
      now += std::min<LeaseTime>(milliseconds(500), end - now);
      for (Node* node : awake) node->keeper.Renew();
    }
  }

  LeaseTime now{};
  Node a{*this, now};
  Node b{*this, now};
};

TEST_F(Replicas, AnOwnerStopsBeforeAnotherMayStart) {
  ASSERT_TRUE(a.Create("x").ok() && a.Create("y").ok() && a.Create("fleeting", false).ok());
  EXPECT_EQ(a.Outcome("x"), "1:1");
  a.Write();
  Pass(milliseconds(2900), {&b});
  EXPECT_EQ(a.Outcome("x"), "1:2");
  Pass(milliseconds(99), {&b});
  EXPECT_EQ(a.Outcome("x"), "UNAVAILABLE");
  EXPECT_EQ(b.Outcome("x"), "CANCELLED");
  Pass(milliseconds(1), {&b});
  EXPECT_EQ(b.Outcome("x"), "2:2");
  EXPECT_EQ(b.Outcome("fleeting"), "NOT_FOUND");

  a.keeper.Renew();
  EXPECT_EQ(a.Outcome("x"), "CANCELLED");
  EXPECT_EQ(a.Outcome("fleeting"), "NOT_FOUND");
  EXPECT_EQ(a.Outcome("y"), "1:1");
}

TEST_F(Replicas, ACheckpointThatComesTooLateChangesNothing) {
  ASSERT_TRUE(a.Create("x").ok() && a.Step("x").ok() && a.Step("x").ok());
  bool has_paused = false;
  a.line.between_transactions = [&] {
    if (std::exchange(has_paused, true)) return absl::OkStatus();
    Pass(kLease, {&b});
    EXPECT_EQ(b.Outcome("x"), "2:1");
    b.Write();
    return absl::OkStatus();
  };
  a.Write();
  EXPECT_EQ(a.replica.holdings.size(), 0U);
  Pass(kLease + seconds(1), {&a});
  EXPECT_EQ(a.Outcome("x"), "3:2");
}

TEST_F(Replicas, ACheckpointThatComesTooLateLeavesARestoredSceneAlone) {
  ASSERT_TRUE(a.Create("x").ok());
  std::vector<std::string> backup;
  ASSERT_TRUE(DumpScene(*b.connection, "x", [&](absl::string_view chunk) {
                backup.emplace_back(chunk);
                return absl::OkStatus();
              }).ok());
  ASSERT_TRUE(a.Step("x").ok() && a.Step("x").ok());
  bool has_paused = false;
  a.line.between_transactions = [&] {
    if (std::exchange(has_paused, true)) return absl::OkStatus();
    Pass(kLease, {&b});
    EXPECT_TRUE(b.scenes.Delete("x", 0, [] { return true; }).ok());
    for (size_t i = 0; i < backup.size(); ++i) {
      EXPECT_TRUE(RestoreSceneChunk(*b.connection, "x", i, backup[i]).ok());
    }
    return absl::OkStatus();
  };
  a.Write();
  EXPECT_EQ(b.Step("x").value().tick, 1U);
}

TEST_F(Replicas, ASceneIsReadWhileItsOwnersLeaseRunsOutAndAgainIfItChanges) {
  // Its tick on `b`, whose call waits out the lease. Halfway, `meanwhile` happens.
  const auto take = [&](absl::string_view name, const std::function<void()>& meanwhile) {
    EXPECT_TRUE(a.Create(name).ok());
    Pass(milliseconds(500), {&a});
    b.keeper.Renew();
    int waits = 0;
    const auto wait = [&] {
      if (++waits == 2) meanwhile();
      Pass(kLease / 2, {&b});
      return false;
    };
    return b.scenes.Find(name, wait).value()->last_info().tick;
  };
  EXPECT_EQ(take("x", [&] { RunSql("DELETE FROM checkpoints"); }), 0U);
  a.keeper.Renew();
  EXPECT_EQ(take("y",
                 [&] {
                   EXPECT_EQ(a.Outcome("y"), "1:1");
                   a.Write();
                 }),
            1U);
}

TEST_F(Replicas, ASceneIsHandedOverOnlyAfterItsTenureAndToTheOneThatAsked) {
  ASSERT_TRUE(a.Create("x", false).ok());
  EXPECT_EQ(b.Outcome("x"), "CANCELLED");
  Pass(kTenure - milliseconds(1), {&a, &b});
  a.Write();
  EXPECT_EQ(a.Outcome("x"), "1:1");
  Pass(milliseconds(1), {&a, &b});
  a.Write();
  EXPECT_EQ(a.Outcome("x"), "CANCELLED");
  EXPECT_EQ(b.Outcome("x"), "1:2");
}

TEST_F(Replicas, AfterAnOutageEachHasAWholeLeaseToComeBack) {
  ASSERT_TRUE(a.Create("x", false).ok());
  Pass(seconds(100), {});
  Pass(kLease, {&b});
  EXPECT_EQ(b.Outcome("x"), "CANCELLED");
  a.keeper.Renew();
  EXPECT_EQ(a.Outcome("x"), "1:1");
}

TEST_F(Replicas, WhatALongSilentOneLeftIsClearedAway) {
  ASSERT_TRUE(a.Create("x").ok() && a.Create("fleeting", false).ok());
  Pass(Janitor::kLeasesToForget * kLease, {&b});
  ASSERT_TRUE(b.janitor.Sweep().ok());
  EXPECT_EQ(ReadReplicas(*b.connection)->size(), 1U);
  EXPECT_EQ(*CountScenes(*b.connection), 1);
  a.keeper.Renew();
  EXPECT_EQ(a.Outcome("x"), "2:1");
}

TEST_F(Replicas, ACommitWhoseAnswerIsLostDoesNoHarm) {
  a.line.loses_commits_answer = true;
  EXPECT_EQ(a.Create("x").code(), Code::kUnavailable);
  EXPECT_EQ(b.Outcome("x"), "CANCELLED");
  ASSERT_TRUE(a.janitor.Sweep().ok());
  EXPECT_EQ(b.Outcome("x"), "2:1");

  for (const bool is_lost : {false, true, true, false}) {
    b.line.loses_commits_answer = is_lost;
    ASSERT_TRUE(b.Step("x").ok());
    b.ForgetFailures();
    b.Write();
  }
  a.line.loses_commits_answer = false;
  Pass(kLease + seconds(1), {&a});
  EXPECT_EQ(a.Outcome("x"), "3:6");
}

// A replica may stand still, or lose the database, before and after any statement or transaction.
// The others go on meanwhile.
TEST_F(Replicas, NoScheduleLetsTwoAcceptSteps) {
  Node c{*this, now};
  const std::vector<Node*> nodes{&a, &b, &c};
  ASSERT_TRUE(a.Create("x").ok());
  std::mt19937 random(1);
  std::vector<Node*> paused;
  SceneInfo last{};
  size_t handovers = 0;
  const Node* last_owner = nullptr;
  const auto act = [&] {
    Node* node = nodes[random() % nodes.size()];
    now += milliseconds(random() % 300);
    const bool is_paused = std::ranges::count(paused, node) != 0;
    // One that is paused in one thread may still serve what it has in memory in another.
    if (is_paused && node->scenes.in_memory().Find("x") == nullptr) return;
    const auto choice = is_paused ? 0 : random() % 5;
    paused.push_back(node);
    if (choice >= 3) node->keeper.Renew();
    if (choice == 2) {
      node->ForgetFailures();
      node->Write();
    }
    if (choice == 1) node->scenes.Find("x", [] { return true; }).IgnoreError();
    if (choice == 0 && node->scenes.in_memory().Find("x") != nullptr) {
      if (const absl::StatusOr<SceneInfo> info = node->Step("x"); info.ok()) {
        EXPECT_GE(info->epoch, last.epoch);
        if (info->epoch == last.epoch) {
          EXPECT_GT(info->tick, last.tick);
          handovers += node != last_owner ? 1 : 0;
        }
        last = *info;
        last_owner = node;
      }
    }
    paused.pop_back();
  };
  for (Node* node : nodes) {
    node->line.between_transactions = [&] {
      if (paused.size() == 1 && random() % 25 == 0) {
        for (auto count = random() % 60; count > 0; --count) act();
      }
      return random() % 60 == 0 ? absl::UnavailableError("cut") : absl::OkStatus();
    };
  }
  for (int i = 0; i < 2000 && !HasFailure(); ++i) act();
  EXPECT_GT(last.epoch, 10U);
  EXPECT_GT(handovers, 10U);
}

}  // namespace
}  // namespace hullwire::server
