#include <gtest/gtest.h>

#include <atomic>
#include <chrono>
#include <cstdint>
#include <optional>
#include <thread>
#include <utility>

#include "server/memory/budget.h"
#include "server/memory/heap_count.h"

namespace hullwire::server {
namespace {

constexpr int64_t kBudget = int64_t{1} << 40;

// Whether the warden sees a surge in a heap that grows to each of these thousandths of the budget.
bool SeesASurge(std::initializer_list<int64_t> shares) {
  MemoryBudget budget(kBudget);
  std::atomic<bool> saw_one = false;
  std::atomic<int> rounds = 0;
  const auto end_large_reads = [&](bool is_surge) {
    if (is_surge) saw_one = true;
    ++rounds;
    return false;
  };
  std::optional<MemoryBudget::Warden> warden;
  int64_t heap = 0;
  for (const int64_t share : shares) {
    const int before = rounds;
    const int64_t grown = kBudget / 1000 * share;
    CountHeap(grown - std::exchange(heap, grown));
    if (!warden)
      warden.emplace(budget, MemoryRemedies{[](size_t) {}, end_large_reads, [](size_t) {}});
    while (rounds == before) std::this_thread::yield();
    // Longer than a surge lasts.
    std::this_thread::sleep_for(std::chrono::milliseconds(100));
  }
  warden.reset();
  CountHeap(-heap);
  return saw_one;
}

TEST(Warden, BlamesNewCallsOnlyInASurge) {
  EXPECT_TRUE(SeesASurge({840}));
  EXPECT_FALSE(SeesASurge({810, 822, 834, 846, 858}));
}

}  // namespace
}  // namespace hullwire::server
