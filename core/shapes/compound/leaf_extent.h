#pragma once

#include "hullwire/core/shapes/compound/compound.h"

namespace hullwire {

// How far a leaf extends in its compound's frame. It is never less than the truth. The bounds are
// exact for a convex shape, and the reach for all of those but large hulls.
struct LeafExtent {
  Vec3d min;
  Vec3d max;
  double reach;
};

LeafExtent MeasureLeaf(const CompoundLeaf& leaf);

}  // namespace hullwire
