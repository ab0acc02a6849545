// A batch of pairs to test. It borrows every span, and mirrors the contract's CollideRequest.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>

#include "hullwire/core/base/column.h"
#include "hullwire/core/query/contacts.h"
#include "hullwire/core/shapes/shape.h"

namespace hullwire {

struct Poses {
  // x y z per pose.
  std::span<const double> positions;
  // x y z w per pose, of any length but zero. Empty: no rotation.
  std::span<const float> rotations;
};

// Shapes at poses. A body's index is its place in `poses`.
struct Placements {
  std::span<const Shape* const> shapes;
  // An index into `shapes` per body. Empty: `shapes` repeats, a whole number of times.
  std::span<const uint32_t> shape_indices;
  Poses poses;
};

// Which contacts of a sweep count.
enum class SweepFilter : uint8_t {
  kNone,
  // Only those between parts that did not hit at the start. A pair gets one contact.
  kNewParts,
  // The contract's `approaching_only`. A pair gets one contact.
  kApproaching,
};

struct CollideQuery {
  Placements bodies;
  // Body indices, A then B per pair. Absent: bodies (0, 1), (2, 3) and so on.
  std::optional<std::span<const uint32_t>> pairs;
  Detail detail = Detail::kManifold;
  // A pair hits when its signed distance is at most this. From 0 to infinity.
  float margin = 0;
  // One per pair, in place of `margin`, which must then be 0. Empty: `margin` serves all.
  std::span<const float> margins;
  // Makes it a sweep: bodies move and turn steadily to these poses, and each pair reports when it
  // first hits. With no rotations, each body keeps its own.
  std::optional<Poses> end_poses;
  // A sweep reports when each pair is closest instead, or when it first touches.
  bool closest_approach = false;
  SweepFilter sweep_filter = SweepFilter::kNone;
  // In place of `pairs`: finds every pair that hits, the lower index as A.
  bool all_pairs = false;
  // Optional, one per pair, read and written: an axis in A's frame that last parted the pair, or
  // zeros. It may prove a miss sooner, and never changes an answer.
  std::span<Vec3> parting_axes = {};
};

struct CollideResult {
  // 1 or 0 per pair; empty with `all_pairs`.
  Column<uint8_t> hits;
  // In the order of the pairs. Empty with Detail::kFlags, except that `all_pairs` fills `bodies`.
  Contacts contacts;
  // See QueryLimits::max_work.
  uint64_t work = 0;
};

// A query past one of these fails with ErrorCode::kResourceExhausted.
struct QueryLimits {
  size_t max_bodies = 4'000'000;
  size_t max_pairs = 4'000'000;
  size_t max_contacts = 4'000'000;
  // Pairs whose bounds overlap.
  size_t max_candidates = 64'000'000;
  // As many as fit in a message of 256 MiB.
  size_t max_points = 8'388'608;
  // Work is counted and not timed, so a query is refused on every machine or on none. A unit is
  // about a nanosecond of one core.
  uint64_t max_work = 60'000'000'000;
};

}  // namespace hullwire
