// The kernels' input and output: a block of polytope pairs that goes through each stage together,
// so that lanes stay full and branches predictable.
#pragma once

#include <cstdint>

#include "hullwire/core/kernels/polytope.h"
#include "hullwire/core/math/transform.h"

namespace hullwire {

inline constexpr uint32_t kBlockPairs = 128;

enum class PairOutcome : uint8_t {
  kMiss,
  // Only where flags alone were asked for.
  kHit,
  // A hit, with its axis and manifold; at BlockDetail::kManifold also its faces.
  kManifold,
  // A hit across a gap, whose manifold holds only the closest point: floats cannot clip its faces.
  kClosestOnly,
  // The axis and faces are known, but floats cannot clip them; nor, near zero, vouch for the hit.
  kAxisOnly,
  // Left to the general routine in doubles.
  kUndecided,
};

enum class BlockDetail : uint8_t { kFlags, kDeepest, kManifold };

template <class T>
struct PairOffset {
  // B's position less A's, in world axes.
  Vector3<T> a_to_b;
  T margin;
};

// The axis of greatest separation.
template <class T>
struct PairAxis {
  // From A towards B.
  Vector3<T> normal_in_a;
  T separation;
};

// The two faces that face each other along the axis.
struct PairFaces {
  uint16_t a;
  uint16_t b;
};

// In world axes, with points measured from A's position. The deepest is first.
template <class T>
struct PairManifold {
  Vector3<T> points[4];
  T separations[4];
  // As bits.
  T ids[4];
  Vector3<T> normal;
  T count;
};

struct alignas(64) PairBlock {
  // Input. Rotations are four floats, x y z w.
  const Polytope* a[kBlockPairs];
  const Polytope* b[kBlockPairs];
  const float* rotation_a[kBlockPairs];
  const float* rotation_b[kBlockPairs];
  PairOffset<float> offsets[kBlockPairs];

  // Input and output, with `has_parting_axes`; see CollideQuery. Only the normals count.
  PairAxis<float> parting_axes[kBlockPairs];

  // Output.
  PairAxis<float> axes[kBlockPairs];
  PairManifold<float> manifolds[kBlockPairs];
  PairFaces faces[kBlockPairs];
  PairOutcome outcomes[kBlockPairs];

  uint32_t count;
  BlockDetail detail;
  // Whether any margin may be more than 0.
  bool has_margins;
  bool has_parting_axes;
  // Grows by the work done; see QueryLimits::max_work.
  uint64_t work;
};

}  // namespace hullwire
