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

struct Columns {
  explicit Columns(size_t pairs)
      : shape_indices(2 * pairs),
        positions(6 * pairs),
        rotations(8 * pairs),
        end_positions(6 * pairs) {}

  std::vector<uint32_t> shape_indices;
  std::vector<double> positions;
  std::vector<float> rotations;
  std::vector<double> end_positions;
};

// Pairs as one query. It borrows its columns, which requests that are asked in turn may share.
class Request {
 public:
  Request(Job job, std::span<const Pair> pairs, std::span<const Shape* const> shapes,
          Columns& columns)
      : job_(job), pairs_(pairs), columns_(columns) {
    const size_t bodies = 2 * pairs.size();
    query_.bodies = {
        shapes,
        {columns.shape_indices.data(), bodies},
        {{columns.positions.data(), 3 * bodies}, {columns.rotations.data(), 4 * bodies}}};
    if (job == Job::kFlags) query_.detail = Detail::kFlags;
    if (job == Job::kDistance) {
      query_.detail = Detail::kDeepest;
      query_.margin = std::numeric_limits<float>::infinity();
    }
    if (job == Job::kSweeps) {
      query_.detail = Detail::kDeepest;

      query_.end_poses = Poses{{columns.end_positions.data(), 3 * bodies}, {}};
    }
    WriteColumns();
  }

  void WriteColumns() {
    WriteBodies(pairs_, columns_.shape_indices.data(), columns_.positions.data(),
                columns_.rotations.data());
    if (query_.end_poses) WriteEndPositions(pairs_, columns_.end_positions.data());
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
  Columns& columns_;
  CollideQuery query_;
  CollideResult result_;
};

}  // namespace

void ServePairs(Invocation& invocation, Collider& collider) {
  const PairWorkload workload = ReadPairWorkload(invocation);
  const CookedShapes shapes(workload.shapes);

  // A daemon's workers are handed finished columns, so a run that compares workers leaves this
  // one-thread step out with columns=ready.
  const bool columns_ready = invocation.Take("columns", "timed") == "ready";
  std::deque<Columns> columns;
  std::deque<Request> requests;
  for (const auto pairs : SplitIntoBatches(invocation, workload.pairs)) {
    if (columns_ready || columns.empty()) columns.emplace_back(pairs.size());
    requests.emplace_back(workload.job, pairs, shapes.pointers, columns.back());
  }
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
  Columns columns(workload.pairs.size());
  Request request(workload.job, workload.pairs, shapes.pointers, columns);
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
