// How long a turning convex pair surely stays apart.
#pragma once

#include <cstdint>

#include "hullwire/core/query/convex/convex_pair.h"
#include "hullwire/core/query/sweep/moving_pair.h"

namespace hullwire {

// The distance of the pair never changes faster than this. `now` is any moment.
double SpeedBound(const MovingPair& pair, const Instant& now);

// A time up to `horizon` for which the distance stays above `level`. `separation` is that of `now`.
// It is nearly all of the time to a plain hit, and about the root of the gap where they graze.
// Adds to `work`.
double SafeStep(const MovingPair& pair, const Instant& now, const Separation& separation,
                double level, double horizon, uint64_t& work);

}  // namespace hullwire
