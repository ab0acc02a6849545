// Axes that parted a pair before. One that still does proves a miss for the price of two scans.
#pragma once

#include <cstdint>

#include "hullwire/core/kernels/stages/hull_axes.h"

namespace hullwire::HULLWIRE_ISA {

// Drops the pairs that their axis shows to miss, and forgets the others' axes.
[[gnu::flatten]] inline PairList TryPartingAxes(const PairList& pairs, PairBlock& block,
                                                const KernelScratch& scratch) {
  PairList open, hinted;
  for (const uint32_t pair : pairs) {
    // A longer axis would stretch the gap.
    const float squared = LengthSquared(block.parting_axes[pair].normal_in_a);
    const bool usable = (squared > 0) & (squared <= 1 + kSureSeparation / 2);
    hinted.AddIf(usable, pair);
    open.AddIf(!usable, pair);
  }
  for (const uint32_t pair : hinted) {
    const RigidTransform<float>& b_in_a = scratch.placements[pair].b_in_a;
    Vec3& axis = block.parting_axes[pair].normal_in_a;
    const float heights = LowestVertex(*block.b[pair], RotateBack(b_in_a.rotation, axis)).value +
                          LowestVertex(*block.a[pair], -axis).value;
    const float gap = heights + Dot(axis, b_in_a.translation);
    const bool parts = gap > scratch.trial_axes[pair].sure_miss;
    open.AddIf(!parts, pair);
    axis = axis * static_cast<float>(parts);
  }
  return open;
}

// For pairs that FindHullAxes has decided.
inline void KeepPartingAxes(const PairList& pairs, PairBlock& block, const KernelScratch& scratch) {
  PairList parted;
  for (const uint32_t pair : pairs) {
    parted.AddIf(block.axes[pair].separation > scratch.trial_axes[pair].sure_miss, pair);
  }
  for (const uint32_t pair : parted) {
    const PairFaces faces = block.faces[pair];
    Vec3& axis = block.parting_axes[pair].normal_in_a;
    if (faces.b == kNoFace) {
      axis = NormalOf(*block.a[pair], faces.a);
    } else if (faces.a == kNoFace) {
      axis = -Rotate(scratch.placements[pair].b_in_a.rotation, NormalOf(*block.b[pair], faces.b));
    } else {
      axis = block.axes[pair].normal_in_a;
    }
  }
}

}  // namespace hullwire::HULLWIRE_ISA
