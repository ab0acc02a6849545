// Sweeps that pass over what a pair rests on. A part of a surface that is slid along counts only if
// the body would still hit it after being lifted just clear of that surface.
#pragma once

#include <cstddef>

#include "hullwire/core/query/collide_query.h"
#include "hullwire/core/query/parts/part_collider.h"
#include "hullwire/core/query/sweep/convex_sweeper.h"
#include "hullwire/core/query/sweep/resting_contacts.h"
#include "hullwire/core/shapes/round_shapes.h"

namespace hullwire {

// It holds one thread's memory.
class FilteredSweeper {
 public:
  // Borrows both.
  FilteredSweeper(PartCollider& parts, const ConvexSweeper& convex)
      : parts_(parts), convex_(convex) {}

  // Whether the pair hits, among what `filter` lets count. It gets one contact. `margin` is the
  // question's, made finite.
  bool FirstHit(const PairQuestion& question, const PairMotion& motion, double margin,
                SweepFilter filter);

  size_t capacity_bytes() const { return rests_.capacity_bytes(); }

 private:
  PartCollider& parts_;
  const ConvexSweeper& convex_;
  const ShapePtr point_ = CookPoint();
  RestingContacts rests_;
};

}  // namespace hullwire
