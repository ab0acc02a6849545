// Writes the rows that describe one moment of a sweep. No row is more distant than `max_distance`.
#pragma once

#include "hullwire/core/query/pair_question.h"
#include "hullwire/core/query/parts/part_collider.h"
#include "hullwire/core/query/sweep/moving_pair.h"

namespace hullwire {

// The one contact of the two parts.
void WriteContact(const PairQuestion& question, const MovingPair& pair, const Impact& impact,
                  double max_distance);

// The contacts of all parts that hit together with these two, free of ghost normals.
void WriteContactsOfParts(const PairQuestion& question, const MovingPair& pair,
                          const Impact& impact, double max_distance, PartCollider& parts);

// Whether bodies with parts hit as they stand at the end of a very short `moment`. If so, their
// ordinary contacts, at its start.
bool WriteIfHitting(const PairQuestion& question, const PairMotion& motion, const Window& moment,
                    PartCollider& parts);

}  // namespace hullwire
