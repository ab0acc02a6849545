// Runs a block of pairs through the stages. This file is compiled once per instruction set.
#include "hullwire/core/kernels/kernels.h"
#include "hullwire/core/kernels/stages/box_axes.h"
#include "hullwire/core/kernels/stages/closest_features.h"
#include "hullwire/core/kernels/stages/gaps.h"
#include "hullwire/core/kernels/stages/hull_axes.h"
#include "hullwire/core/kernels/stages/manifolds.h"
#include "hullwire/core/kernels/stages/pair_list.h"
#include "hullwire/core/kernels/stages/parting_axes.h"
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

// An axis only bounds a gap from below, but the clip along it then has to find a point that close.
void KeepWithinMargin(const PairList& pairs, const PairBlock& block, PairList& within) {
  for (const uint32_t pair : pairs) {
    within.AddIf(block.axes[pair].separation <= block.offsets[pair].margin, pair);
  }
}

// Runs GJK on the pairs that have a margin and that `may_be_apart`. Returns all that stay open.
template <class MayBeApart>
PairList SettleGaps(const PairList& pairs, MayBeApart may_be_apart, PairBlock& block,
                    KernelScratch& scratch, PairList& apart) {
  PairList open, searched;
  for (const uint32_t pair : pairs) {
    const bool search = (block.offsets[pair].margin > 0) & may_be_apart(pair);
    searched.AddIf(search, pair);
    open.AddIf(!search, pair);
  }
  open.Append(FindGaps(searched, block, scratch, apart));
  return open;
}

void FinishGaps(PairList apart, PairBlock& block, const KernelScratch& scratch) {
  if (block.detail == BlockDetail::kManifold) {
    ChooseFacingFaces(apart, block, scratch);
    apart = WidenManifolds(apart, block, scratch);
  }
  NameClosestPoints(apart, block, scratch);
}

PairList FindAndKeepAxes(const PairList& hulls, bool flags_only, PairBlock& block,
                         KernelScratch& scratch) {
  const PairList decided = FindHullAxes(hulls, flags_only, block, scratch);
  if (block.has_parting_axes) KeepPartingAxes(decided, block, scratch);
  return decided;
}

void CollideBlock(PairBlock& block, KernelScratch& scratch) {
  PairList boxes, hulls;
  PlacePairs(block, scratch, boxes, hulls);
  block.work += 32 * uint64_t{block.count};

  FindBoxAxes(boxes, block, scratch);
  if (block.has_parting_axes) hulls = TryPartingAxes(hulls, block, scratch);
  hulls = TryCentreAxes(hulls, block, scratch);
  if (block.has_margins) {
    const auto box_has_gap = [&](uint32_t pair) {
      const float separation = block.axes[pair].separation;
      return (separation > 0) & (separation <= scratch.centre_axes[pair].sure_miss);
    };
    PairList apart;
    boxes = SettleGaps(boxes, box_has_gap, block, scratch, apart);
    hulls = SettleGaps(hulls, [](uint32_t) { return true; }, block, scratch, apart);
    FinishGaps(apart, block, scratch);
  }
  if (block.detail == BlockDetail::kFlags) {
    boxes = SettleSureFlags(boxes, block, scratch);
    hulls = SettleSureFlags(FindAndKeepAxes(hulls, true, block, scratch), block, scratch);
  }

  PairList touching;
  KeepWithinMargin(FindAndKeepAxes(hulls, false, block, scratch), block, touching);
  ChooseIncidentFaces(touching, block, scratch);
  KeepWithinMargin(boxes, block, touching);
  BuildManifolds(touching, block, scratch);
}

}  // namespace

extern const Kernels kKernels = {CollideBlock};

}  // namespace hullwire::HULLWIRE_ISA
