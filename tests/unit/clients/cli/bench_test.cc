// The benchmark's pacing, against a daemon and a clock that are both simulated.
#include <gtest/gtest.h>

#include <deque>
#include <map>

#include "clients/cli/bench/latencies.h"
#include "clients/cli/bench/pace.h"

namespace hullwire::cli {
namespace {

// Serves one request at a time, each in `service` seconds unless `stalls` has its number.
class SimulatedDaemon : public Load {
 public:
  explicit SimulatedDaemon(double service, std::map<int, double> stalls = {})
      : service_(service), stalls_(std::move(stalls)) {}

  absl::Status Send() override {
    const auto stall = stalls_.find(static_cast<int>(sent_at.size()));
    free_at_ = std::max(free_at_, now_) + (stall == stalls_.end() ? service_ : stall->second);
    answers_.push_back(free_at_);
    sent_at.push_back(now_);
    return absl::OkStatus();
  }

  absl::StatusOr<uint64_t> Receive(absl::Duration timeout) override {
    const double end = now_ + std::max(absl::ToDoubleSeconds(timeout), 1e-9);
    now_ = std::max(now_, std::min(end, answers_.at(0)));
    if (answers_.front() > now_) return absl::DeadlineExceededError("late");
    answers_.pop_front();
    return 3;
  }

  absl::StatusOr<BenchResult> Run(const BenchPlan& plan, int stream = 0) {
    return Pace(plan, stream, *this,
                {.now = [&] { return now_; },
                 .sleep_until = [&](double time) { now_ = time; },
                 .check_stop = [] { return absl::OkStatus(); }});
  }

  std::vector<double> sent_at;

 private:
  double service_;
  std::map<int, double> stalls_;
  double now_ = 0;
  double free_at_ = 0;
  std::deque<double> answers_;
};

constexpr double kRounding = 1e-8;

TEST(Pace, AStallShowsInEveryRequestThatItHeldUp) {
  for (const int in_flight : {1, 64}) {
    SimulatedDaemon daemon(0.001, {{10, 0.25}});
    const BenchResult result = daemon.Run({.in_flight = in_flight, .rate = 100}).value();
    ASSERT_EQ(result.latencies.size(), 100U);
    for (int request = 0; request < 100; ++request) {
      // The backlog shrinks by 9 ms with each request.
      const double expected = request < 10 ? 0.001 : std::max(0.001, 0.25 - 0.009 * (request - 10));
      EXPECT_NEAR(result.latencies[request], expected, kRounding) << request;
    }
    EXPECT_EQ(result.unsent, 0U);
    EXPECT_EQ(result.results, 300U);
  }
}

TEST(Pace, StreamsTakeTurnsAtTheRate) {
  const BenchPlan plan{.streams = 3, .rate = 8};
  const std::vector<double> due[] = {{0, 0.375, 0.75}, {0.125, 0.5, 0.875}, {0.25, 0.625}};
  for (int stream = 0; stream < 3; ++stream) {
    SimulatedDaemon daemon(0.001);
    EXPECT_EQ(daemon.Run(plan, stream).value().seconds, 1);
    EXPECT_EQ(daemon.sent_at, due[stream]);
  }
}

TEST(Pace, ARateThatCannotBeKeptEndsOnTimeAndSaysSo) {
  SimulatedDaemon daemon(1.0 / 64);
  const BenchResult result = daemon.Run({.rate = 1024}).value();
  EXPECT_EQ(result.latencies.size(), 64U);
  EXPECT_EQ(result.unsent, 960U);
  EXPECT_NEAR(result.latencies.back(), 1 - 63.0 / 1024, kRounding);
}

TEST(Pace, WithoutARateItKeepsTheStreamFull) {
  SimulatedDaemon daemon(1.0 / 64);
  const BenchResult result = daemon.Run({.in_flight = 4}).value();
  EXPECT_NEAR(result.requests_per_second(), 64, kRounding);
  EXPECT_NEAR(PercentilesOf(result.latencies).p50, 4.0 / 64, kRounding);
}

TEST(Pace, GivesUpOnAnAnswerAtTheTimeout) {
  EXPECT_TRUE(absl::IsDeadlineExceeded(
      SimulatedDaemon(0.001, {{5, 3}}).Run({.timeout = absl::Seconds(2)}).status()));
  EXPECT_TRUE(SimulatedDaemon(0.001, {{5, 1}}).Run({.timeout = absl::Seconds(2)}).ok());
}

TEST(Percentiles, AreNearestRanks) {
  std::vector<double> latencies;
  for (int i = 2000; i >= 1; --i) latencies.push_back(i);
  const Percentiles at = PercentilesOf(latencies);
  EXPECT_EQ((std::array{at.p50, at.p90, at.p99, at.p999, at.max}),
            (std::array<double, 5>{1000, 1800, 1980, 1998, 2000}));
  EXPECT_EQ(PercentilesOf({7}).p50, 7);
}

}  // namespace
}  // namespace hullwire::cli
