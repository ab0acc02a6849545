// Sweeps that pass over what a pair rests on. A part of a surface that is slid along counts only if
// the body would still hit it after being lifted just clear of that surface.
#pragma once

#include <cstddef>

#include "hullwire/core/query/collide_query.h"
#include "hullwire/core/query/sweep/convex_sweeper.h"
#include "hullwire/core/query/sweep/resting_contacts.h"

namespace hullwire {

// Whether the pair hits, among what `filter` lets count. It gets one contact. `margin` is the
// question's, made finite.
bool FirstFilteredHit(const PairQuestion& question, const PairMotion& motion, double margin,
                      SweepFilter filter, const ConvexSweeper& convex, RestingContacts& rests);

}  // namespace hullwire
