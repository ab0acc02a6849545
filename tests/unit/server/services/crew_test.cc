#include "server/services/crew.h"

#include <gtest/gtest.h>

#include <atomic>
#include <deque>
#include <latch>
#include <optional>
#include <set>
#include <utility>
#include <vector>

namespace hullwire::server {
namespace {

using Kind = Crew::Found::Kind;

constexpr std::chrono::hours kNever{1};

class Chore final : public Crew::Task {
 public:
  explicit Chore(std::function<void()> work) : work_(std::move(work)) {}
  void Run() override { work_(); }

 private:
  std::function<void()> work_;
};

// Each test would hang where it says "waits" if the crew were wrong.
class CrewTest : public testing::Test {
 protected:
  void Start(const Crew::Options& options) {
    crew_.emplace([this](bool wait) { return Take(wait); }, options);
  }

  void Give(std::function<void()> work) { Push(std::move(work), /*is_task=*/true); }
  // The source does this itself, as gRPC reads a large message.
  void GiveToSource(std::function<void()> work) { Push(std::move(work), /*is_task=*/false); }

  // As a request in a socket is: seen only by asking twice in a row when there is no other event.
  void Hide(std::function<void()> work) {
    const std::lock_guard lock(mutex_);
    hidden_ = &chores_.emplace_back(std::move(work));
  }

  void Stop() {
    if (const std::lock_guard lock(mutex_); !std::exchange(closed_, true)) changed_.notify_all();
    crew_.reset();
  }

  std::optional<Crew> crew_;

 private:
  void Push(std::function<void()> work, bool is_task) {
    const std::lock_guard lock(mutex_);
    events_.emplace_back(&chores_.emplace_back(std::move(work)), is_task);
    changed_.notify_one();
  }

  Crew::Found Take(bool wait) {
    std::unique_lock lock(mutex_);
    dry_runs_ = events_.empty() ? dry_runs_ + 1 : 0;
    if (hidden_ != nullptr && dry_runs_ >= 2)
      return {Kind::kEvent, std::exchange(hidden_, nullptr)};
    changed_.wait(lock, [&] { return !wait || closed_ || !events_.empty(); });
    if (events_.empty()) return {closed_ ? Kind::kClosed : Kind::kNothing};
    const auto [chore, is_task] = events_.front();
    events_.pop_front();
    lock.unlock();
    if (is_task) return {Kind::kEvent, chore};
    chore->Run();
    return {Kind::kEvent};
  }

  std::mutex mutex_;
  std::condition_variable changed_;
  std::deque<Chore> chores_;
  std::deque<std::pair<Chore*, bool>> events_;
  Chore* hidden_ = nullptr;
  int dry_runs_ = 0;
  bool closed_ = false;
};

TEST_F(CrewTest, OneThreadRunsTasksThatComeOneAtATime) {
  Start({.cores = 8, .patience = kNever, .lone_patience = kNever});
  std::set<std::thread::id> threads;
  std::latch done(1000);
  std::function<void()> next = [&] {
    threads.insert(std::this_thread::get_id());
    done.count_down();
    if (!done.try_wait()) Give(next);
  };
  Give(next);
  done.wait();
  EXPECT_EQ(crew_->thread_count(), 1);
  Stop();
  EXPECT_EQ(threads.size(), 1);
}

TEST_F(CrewTest, TasksThatBlockHoldUpNoOther) {
  Start({.cores = 1});
  std::latch together(201);
  for (int i = 0; i < 200; ++i) Give([&] { together.arrive_and_wait(); });
  together.arrive_and_wait();  // waits
  Stop();
}

TEST_F(CrewTest, ASourceThatIsBusyHoldsUpNoTask) {
  Start({.cores = 1});
  std::latch is_busy(1), done(50);
  GiveToSource([&] {
    is_busy.count_down();
    done.wait();
  });
  is_busy.wait();
  for (int i = 0; i < 50; ++i) Give([&] { done.count_down(); });
  done.wait();  // waits
  Stop();
}

TEST_F(CrewTest, AQueueGetsEveryCoreWithoutWaitingOutThePatience) {
  std::latch together(5);
  // The queue is seen once a task has ended.
  Give([] {});
  for (int i = 0; i < 4; ++i) Give([&] { together.arrive_and_wait(); });
  Start({.cores = 4, .patience = kNever, .lone_patience = kNever});
  together.arrive_and_wait();  // waits
  Stop();
}

TEST_F(CrewTest, ATaskThatIsAlwaysReadyAgainLetsTheSourceLookForOthers) {
  Start({.patience = kNever, .lone_patience = kNever});
  std::latch heard(1);
  bool has_hidden = false;
  std::function<void()> flood = [&] {
    if (!std::exchange(has_hidden, true)) Hide([&] { heard.count_down(); });
    if (!heard.try_wait()) Give(flood);
  };
  Give(flood);
  heard.wait();  // waits
  Stop();
}

TEST_F(CrewTest, SpareThreadsRetire) {
  Start({.retirement = std::chrono::milliseconds(10)});
  std::latch together(21);
  for (int i = 0; i < 20; ++i) Give([&] { together.arrive_and_wait(); });
  together.arrive_and_wait();
  while (crew_->thread_count() > 2) std::this_thread::sleep_for(std::chrono::milliseconds(1));
  std::latch served(1);
  Give([&] { served.count_down(); });
  served.wait();  // waits
  Stop();
}

TEST_F(CrewTest, EveryTaskRunsOnceAmidHiringAndRetiring) {
  using std::chrono::microseconds;
  Start({.cores = 3,
         .patience = microseconds(20),
         .lone_patience = microseconds(40),
         .retirement = microseconds(50)});
  std::vector<int> runs(3000);
  for (size_t i = 0; i < runs.size(); ++i) {
    Give([&runs, i] {
      if (i % 17 == 0) std::this_thread::sleep_for(microseconds(100));
      ++runs[i];
    });
    if (i % 29 == 0) std::this_thread::sleep_for(microseconds(200));
  }
  Stop();
  EXPECT_EQ(runs, std::vector(runs.size(), 1));
}

}  // namespace
}  // namespace hullwire::server
