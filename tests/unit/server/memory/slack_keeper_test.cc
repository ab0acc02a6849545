#include "server/memory/slack_keeper.h"

#include <gtest/gtest.h>

namespace hullwire::server {
namespace {

MemoryUsage Holding(size_t heap, size_t resident) { return {0, 0, heap, resident, 0, 0}; }

TEST(SlackKeeper, ReleasesRarelyAndOnlyWhenFreePagesHaveGrown) {
  const SlackKeeper::Clock::time_point start = SlackKeeper::Clock::now();
  const auto later = start + std::chrono::minutes(1);
  SlackKeeper slack;
  slack.NoteRelease(Holding(600, 1000), start);
  EXPECT_FALSE(slack.IsReleaseDue(Holding(600, 1100), start + std::chrono::seconds(1)));
  EXPECT_FALSE(slack.IsReleaseDue(Holding(600, 1010), later));
  EXPECT_FALSE(slack.IsReleaseDue(Holding(1600, 2000), later));
  EXPECT_TRUE(slack.IsReleaseDue(Holding(600, 1100), later));
  EXPECT_TRUE(slack.IsReleaseDue(Holding(500, 1000), later));
}

}  // namespace
}  // namespace hullwire::server
