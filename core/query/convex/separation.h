#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "hullwire/core/query/convex/contact_area.h"
#include "hullwire/core/query/convex/convex_pair.h"
#include "hullwire/core/query/convex/epa.h"

namespace hullwire {

// One thread's memory for the general routines.
struct ConvexWorkspace {
  ExpandingPolytope polytope;
  ContactArea area;
  // Grows by the work done; see QueryLimits::max_work.
  uint64_t work = 0;

  size_t capacity_bytes() const { return polytope.capacity_bytes() + area.capacity_bytes(); }
};

// The signed distance of any two convex shapes, or nothing if it is more than `limit`.
std::optional<Separation> Separate(const ConvexPair& pair, double limit,
                                   ConvexWorkspace& workspace);

// Whether Separate would give an answer, for a limit that is not negative; often much sooner.
bool AreWithin(const ConvexPair& pair, double limit, ConvexWorkspace& workspace);

}  // namespace hullwire
