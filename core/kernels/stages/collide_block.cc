// Runs a block of pairs through the stages. This file is compiled once per instruction set.
#include "hullwire/core/kernels/kernels.h"
#include "hullwire/core/kernels/stages/box_axes.h"
#include "hullwire/core/kernels/stages/hull_axes.h"
#include "hullwire/core/kernels/stages/manifolds.h"
#include "hullwire/core/kernels/stages/pair_list.h"
#include "hullwire/core/kernels/stages/placement.h"

namespace hullwire::HULLWIRE_ISA {
namespace {

// Gives a flag to each pair whose axis leaves no doubt, and returns the rest. Those go the way of a
// manifold, so that the flag is the same at every detail.
PairList SettleSureFlags(const PairList& pairs, PairBlock& block, const KernelScratch& scratch) {
  PairList doubtful;
  for (const uint32_t pair : pairs) {
    const float separation = block.axes[pair].separation;
    const bool hit = separation <= -(scratch.placements[pair].scale * kSureSeparation);
    block.outcomes[pair] = hit ? PairOutcome::kHit : PairOutcome::kMiss;
    doubtful.AddIf(!hit & (separation <= scratch.centre_axes[pair].sure_miss), pair);
  }
  return doubtful;
}

void KeepTouching(const PairList& pairs, const PairBlock& block, PairList& touching) {
  for (const uint32_t pair : pairs) touching.AddIf(block.axes[pair].separation <= 0, pair);
}

void CollideBlock(PairBlock& block, KernelScratch& scratch) {
  PairList boxes, hulls;
  PlacePairs(block, scratch, boxes, hulls);
  block.work += 32 * uint64_t{block.count};

  FindBoxAxes(boxes, block, scratch);
  hulls = TryCentreAxes(hulls, block, scratch);
  if (block.flags_only) {
    boxes = SettleSureFlags(boxes, block, scratch);
    hulls = SettleSureFlags(FindHullAxes(hulls, true, block, scratch), block, scratch);
  }

  PairList touching;
  KeepTouching(FindHullAxes(hulls, false, block, scratch), block, touching);
  ChooseIncidentFaces(touching, block, scratch);
  KeepTouching(boxes, block, touching);
  BuildManifolds(touching, block, scratch);
}

}  // namespace

extern const Kernels kKernels = {CollideBlock};

}  // namespace hullwire::HULLWIRE_ISA
