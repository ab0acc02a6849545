// Swarms as scenes of the daemon. Its own settings: steps=N, how many make a round; and matches=N,
// which steps so many scenes at 60 Hz and reports their latency, in place of one at full speed.
#include <chrono>
#include <deque>
#include <random>
#include <string>
#include <thread>
#include <vector>

#include "daemon.h"
#include "remote_swarm.h"

namespace hullwire::bench {
namespace {

using Clock = std::chrono::steady_clock;
using Seconds = std::chrono::duration<double>;

// For every thread to start before a step is due.
constexpr Seconds kRunUp{0.05};
// So that no two matches give the daemon the same work at once.
constexpr size_t kStepsBetweenMatches = 7;

// Each match has a thread, and a clock that owes nothing to the others'. Latency counts from when a
// step was due.
void PlayMatches(Round& round, std::deque<RemoteSwarm>& matches, size_t steps,
                 std::mt19937& random) {
  std::vector<double> latencies(matches.size() * steps);
  round.Time([&] {
    const auto start = Clock::now() + kRunUp;
    std::vector<std::jthread> threads;
    threads.reserve(matches.size());
    for (size_t match = 0; match < matches.size(); ++match) {
      threads.emplace_back([&, match, phase = std::uniform_real_distribution()(random)] {
        for (size_t step = 0; step < steps; ++step) {
          const auto due = start + Seconds((phase + step) / kFramesPerSecond);
          std::this_thread::sleep_until(due);
          matches[match].Step();
          latencies[match * steps + step] = Seconds(Clock::now() - due).count();
        }
      });
    }
  });
  AddPercentiles(round, latencies);
}

}  // namespace

void ServeSteps(Invocation& invocation, const client::Client& daemon) {
  invocation.Take("job");
  const Swarm swarm(invocation);
  const std::vector<std::string> shape_ids = Register(daemon, swarm.shapes());
  const size_t steps = invocation.TakeCount("steps", 1);
  const bool paced = !invocation.Peek("matches").empty();
  const size_t count = invocation.TakeCount("matches", 1);

  // Each has a connection of its own. The first is the one that is judged.
  std::deque<RemoteSwarm> matches;
  matches.emplace_back(daemon, "swarm", swarm, shape_ids);
  for (size_t match = 1; match < count; ++match) {
    matches.emplace_back(OrFail(client::Client::Connect({.address = daemon.address()})),
                         "swarm-" + std::to_string(match), swarm, shape_ids,
                         match * kStepsBetweenMatches);
  }
  std::mt19937 random(1);
  const auto at_full_speed = [&] {
    for (size_t step = 0; step < steps; ++step) matches.front().Step();
  };
  const auto run = [&](Round& round) {
    paced ? PlayMatches(round, matches, steps, random) : round.Time(at_full_speed);
  };
  ServeRounds(invocation, run, [&] { return matches.front().touches(); });
}

}  // namespace hullwire::bench
