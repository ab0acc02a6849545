// hullwire's core, in process. Its own settings: simd=NAME, workers=N and columns=ready.
// With the sole argument `simd`, it names the instruction sets of this machine, narrowest first.
#include <algorithm>
#include <iostream>
#include <limits>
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

ShapeDefinition Define(const FileShape& shape) {
  switch (shape.kind) {
    case Kind::kHull:
      return HullDefinition{.points = Flatten(shape.points)};
    case Kind::kBox: {
      const auto [x, y, z] = shape.HalfExtents();
      return BoxDefinition{{x, y, z}};
    }
    case Kind::kCapsule:
      return CapsuleDefinition{.radius = shape.radius, .half_height = shape.HalfHeight()};
    case Kind::kMesh:
      return MeshDefinition{Flatten(shape.points), Flatten(shape.triangles)};
  }
  Fail("a shape is of no known kind");
}

// A workload as one query, with the columns that it borrows.
class Request {
 public:
  Request(const PairWorkload& workload, std::span<const Shape* const> shapes)
      : workload_(workload),
        shape_indices_(2 * workload.pairs.size()),
        positions_(6 * workload.pairs.size()),
        rotations_(8 * workload.pairs.size()) {
    query_.bodies = {shapes, shape_indices_, {positions_, rotations_}};
    if (workload.job == Job::kFlags) query_.detail = Detail::kFlags;
    if (workload.job == Job::kDistance) {
      query_.detail = Detail::kDeepest;
      query_.margin = std::numeric_limits<float>::infinity();
    }
    if (workload.job == Job::kSweeps) {
      query_.detail = Detail::kDeepest;
      end_positions_.resize(positions_.size());
      query_.end_poses = Poses{end_positions_, {}};
    }
    WriteColumns();
  }

  void WriteColumns() {
    WriteBodies(workload_.pairs, shape_indices_.data(), positions_.data(), rotations_.data());
    if (query_.end_poses) WriteEndPositions(workload_.pairs, end_positions_.data());
  }

  void Ask(Collider& collider) {
    const Status status = collider.Collide(query_, result_);
    if (!status.ok()) Fail(status.error().message);
  }

  std::vector<Answer> answers() const {
    const Contacts& contacts = result_.contacts;
    const auto& values = query_.end_poses ? contacts.fractions : contacts.distances;
    std::vector<float> least;
    for (size_t row = 0; row < values.size(); ++row) {
      const bool same_pair = row > 0 && contacts.bodies[2 * row] == contacts.bodies[2 * row - 2];
      if (!same_pair) least.push_back(values[row]);
      least.back() = std::min(least.back(), values[row]);
    }
    return ToAnswers(workload_.job, result_.hits, least);
  }

 private:
  const PairWorkload& workload_;
  std::vector<uint32_t> shape_indices_;
  std::vector<double> positions_;
  std::vector<float> rotations_;
  std::vector<double> end_positions_;
  CollideQuery query_;
  CollideResult result_;
};

void Serve(Invocation invocation) {
  const PairWorkload workload = ReadPairWorkload(invocation);
  const bool cooking = workload.job == Job::kCooking;
  std::vector<ShapePtr> owners(workload.shapes.size());
  std::vector<const Shape*> shapes(owners.size());
  const auto cook = [&](size_t index, const ShapeDefinition& definition) {
    owners[index] = OrFail(Cook(definition));
    shapes[index] = owners[index].get();
  };
  for (size_t i = cooking ? 1 : 0; i < shapes.size(); ++i) cook(i, Define(workload.shapes[i]));

  WorkerPool pool(invocation.TakeCount("workers", 1));
  Collider collider({
      .instruction_set = OrFail(ChooseInstructionSet(invocation.Take("simd", "auto"))),
      .pool = pool.workers() > 1 ? &pool : nullptr,
  });
  Request request(workload, shapes);

  if (cooking) {
    const ShapeDefinition mesh = Define(workload.shapes[0]);
    const auto discard = [&] { owners[0].reset(); };
    const auto cook_mesh = [&] { cook(0, mesh); };
    ServeCookingRounds(invocation, discard, cook_mesh, [&] {
      request.Ask(collider);
      return request.answers();
    });
    return;
  }
  // A daemon's workers are handed finished columns, so a run that compares workers leaves this
  // one-thread step out with columns=ready.
  const bool columns_ready = invocation.Take("columns", "timed") == "ready";
  const auto round = [&] {
    if (!columns_ready) request.WriteColumns();
    request.Ask(collider);
  };
  ServeRounds(invocation, round, [&] { return request.answers(); });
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
