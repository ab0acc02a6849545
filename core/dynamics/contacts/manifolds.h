// Making manifolds, and carrying them and their loads from one interval to the next.
#pragma once

#include <span>

#include "hullwire/core/dynamics/contacts/touch.h"
#include "hullwire/core/query/contacts.h"

namespace hullwire::dynamics {

// From the row of a query in which B was `ahead` of where it is. The slots are A's, then B's.
Touch MakeTouch(const Actors& actors, SlotPair slots, const Contacts& contacts, uint32_t row,
                uint32_t first_point, const Vec3d& ahead);

// Whether its bodies have moved against each other so little that it serves again.
bool StillServes(const Touch& touch, const Actors& actors, float contact_offset);

// True only if the bodies are no more than `gap` beyond their rest offsets.
bool IsProvedWithin(const Touch& touch, const Actors& actors, float gap);

// Both are of one pair. Each old point's load goes to the new point with its id, or else the
// nearest.
void HandOnLoads(std::span<const Touch> old, std::span<Touch> fresh);

}  // namespace hullwire::dynamics
