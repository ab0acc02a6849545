// Ways to put two convex shapes together, from plain to nasty.
#pragma once

#include <ostream>
#include <string>
#include <vector>

#include "tests/unit/core/oracles/convex_judge.h"

namespace hullwire::testing {

struct Placement {
  std::string name;
  PlacedPair (*place)(Random& random, const Solid& a, const Solid& b);
};

inline void PrintTo(const Placement& placement, std::ostream* out) { *out << placement.name; }

// Any rotations, with the centroids within a reach of each other.
PlacedPair PlaceAnyhow(Random& random, const Solid& a, const Solid& b);

std::vector<Placement> AllPlacements();

}  // namespace hullwire::testing
