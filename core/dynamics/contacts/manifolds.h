// Making manifolds, and carrying them and their loads from one interval to the next.
#pragma once

#include <span>

#include "hullwire/core/dynamics/contacts/touch.h"
#include "hullwire/core/query/contacts.h"

namespace hullwire::dynamics {

// How the bodies of a query differ from the real ones: B is shifted, and each is turned about its
// centre.
struct Lead {
  Vec3d shift = {0, 0, 0};
  Vec3 turn_a = {0, 0, 0};
  Vec3 turn_b = {0, 0, 0};
};

// From the row of a query. The slots are A's, then B's.
Touch MakeTouch(const Actors& actors, SlotPair slots, const Contacts& contacts, uint32_t row,
                uint32_t first_point, const Lead& lead);

// Whether its bodies have moved against each other so little that it serves again.
bool StillServes(const Touch& touch, const Actors& actors, float contact_offset);

// True only if the bodies are no more than `gap` beyond their rest offsets.
bool IsProvedWithin(const Touch& touch, const Actors& actors, float gap);

// Both are of one pair. Each old point's load goes to the new point with its id, or else the
// nearest.
void HandOnLoads(std::span<const Touch> old, std::span<Touch> fresh);

}  // namespace hullwire::dynamics
