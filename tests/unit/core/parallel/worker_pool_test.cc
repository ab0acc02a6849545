#include "hullwire/core/parallel/worker_pool.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <atomic>
#include <chrono>
#include <cstdlib>
#include <latch>
#include <new>
#include <thread>
#include <vector>

namespace {
std::atomic<size_t> allocations;
}  // namespace

[[gnu::noinline]] void* operator new(size_t size) {
  ++allocations;
  if (void* memory = std::malloc(size)) return memory;
  throw std::bad_alloc();
}
[[gnu::noinline]] void operator delete(void* memory) noexcept { std::free(memory); }
[[gnu::noinline]] void operator delete(void* memory, size_t /*size*/) noexcept {
  std::free(memory);
}

namespace hullwire {
namespace {

// On a busy machine any chunk can outlast the usual patience.
WorkerPoolOptions Patient() { return {.patience = std::chrono::hours(1)}; }

TEST(WorkerPool, OneWorkerRunsChunksInOrderOnTheCallersThread) {
  WorkerPool pool(1);
  const std::thread::id caller = std::this_thread::get_id();
  std::vector<size_t> order;
  const auto record = [&](size_t chunk, size_t seat) {
    EXPECT_EQ(seat, 0);
    EXPECT_EQ(std::this_thread::get_id(), caller);
    order.push_back(chunk);
  };
  pool.ForEach(0, record);
  pool.ForEach(4, record);
  EXPECT_THAT(order, testing::ElementsAre(0, 1, 2, 3));
}

// These two would hang if the chunks could not all run at once.
TEST(WorkerPool, OneJobCanUseEverySeat) {
  WorkerPool pool(7);
  for (int round = 0; round < 100; ++round) {
    std::latch together(7);
    std::vector<int> visits(pool.workers());
    pool.ForEach(7, [&](size_t /*chunk*/, size_t seat) {
      ++visits.at(seat);
      together.arrive_and_wait();
    });
    ASSERT_THAT(visits, testing::Each(1));
  }
}

TEST(WorkerPool, TwoJobsTogetherCanUseEveryWorker) {
  WorkerPool pool(5, Patient());
  for (int round = 0; round < 100; ++round) {
    std::latch together(5);
    const auto meet = [&](size_t, size_t) { together.arrive_and_wait(); };
    const std::jthread other([&] { pool.ForEach(2, meet); });
    pool.ForEach(3, meet);
    ASSERT_TRUE(together.try_wait());
  }
}

// Returns the most chunks that ran at once.
size_t RunManyCallers(WorkerPool& pool) {
  std::atomic<size_t> running = 0, most = 0;
  const auto call = [&](size_t caller) {
    // Not atomic, so that ThreadSanitizer checks that the uses of a seat are ordered.
    std::vector<int> occupants(pool.workers());
    for (size_t round = 0; round < 60; ++round) {
      std::vector<int> runs((caller + round) % 13);
      pool.ForEach(runs.size(), [&](size_t chunk, size_t seat) {
        EXPECT_EQ(++occupants.at(seat), 1);
        const size_t now = ++running;
        for (size_t seen = most; seen < now && !most.compare_exchange_weak(seen, now);) {
        }
        if (++runs.at(chunk) == 1 && chunk % 8 == 3) std::this_thread::yield();
        --running;
        --occupants.at(seat);
      });
      EXPECT_THAT(runs, testing::Each(1));
    }
  };
  std::vector<std::jthread> callers(12);
  for (size_t caller = 0; caller < callers.size(); ++caller) {
    callers[caller] = std::jthread(call, caller);
  }
  callers.clear();
  return most;
}

TEST(WorkerPool, ManyCallersRunEachChunkOnceInASeatOfItsOwnAndShareTheWorkers) {
  for (const size_t workers : {1, 2, 3, 8}) {
    WorkerPool patient(workers, Patient());
    EXPECT_LE(RunManyCallers(patient), workers);
    WorkerPool hasty(workers, {.patience = std::chrono::microseconds(1)});
    RunManyCallers(hasty);
  }
}

// It would hang if the second job waited for the first.
TEST(WorkerPool, ChunksThatNeverEndHoldUpAnotherJobOnlyForThePatience) {
  constexpr std::chrono::milliseconds kPatience{3};
  for (const int workers : {1, 3}) {
    std::vector<std::chrono::nanoseconds> waits;
    const auto note = [&](std::chrono::nanoseconds wait) { waits.push_back(wait); };
    WorkerPool pool(workers, {.patience = kPatience, .on_wait = note});
    std::latch all_held(workers), released(1);
    std::jthread heavy([&] {
      pool.ForEach(workers, [&](size_t, size_t) {
        all_held.count_down();
        released.wait();
      });
    });
    all_held.wait();
    size_t ran = 0;
    pool.ForEach(100, [&](size_t, size_t) { ++ran; });
    released.count_down();
    heavy.join();
    EXPECT_EQ(ran, 100);
    EXPECT_THAT(waits, testing::ElementsAre(testing::Ge(kPatience), std::chrono::nanoseconds(0)));
  }
}

TEST(WorkerPool, AShortJobTakesTurnsWithALongOne) {
  WorkerPool pool(1, Patient());
  constexpr size_t kLong = 20'000, kShort = 10;
  std::latch long_started(1);
  size_t long_chunks = 0;
  std::vector<size_t> long_chunks_seen;
  const std::jthread other([&] {
    pool.ForEach(kLong, [&](size_t chunk, size_t /*seat*/) {
      if (chunk == 0) long_started.count_down();
      ++long_chunks;
      // Gives the short job's thread as long as it needs to arrive.
      if (long_chunks_seen.empty()) std::this_thread::sleep_for(std::chrono::milliseconds(1));
    });
  });
  long_started.wait();
  pool.ForEach(kShort, [&](size_t, size_t) { long_chunks_seen.push_back(long_chunks); });
  for (size_t chunk = 0; chunk < kShort; ++chunk) {
    EXPECT_EQ(long_chunks_seen[chunk], long_chunks_seen[0] + chunk);
  }
}

TEST(WorkerPool, ATaskThatRunsOutOfMemoryFailsOnlyItsJob) {
  WorkerPool pool(3);
  for (size_t failing = 0; failing < 50; ++failing) {
    const auto task = [&](size_t chunk, size_t /*seat*/) {
      if (chunk == failing) throw std::bad_alloc();
    };
    EXPECT_THROW(pool.ForEach(50, task), std::bad_alloc);
    std::atomic<size_t> ran = 0;
    pool.ForEach(50, [&](size_t, size_t) { ++ran; });
    EXPECT_EQ(ran, 50);
  }
}

TEST(WorkerPool, AJobAllocatesNothing) {
  const size_t at_first = allocations;
  WorkerPool pool(3);
  const size_t before = allocations;
  ASSERT_GT(before, at_first);
  std::atomic<size_t> sum = 0;
  pool.ForEach(1000, [&](size_t chunk, size_t /*seat*/) { sum += chunk; });
  EXPECT_EQ(allocations, before);
  EXPECT_EQ(sum, 999 * 1000 / 2);
}

}  // namespace
}  // namespace hullwire
