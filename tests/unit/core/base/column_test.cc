#include "hullwire/core/base/column.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <cstdint>
#include <utility>
#include <vector>

namespace hullwire {
namespace {

TEST(Column, KeepsItsValuesAndAlignmentAsItGrows) {
  Column<int> column;
  std::vector<int> expected;
  for (int value = 0; value < 1000; ++value) {
    column.push_back(value);
    expected.push_back(value);
    ASSERT_EQ(reinterpret_cast<uintptr_t>(column.data()) % 64, 0);
  }
  EXPECT_THAT(column, ::testing::ElementsAreArray(expected));
}

TEST(Column, KeepsItsMemoryWhenCleared) {
  Column<int> column;
  const int* memory = column.Extend(100);
  column.clear();
  EXPECT_TRUE(column.empty());
  EXPECT_EQ(column.Extend(100), memory);
  EXPECT_EQ(column.capacity_bytes(), 100 * sizeof(int));
}

TEST(Column, AppendsComparesAndMoves) {
  Column<int> first, second;
  first.Append(std::vector{1, 2});
  second.push_back(1);
  EXPECT_FALSE(first == second);
  second.Append(std::vector{2});
  EXPECT_TRUE(first == second);
  const int* memory = first.data();
  const Column<int> moved = std::move(first);
  EXPECT_EQ(moved.data(), memory);
  EXPECT_THAT(moved, ::testing::ElementsAre(1, 2));
}

}  // namespace
}  // namespace hullwire
