#include "hullwire/core/base/result.h"

#include <gtest/gtest.h>

#include <memory>
#include <utility>

namespace hullwire {
namespace {

TEST(Result, HandsOverAValueThatCannotBeCopied) {
  Result<std::unique_ptr<int>> result = std::make_unique<int>(7);
  ASSERT_TRUE(result.ok());
  const std::unique_ptr<int> value = *std::move(result);
  EXPECT_EQ(*value, 7);
}

TEST(Result, CarriesAnErrorWithGrpcsCode) {
  const Result<int> result = InvalidArgument("points is empty");
  ASSERT_FALSE(result.ok());
  EXPECT_EQ(static_cast<int>(result.error().code), 3);
  EXPECT_EQ(result.error().message, "points is empty");
}

TEST(Status, IsOkUnlessMadeFromAnError) {
  EXPECT_TRUE(Status().ok());
  const Status status = ResourceExhausted("too many");
  ASSERT_FALSE(status.ok());
  EXPECT_EQ(static_cast<int>(status.error().code), 8);
}

}  // namespace
}  // namespace hullwire
