// Pairs on one stream. Its own settings: batch=N, the pairs in one request; batches=N, how many
// times a round sends them all; in_flight=N, how many requests may be unanswered at once; and
// rate=N, which sends so many requests a second and reports their latency.
#include <chrono>
#include <map>
#include <span>
#include <string>
#include <thread>
#include <vector>

#include "columns.h"
#include "daemon.h"

namespace hullwire::bench {
namespace {

using Clock = std::chrono::steady_clock;
using Seconds = std::chrono::duration<double>;

// A request that names just the shapes that its pairs use.
class Batch {
 public:
  Batch(Job job, std::span<const Pair> pairs, const std::vector<std::string>& shape_ids)
      : pairs_(pairs.begin(), pairs.end()) {
    request_.set_detail(job == Job::kFlags ? v1::DETAIL_FLAGS : v1::DETAIL_MANIFOLD);
    v1::Placements& bodies = *request_.mutable_bodies();
    std::map<uint32_t, uint32_t> places;
    for (Pair& pair : pairs_) {
      for (uint32_t* shape : {&pair.shape_a, &pair.shape_b}) {
        const auto [place, is_new] = places.emplace(*shape, places.size());
        if (is_new) bodies.add_shapes(shape_ids[*shape]);
        *shape = place->second;
      }
    }
    const int count = static_cast<int>(2 * pairs.size());
    bodies.mutable_shape_indices()->Resize(count, 0);
    bodies.mutable_poses()->mutable_positions()->Resize(3 * count, 0);
    bodies.mutable_poses()->mutable_rotations()->Resize(4 * count, 0);
  }

  const v1::CollideRequest& Fill() {
    v1::Placements& bodies = *request_.mutable_bodies();
    WriteBodies(pairs_, bodies.mutable_shape_indices()->mutable_data(),
                bodies.mutable_poses()->mutable_positions()->mutable_data(),
                bodies.mutable_poses()->mutable_rotations()->mutable_data());
    return request_;
  }

 private:
  std::vector<Pair> pairs_;
  v1::CollideRequest request_;
};

// Calls `ask(index)` on a schedule. A call that the one before held up counts from when it was due,
// so that one stall shows in every request that it delayed.
void Pace(Round& round, size_t count, double rate, const std::function<void(size_t)>& ask) {
  std::vector<double> latencies(count);
  const Clock::time_point start = Clock::now();
  for (size_t i = 0; i < count; ++i) {
    const auto due = start + std::chrono::duration_cast<Clock::duration>(Seconds(i / rate));
    const bool held_up = Clock::now() > due;
    std::this_thread::sleep_until(due);
    const Clock::time_point from = held_up ? due : Clock::now();
    round.Time([&] { ask(i); });
    latencies[i] = Seconds(Clock::now() - from).count();
  }
  AddPercentiles(round, latencies);
}

}  // namespace

void ServePairs(Invocation& invocation, const client::Client& daemon) {
  const PairWorkload workload = ReadPairWorkload(invocation);
  if (workload.job != Job::kManifolds && workload.job != Job::kFlags) {
    Fail("this adapter answers only manifolds, flags and steps");
  }
  const std::vector<std::string> shape_ids = Register(daemon, workload.shapes);
  std::vector<Batch> batches;
  for (const auto pairs : SplitIntoBatches(invocation, workload.pairs)) {
    batches.emplace_back(workload.job, pairs, shape_ids);
  }
  const size_t requests = batches.size() * invocation.TakeCount("batches", 1);
  const size_t in_flight = invocation.TakeCount("in_flight", 1);
  const double rate = invocation.TakeNumber("rate", 0);
  if (rate > 0 && in_flight > 1) Fail("rate=N sends one request at a time");

  client::CollideStream stream = daemon.StreamCollide();
  v1::CollideResponse response;
  std::vector<uint8_t> hits;
  std::vector<float> distances;
  const auto receive = [&] {
    Check(stream.Receive(response));
    const auto& column = response.contacts().distances();
    hits.insert(hits.end(), response.hits().begin(), response.hits().end());
    distances.insert(distances.end(), column.begin(), column.end());
  };
  const auto ask = [&](size_t index) {
    Check(stream.Send(batches[index % batches.size()].Fill()));
    if (stream.pending() == in_flight) receive();
  };
  const auto ask_all = [&] {
    for (size_t index = 0; index < requests; ++index) ask(index);
    while (stream.pending() > 0) receive();
  };
  const auto run = [&](Round& round) {
    hits.clear();
    distances.clear();
    rate > 0 ? Pace(round, requests, rate, ask) : round.Time(ask_all);
  };
  ServeRounds(invocation, run, [&] { return ToAnswers(workload.job, hits, distances); });
}

}  // namespace hullwire::bench
