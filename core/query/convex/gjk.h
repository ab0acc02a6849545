// The distance between two cores, by Gilbert, Johnson and Keerthi's algorithm.
#pragma once

#include <cstdint>

#include "hullwire/core/query/convex/convex_pair.h"

namespace hullwire {

struct Simplex {
  DifferencePoint points[4];
  int size;
};

struct GjkResult {
  enum class Kind : uint8_t {
    kApart,
    // They overlap, or are too close for the gap to have a direction.
    kOverlapping,
    // The search stopped early, on proof that the distance is above or below its limits.
    kBeyond,
    kWithin,
  };
  Kind kind;
  // With kOverlapping only the point is set. With kBeyond the distance is the gap along the normal.
  Separation separation;
  Simplex simplex;
};

struct GjkLimits {
  double within;
  double beyond;
};

// Ignores the radii. Adds to `work`.
GjkResult Gjk(const ConvexPair& pair, const GjkLimits& limits, uint64_t& work);

}  // namespace hullwire
