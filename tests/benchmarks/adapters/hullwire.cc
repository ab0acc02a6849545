// hullwire's core, in process. Its own settings: simd=NAME and workers=N.
// With the sole argument `simd`, it names the instruction sets of this machine, narrowest first.
#include <iostream>
#include <string_view>
#include <vector>

#include "columns.h"
#include "hullwire/core/kernels/instruction_set.h"
#include "hullwire/core/parallel/worker_pool.h"
#include "hullwire/core/query/collider.h"
#include "hullwire/core/shapes/cook.h"

namespace hullwire::bench {
namespace {

template <class T>
T OrFail(Result<T> result) {
  if (!result.ok()) Fail(result.error().message);
  return *std::move(result);
}

ShapeDefinition Define(const std::vector<Point>& points, bool box) {
  if (box) {
    const auto [x, y, z] = HalfExtents(points);
    return BoxDefinition{{x, y, z}};
  }
  return HullDefinition{.points = Flatten(points)};
}

void Serve(Invocation invocation) {
  const PairWorkload workload = ReadPairWorkload(invocation);
  std::vector<ShapePtr> owners;
  std::vector<const Shape*> shapes;
  for (const std::vector<Point>& points : workload.hulls) {
    owners.push_back(OrFail(Cook(Define(points, workload.boxes))));
    shapes.push_back(owners.back().get());
  }

  WorkerPool pool(invocation.TakeCount("workers", 1));
  Collider collider({
      .instruction_set = OrFail(ChooseInstructionSet(invocation.Take("simd", "auto"))),
      .pool = pool.workers() > 1 ? &pool : nullptr,
  });

  const size_t bodies = 2 * workload.pairs.size();
  std::vector<uint32_t> shape_indices(bodies);
  std::vector<double> positions(3 * bodies);
  std::vector<float> rotations(4 * bodies);
  const auto write_bodies = [&] {
    WriteBodies(workload.pairs, shape_indices.data(), positions.data(), rotations.data());
  };
  // A daemon's workers are handed finished columns, so a run that compares workers leaves this
  // one-thread step out with columns=ready.
  const bool columns_ready = invocation.Take("columns", "timed") == "ready";
  write_bodies();

  CollideQuery query;
  query.bodies = {shapes, shape_indices, {positions, rotations}};
  query.detail = workload.job == Job::kFlags ? Detail::kFlags : Detail::kManifold;
  CollideResult result;
  const auto round = [&] {
    if (!columns_ready) write_bodies();
    const Status status = collider.Collide(query, result);
    if (!status.ok()) Fail(status.error().message);
  };
  ServeRounds(invocation, round,
              [&] { return ToAnswers(workload.job, result.hits, result.contacts.distances); });
}

}  // namespace
}  // namespace hullwire::bench

int main(int argc, char** argv) {
  if (argc == 2 && std::string_view(argv[1]) == "simd") {
    for (const auto set : hullwire::AvailableInstructionSets()) std::cout << Name(set) << '\n';
    return 0;
  }
  hullwire::bench::Serve({argc, argv});
}
