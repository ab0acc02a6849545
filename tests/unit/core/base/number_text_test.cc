#include "hullwire/core/base/number_text.h"

#include <gtest/gtest.h>

#include <limits>

namespace hullwire {
namespace {

TEST(NumberText, ShowsAFloatAsItWasTyped) {
  EXPECT_EQ(NumberText(0.1F), "0.1");
  EXPECT_EQ(NumberText(-250), "-250");
  EXPECT_EQ(NumberText(1e15), "1e+15");
  EXPECT_EQ(NumberText(std::numeric_limits<double>::lowest()), "-1.797693e+308");
}

TEST(NumberText, NamesWhatIsNotANumber) {
  EXPECT_EQ(NumberText(std::numeric_limits<double>::quiet_NaN()), "NaN");
  EXPECT_EQ(NumberText(-std::numeric_limits<double>::infinity()), "infinite");
}

}  // namespace
}  // namespace hullwire
