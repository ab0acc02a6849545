// Runs a block of pairs through the stages. This file is compiled once per instruction set.
#include "hullwire/core/kernels/kernels.h"
#include "hullwire/core/kernels/stages/box_axes.h"
#include "hullwire/core/kernels/stages/closest_features.h"
#include "hullwire/core/kernels/stages/gaps.h"
#include "hullwire/core/kernels/stages/hull_axes.h"
#include "hullwire/core/kernels/stages/hull_rays.h"
#include "hullwire/core/kernels/stages/link_balls.h"
#include "hullwire/core/kernels/stages/manifolds.h"
#include "hullwire/core/kernels/stages/pair_list.h"
#include "hullwire/core/kernels/stages/parting_axes.h"
#include "hullwire/core/kernels/stages/placement.h"
#include "hullwire/core/kernels/stages/portals.h"
#include "hullwire/core/kernels/stages/rough_flags.h"
#include "hullwire/core/kernels/stages/slabs.h"
#include "hullwire/core/kernels/stages/trial_axes.h"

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
    doubtful.AddIf(!hit & (separation <= scratch.trial_axes[pair].sure_miss), pair);
  }
  return doubtful;
}

// An axis only bounds a gap from below, but the clip along it then has to find a point that close.
void KeepWithinMargin(const PairList& pairs, const PairBlock& block, PairList& within) {
  for (const uint32_t pair : pairs) {
    within.AddIf(block.axes[pair].separation <= block.offsets[pair].margin, pair);
  }
}

// Takes from `pairs` those that have a margin and that `may_be_apart`.
template <class MayBeApart>
PairList TakeApart(PairList& pairs, MayBeApart may_be_apart, const PairBlock& block) {
  PairList taken, left;
  for (const uint32_t pair : pairs) {
    const bool take = (block.offsets[pair].margin > 0) & may_be_apart(pair);
    taken.AddIf(take, pair);
    left.AddIf(!take, pair);
  }
  pairs = left;
  return taken;
}

void FinishGaps(PairList apart, PairBlock& block, const KernelScratch& scratch) {
  if (block.detail == BlockDetail::kManifold) {
    ChooseFacingFaces(apart, block, scratch);
    apart = BuildManifolds(apart, PairOutcome::kClosestOnly, block, scratch);
  }
  NameClosestPoints(apart, block, scratch);
}

// Returns the pairs that are too near their margins for floats alone.
PairList SettleRoughFlags(PairList pairs, PairBlock& block, KernelScratch& scratch) {
  PairList doubtful;
  PairList hulls = PlaceRoughly(pairs, block, scratch, doubtful);
  if (block.has_parting_axes) hulls = TryPartingAxes(hulls, block, scratch);
  SettleByPortals(TryCentreAxes(hulls, block, scratch), block, scratch, doubtful);
  return doubtful;
}

// Of pairs with margins. Leaves those that may overlap.
void SettleApart(PairList& boxes, PairList& hulls, PairBlock& block, KernelScratch& scratch) {
  const auto box_has_gap = [&](uint32_t pair) {
    const float separation = block.axes[pair].separation;
    return (separation > 0) & (separation <= scratch.trial_axes[pair].sure_miss);
  };
  PairList apart;
  const PairList of_boxes = TryCentreAxes(TakeApart(boxes, box_has_gap, block), block, scratch);
  boxes.Append(FindGaps(of_boxes, block, scratch, apart));
  const PairList of_hulls = TakeApart(hulls, [](uint32_t) { return true; }, block);
  hulls.Append(FindGaps(TryCentreAxes(of_hulls, block, scratch), block, scratch, apart));
  FinishGaps(apart, block, scratch);
}

void CollideBlock(PairBlock& block, KernelScratch& scratch) {
  PairList pairs, boxes, hulls;
  for (uint32_t pair = 0; pair < block.count; ++pair) pairs.Add(pair);
  block.work += 32 * uint64_t{block.count};
  if (block.detail == BlockDetail::kFlags) pairs = SettleRoughFlags(pairs, block, scratch);
  if (pairs.size() == 0) return;

  PlacePairs(pairs, block, scratch, boxes, hulls);
  FindBoxAxes(boxes, block, scratch);
  if (block.has_parting_axes) hulls = TryPartingAxes(hulls, block, scratch);
  if (block.has_margins) SettleApart(boxes, hulls, block, scratch);
  hulls = FindHullAxes(hulls, block, scratch);
  if (block.has_parting_axes) KeepPartingAxes(hulls, block, scratch);
  if (block.detail == BlockDetail::kFlags) {
    boxes = SettleSureFlags(boxes, block, scratch);
    hulls = SettleSureFlags(hulls, block, scratch);
  }

  PairList touching;
  KeepWithinMargin(hulls, block, touching);
  ChooseIncidentFaces(touching, block, scratch);
  KeepWithinMargin(boxes, block, touching);
  BuildManifolds(touching, PairOutcome::kAxisOnly, block, scratch);
}

}  // namespace

extern const Kernels kKernels = {CollideBlock, ClipRays, FitSlabs, TrySlabs, FindNearLinks};

}  // namespace hullwire::HULLWIRE_ISA
