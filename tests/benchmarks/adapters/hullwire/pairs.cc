// Batches of pairs, and cooking. Its own settings: batch=N, the pairs in one query, and
// columns=ready.
#include <algorithm>
#include <deque>
#include <iterator>
#include <limits>
#include <vector>

#include "columns.h"
#include "engine.h"
#include "hullwire/core/shapes/cook.h"
#include "jobs.h"

namespace hullwire::bench {
namespace {

// Pairs as one query, with the columns that it borrows.
class Request {
 public:
  Request(Job job, std::span<const Pair> pairs, std::span<const Shape* const> shapes)
      : job_(job),
        pairs_(pairs),
        shape_indices_(2 * pairs.size()),
        positions_(6 * pairs.size()),
        rotations_(8 * pairs.size()) {
    query_.bodies = {shapes, shape_indices_, {positions_, rotations_}};
    if (job == Job::kFlags) query_.detail = Detail::kFlags;
    if (job == Job::kDistance) {
      query_.detail = Detail::kDeepest;
      query_.margin = std::numeric_limits<float>::infinity();
    }
    if (job == Job::kSweeps) {
      query_.detail = Detail::kDeepest;
      end_positions_.resize(positions_.size());
      query_.end_poses = Poses{end_positions_, {}};
    }
    WriteColumns();
  }

  void WriteColumns() {
    WriteBodies(pairs_, shape_indices_.data(), positions_.data(), rotations_.data());
    if (query_.end_poses) WriteEndPositions(pairs_, end_positions_.data());
  }

  void Ask(Collider& collider) { Check(collider.Collide(query_, result_)); }

  std::vector<Answer> answers() const {
    const Contacts& contacts = result_.contacts;
    const auto& values = query_.end_poses ? contacts.fractions : contacts.distances;
    std::vector<float> least;
    for (size_t row = 0; row < values.size(); ++row) {
      const bool same_pair = row > 0 && contacts.bodies[2 * row] == contacts.bodies[2 * row - 2];
      if (!same_pair) least.push_back(values[row]);
      least.back() = std::min(least.back(), values[row]);
    }
    return ToAnswers(job_, result_.hits, least);
  }

 private:
  Job job_;
  std::span<const Pair> pairs_;
  std::vector<uint32_t> shape_indices_;
  std::vector<double> positions_;
  std::vector<float> rotations_;
  std::vector<double> end_positions_;
  CollideQuery query_;
  CollideResult result_;
};

}  // namespace

void ServePairs(Invocation& invocation, Collider& collider) {
  const PairWorkload workload = ReadPairWorkload(invocation);
  const CookedShapes shapes(workload.shapes);
  std::deque<Request> requests;
  for (const auto pairs : SplitIntoBatches(invocation, workload.pairs)) {
    requests.emplace_back(workload.job, pairs, shapes.pointers);
  }
  // A daemon's workers are handed finished columns, so a run that compares workers leaves this
  // one-thread step out with columns=ready.
  const bool columns_ready = invocation.Take("columns", "timed") == "ready";
  const auto ask = [&] {
    for (Request& request : requests) {
      if (!columns_ready) request.WriteColumns();
      request.Ask(collider);
    }
  };
  // A collider is warm after two batches. The round that is not counted is the other.
  ask();
  const auto answers = [&] {
    std::vector<Answer> all;
    for (const Request& request : requests) {
      std::ranges::copy(request.answers(), std::back_inserter(all));
    }
    return all;
  };
  ServeRounds(invocation, [&](Round& round) { TimeAndCountAllocations(round, ask); }, answers);
}

void ServeCooking(Invocation& invocation, Collider& collider) {
  const PairWorkload workload = ReadPairWorkload(invocation);
  CookedShapes shapes(std::span(workload.shapes).subspan(1));
  shapes.pointers.insert(shapes.pointers.begin(), nullptr);
  Request request(workload.job, workload.pairs, shapes.pointers);
  const ShapeDefinition definition = Define(workload.shapes[0]);
  ShapePtr mesh;
  const auto discard = [&] { mesh.reset(); };
  const auto cook = [&] { mesh = OrFail(Cook(definition)); };
  ServeCookingRounds(invocation, discard, cook, [&] {
    shapes.pointers[0] = mesh.get();
    request.Ask(collider);
    return request.answers();
  });
}

}  // namespace hullwire::bench
