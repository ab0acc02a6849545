#include "tests/unit/core/oracles/allocation_count.h"

#include <gtest/gtest.h>

#include <new>

#include "hullwire/core/base/column.h"

namespace hullwire::testing {
namespace {

// Without this, a test that nothing allocates could never fail.
TEST(AllocationCount, SeesEveryFormOfNew) {
  constexpr std::align_val_t kWide{64};
  EXPECT_EQ(AllocationsDuring([] {}), 0);
  EXPECT_EQ(AllocationsDuring([] { operator delete(operator new(8)); }), 1);
  EXPECT_EQ(AllocationsDuring([] { operator delete[](operator new[](8)); }), 1);
  EXPECT_EQ(AllocationsDuring([] { operator delete(operator new(8, std::nothrow)); }), 1);
  EXPECT_EQ(AllocationsDuring([] { operator delete(operator new(8, kWide), kWide); }), 1);
  EXPECT_EQ(AllocationsDuring([] { operator delete[](operator new[](8, kWide), kWide); }), 1);
}

TEST(AllocationCount, SeesAColumnGrow) {
  Column<int> column;
  EXPECT_EQ(AllocationsDuring([&] { column.push_back(7); }), 1);
  EXPECT_EQ(column[0], 7);
}

}  // namespace
}  // namespace hullwire::testing
