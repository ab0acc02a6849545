#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

#include "hullwire/core/kernels/tree_kernels.h"

namespace hullwire {

// Rays that look for their nearest hits together. Each goes through a tree a stretch at a time,
// every stretch twice as long as the last, until it has passed its limit.
class RayBundle {
 public:
  // For an index below kMostRaysAtOnce. The limit starts at 1.
  void Set(uint32_t ray, const Vec3d& origin, const Vec3& displacement);

  // The fraction past which the ray has no more interest. It may only be lowered.
  double& limit(uint32_t ray) { return limits_[ray]; }

  // Gives `sink` pairs of one of `rays` and a box's slot: once each box that the ray meets by its
  // limit, and some beyond. Returns false if the sink stopped it.
  bool Walk(const TreeKernels& kernels, TreeKernels::Trees trees, std::span<const uint32_t> rays,
            PairSink sink);

 private:
  RayStretch stretches_[kMostRaysAtOnce];
  double per_lengths_[kMostRaysAtOnce];
  double limits_[kMostRaysAtOnce];
};

}  // namespace hullwire
