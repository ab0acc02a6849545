// The searches of trees of boxes. This file is compiled once per instruction set.
#include "hullwire/core/kernels/stages/tree_pairs.h"
#include "hullwire/core/kernels/stages/tree_rays.h"
#include "hullwire/core/kernels/stages/tree_walks.h"
#include "hullwire/core/kernels/tree_kernels.h"

namespace hullwire::HULLWIRE_ISA {

extern const TreeKernels kTreeKernels = {WalkOverlapping, WalkAlong,    WalkNear,
                                         PairsWithin,     PairsBetween, PairsOfBoxes,
                                         BoxesOnStretches};

}  // namespace hullwire::HULLWIRE_ISA
