#pragma once

#include <cstddef>

#include "hullwire/core/kernels/hull_ray.h"
#include "hullwire/core/kernels/hull_slabs.h"
#include "hullwire/core/kernels/instruction_set.h"
#include "hullwire/core/kernels/link_set.h"
#include "hullwire/core/kernels/pair_block.h"
#include "hullwire/core/kernels/scratch.h"

namespace hullwire {

// The entry points of one build of the kernels.
struct Kernels {
  void (*collide_block)(PairBlock& block, KernelScratch& scratch);
  void (*clip_rays)(HullRay* rays, size_t count);
  void (*fit_slabs)(const SlabFit* fits, size_t count);
  void (*try_slabs)(SlabPair* pairs, size_t count);
  uint32_t (*find_near_links)(const LinkSet& links, uint32_t* near);
};

// `set` must be one of AvailableInstructionSets().
const Kernels& KernelsFor(InstructionSet set);

}  // namespace hullwire
