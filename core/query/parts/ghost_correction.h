#pragma once

#include <optional>

#include "hullwire/core/query/parts/seams.h"

namespace hullwire::parts {

// The contact on a face that stands in for a ghost of A's, of B's, or of both. Nothing if there is
// none within `limit`.
std::optional<Separation> CorrectGhost(const ContactSide (&sides)[2],
                                       const std::optional<Ghost> (&ghosts)[2],
                                       const Separation& ghostly, double limit,
                                       PartWorkspace& workspace);

// The touch's own separation, unless that is a ghost and a face within `limit` can stand in.
Separation WithoutGhost(const Body& a, const Body& b, const Touch& touch, double limit,
                        PartWorkspace& workspace);

}  // namespace hullwire::parts
