#include "hullwire/core/query/sweep/sweeper.h"

#include <cstdlib>

namespace hullwire {

class Sweeper::State {};

Sweeper::Sweeper(PartCollider& /*parts*/) {}
Sweeper::~Sweeper() = default;

// The daemon passes no sweep on yet.
bool Sweeper::FirstHit(const PairQuestion& /*question*/, const PoseChange& /*a*/,
                       const PoseChange& /*b*/) {
  std::abort();
}

bool Sweeper::ClosestApproach(const PairQuestion& /*question*/, const PoseChange& /*a*/,
                              const PoseChange& /*b*/) {
  std::abort();
}

size_t Sweeper::capacity_bytes() const { return 0; }

}  // namespace hullwire
