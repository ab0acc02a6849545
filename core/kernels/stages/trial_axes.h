// Single axes, each of which may prove a miss for the price of two scans.
#pragma once

#include <bit>
#include <cstdint>

#include "hullwire/core/kernels/scratch.h"
#include "hullwire/core/kernels/stages/pair_list.h"
#include "hullwire/core/kernels/stages/support.h"

namespace hullwire::HULLWIRE_ISA {

// A smaller square has lost bits to underflow.
inline constexpr float kLeastSquare = 1e-30F;

// A vector with no direction stays short.
inline Vec3s ToUnit(const Vec3s& v) {
  return v * (Floats(1) / Sqrt(Max(LengthSquared(v), kLeastSquare)));
}

// `in_a` is a unit vector from A towards B, or zero.
inline TrialAxis<Floats> ToTrialAxis(const Vec3s& in_a, const RigidTransform<Floats>& b_in_a,
                                     Floats sure_miss) {
  return {-in_a, Dot(in_a, b_in_a.translation), RotateBack(b_in_a.rotation, in_a), sure_miss};
}

// Drops the pairs that their trial axes show to miss.
[[gnu::flatten, gnu::noinline]] inline PairList TryAxes(const PairList& pairs, PairBlock& block,
                                                        const KernelScratch& scratch,
                                                        TrialResult<float>* results) {
  PairList open;
  uint32_t vertices = 0;
  for (const uint32_t pair : pairs) {
    const TrialAxis<float>& axis = scratch.trial_axes[pair];
    const Polytope &a = *block.a[pair], &b = *block.b[pair];
    const Lowest of_a = LowestVertex(a, axis.back_in_a), of_b = LowestVertex(b, axis.in_b);
    TrialResult<float>& result = results[pair];
    result.on_a = VertexOf(a, of_a.index);
    result.on_b = VertexOf(b, of_b.index);
    result.vertices = std::bit_cast<float>(of_a.index | of_b.index << 16);
    vertices += a.vertex_stride + b.vertex_stride;
    result.gap = (of_a.value + of_b.value) + axis.offset;
    open.AddIf(result.gap <= axis.sure_miss, pair);
  }
  block.work += 24 * pairs.size() + vertices / 4;
  return open;
}

inline PairList TryCentreAxes(const PairList& pairs, PairBlock& block, KernelScratch& scratch) {
  return TryAxes(pairs, block, scratch, scratch.centre_results);
}

// These take some finding, so one that parts its pair is kept.
inline PairList TryLaterAxes(const PairList& pairs, PairBlock& block, KernelScratch& scratch) {
  const PairList open = TryAxes(pairs, block, scratch, scratch.trial_results);
  if (!block.has_parting_axes) return open;
  for (const uint32_t pair : pairs) {
    const TrialAxis<float>& axis = scratch.trial_axes[pair];
    const bool parts = scratch.trial_results[pair].gap > axis.sure_miss;
    block.parting_axes[pair].normal_in_a = axis.back_in_a * -static_cast<float>(parts);
  }
  return open;
}

}  // namespace hullwire::HULLWIRE_ISA
