#include "pile_workload.h"

#include <cstddef>

#include "binary_file.h"
#include "rounds.h"

namespace hullwire::bench {

Pile ReadPile(Invocation& invocation) {
  invocation.Take("job");
  BinaryFile file(invocation.Take("pile"));
  Pile pile;
  pile.shapes = ReadShapes(invocation.Take("shapes"));
  pile.slabs = file.ReadList<Pile::Slab>();
  pile.rocks = file.ReadList<Pile::Rock>();
  for (const Pile::Rock& rock : pile.rocks) file.ExpectShape(rock.shape, pile.shapes.size());
  return pile;
}

void ServePileRounds(Invocation& invocation, const Pile& pile,
                     const std::function<void(std::span<FilePose>)>& step) {
  const size_t steps = invocation.TakeCount("steps", 1);
  const size_t rocks = pile.rocks.size();
  std::vector<FilePose> poses(steps * rocks);
  const auto round = [&] {
    for (size_t done = 0; done < steps; ++done) step(std::span(poses).subspan(done * rocks, rocks));
  };
  ServeRounds(invocation, round, [&] { return Records(poses); });
}

}  // namespace hullwire::bench
