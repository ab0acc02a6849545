// hullwire's core, in process. For every job it takes simd=NAME and workers=N. With the sole
// argument `simd`, it names the instruction sets of this machine, narrowest first.
#include <iostream>
#include <string>
#include <string_view>

#include "engine.h"
#include "hullwire/core/kernels/instruction_set.h"
#include "hullwire/core/parallel/worker_pool.h"
#include "jobs.h"

namespace hullwire::bench {
namespace {

auto ServerOf(const std::string& job) {
  if (job == "steps" || job == "events") return &ServeSteps;
  if (job == "simulation") return &ServePile;
  if (job == "rays") return &ServeRays;
  if (job == "self-collision") return &ServeSelfCollision;
  return job == "cooking" ? &ServeCooking : &ServePairs;
}

void Serve(Invocation invocation) {
  WorkerPool pool(invocation.TakeCount("workers", 1));
  Collider collider({
      .instruction_set = OrFail(ChooseInstructionSet(invocation.Take("simd", "auto"))),
      .pool = pool.workers() > 1 ? &pool : nullptr,
  });
  ServerOf(invocation.Peek("job"))(invocation, collider);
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
