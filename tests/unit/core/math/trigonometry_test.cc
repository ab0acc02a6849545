#include "hullwire/core/math/trigonometry.h"

#include <gtest/gtest.h>

#include <cmath>
#include <numbers>

#include "tests/unit/core/oracles/random_geometry.h"

namespace hullwire::testing {
namespace {

TEST(Trigonometry, SineAndCosineAgreeWithTheLibrary) {
  Random random(1);
  for (size_t i = 0; i < Cases(20'000); ++i) {
    const double share = i < 2 ? i : random.Coin() ? random.Uniform(-1, 1) : random.Scale(1e-30, 1);
    const double angle = share * std::numbers::pi / 2;
    const auto [sine, cosine] = SineAndCosine(angle);
    ASSERT_NEAR(sine, std::sin(angle), 5e-16 * std::abs(sine)) << angle;
    ASSERT_NEAR(cosine, std::cos(angle), 5e-16) << angle;
  }
}

TEST(Trigonometry, ArctangentAgreesWithTheLibrary) {
  EXPECT_EQ(Arctangent(0, 1), 0);
  EXPECT_DOUBLE_EQ(Arctangent(1, 0), std::numbers::pi / 2);
  Random random(2);
  for (size_t i = 0; i < Cases(20'000); ++i) {
    const double x = random.Scale(1e-90, 1e77);
    const double y = random.Coin() ? x * random.Scale(0.01, 100) : random.Scale(1e-90, 1e77);
    ASSERT_NEAR(Arctangent(y, x), std::atan2(y, x), 1e-15 * std::atan2(y, x)) << y << " " << x;
  }
}

}  // namespace
}  // namespace hullwire::testing
