// Convex pairs in which neither turns. Their Minkowski difference only shifts, so one GJK search
// answers for the whole motion.
#pragma once

#include <cstdint>
#include <optional>

#include "hullwire/core/query/sweep/moving_pair.h"

namespace hullwire {

// The first moment of `window` at which the pair is within `margin`, by van den Bergen's ray cast.
// Adds to `work`.
std::optional<Impact> CastStraight(const MovingPair& pair, double margin, const Window& window,
                                   uint64_t& work);

// When a pair that does not touch is closest, if that is closer than `below`. Adds to `work`.
std::optional<Approach> PassStraight(const MovingPair& pair, double below, const Window& window,
                                     uint64_t& work);

}  // namespace hullwire
