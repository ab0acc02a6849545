// Finds the pairs of convex parts that may come close while two bodies move.
#pragma once

#include <cstdint>

#include "hullwire/core/base/function_ref.h"
#include "hullwire/core/query/allowance.h"
#include "hullwire/core/query/sweep/moving_pair.h"

namespace hullwire {

// What is still worth finding. The visitor tightens it as it goes.
struct WalkGoal {
  // Finite.
  double distance;
  Window window;
  // Whether parts are tried closest first, or else earliest first.
  bool closest_first = false;
  bool reached = false;
};

// Gets two parts that last for the call, and the time in which they may be within the distance.
// Turning parts may come again with another window.
using PartVisitor = FunctionRef<void(const MovingPair&, const Window&)>;

// The shapes are of any kind, and the insides of their surfaces do not count. Adds to `work`, and
// stops once the allowance is spent.
void WalkParts(const Shape& a, const Shape& b, const PairMotion& motion, const WalkGoal& goal,
               PartVisitor visit, Allowance& allowance, uint64_t& work);

}  // namespace hullwire
