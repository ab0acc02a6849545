#include "server/memory/heap_count.h"

#include <gtest/gtest.h>

namespace hullwire::server {
namespace {

// This program keeps the system's allocator, so only the test counts.
TEST(HeapAlarm, CountsGrowthFromTheLowestSinceItWasSet) {
  constexpr int64_t kMebibyte = 1 << 20;
  sem_t alarm;
  sem_init(&alarm, 0, 0);
  const auto rings_after = [&](int64_t mebibytes) {
    CountHeap(mebibytes * kMebibyte);
    return sem_trywait(&alarm) == 0;
  };
  CountHeap(100 * kMebibyte);
  SetHeapAlarm(10 * kMebibyte, &alarm);
  EXPECT_FALSE(rings_after(9));
  EXPECT_FALSE(rings_after(-59));
  EXPECT_FALSE(rings_after(9));
  EXPECT_TRUE(rings_after(2));
  EXPECT_FALSE(rings_after(39));
  SetHeapAlarm(0, nullptr);
  CountHeap(-100 * kMebibyte);
  sem_destroy(&alarm);
}

}  // namespace
}  // namespace hullwire::server
