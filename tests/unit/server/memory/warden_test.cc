#include <gtest/gtest.h>

#include <atomic>
#include <cstdint>
#include <future>

#include "server/memory/budget.h"
#include "server/memory/heap_count.h"

namespace hullwire::server {
namespace {

constexpr int64_t kBudget = int64_t{1} << 40;

// What the warden says of a heap that jumps to so many hundredths of the budget.
bool IsTakenForASurge(int64_t share) {
  MemoryBudget budget(kBudget);
  std::promise<bool> first_verdict;
  std::atomic<bool> is_told = false;
  const auto end_large_reads = [&](bool is_surge) {
    if (!is_told.exchange(true)) first_verdict.set_value(is_surge);
    return false;
  };
  CountHeap(kBudget / 100 * share);
  const MemoryBudget::Warden warden(budget, {[](size_t) {}, end_large_reads, [](size_t) {}});
  const bool verdict = first_verdict.get_future().get();
  CountHeap(-kBudget / 100 * share);
  return verdict;
}

TEST(Warden, BlamesNewCallsOnlyInASurge) {
  EXPECT_FALSE(IsTakenForASurge(81));
  EXPECT_TRUE(IsTakenForASurge(84));
}

}  // namespace
}  // namespace hullwire::server
