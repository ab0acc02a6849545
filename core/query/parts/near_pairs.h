// Finds the elements of two bodies that may lie near each other, by walking both their trees.
#pragma once

#include <optional>

#include "hullwire/core/base/function_ref.h"
#include "hullwire/core/query/convex/convex_pair.h"
#include "hullwire/core/query/parts/body.h"

namespace hullwire::parts {

// The visitor may change it as the walk goes on.
struct NearSearch {
  // Not negative.
  double limit;
  // From A towards B, along which gaps are likely to be wide: the normal of the closest pair so
  // far. It only prunes, and changes only with the limit.
  std::optional<Vec3d> axis = std::nullopt;
  bool done = false;
};

// Lasts for one visit.
struct NearPair {
  // Neither is a compound.
  const Body& leaf_a;
  const Body& leaf_b;
  // Null for a convex leaf.
  const Triangle* triangle_a;
  const Triangle* triangle_b;
  ConvexPair shapes;

  // `found` is in the frame of `shapes`.
  Touch ToTouch(const Separation& found) const {
    return {leaf_a.ElementOf(triangle_a), leaf_b.ElementOf(triangle_b), Moved(found, leaf_a.place)};
  }
};

// Visits every pair within the limit and some beyond it, the nearer ones mostly first, in an order
// that depends on the input alone. Stops once the allowance is spent. A visitor may call it again.
void ForEachNearPair(const Body& a, const Body& b, NearSearch& search, PartWorkspace& workspace,
                     FunctionRef<void(const NearPair&)> visit);

}  // namespace hullwire::parts
