#pragma once

#include <cstddef>
#include <cstdint>

#include "hullwire/core/scene/queries/near_links.h"
#include "hullwire/core/scene/queries/nearest_rows.h"
#include "hullwire/core/scene/queries/probe_pairs.h"
#include "hullwire/core/scene/queries/scene_querier.h"

namespace hullwire {

// The most promising bodies of a probe, best first. Their answers bound the search for the rest.
struct Shortlist {
  static constexpr uint32_t kCapacity = 4;

  BodyId ids[kCapacity];
  uint32_t size;
};

struct ProbeMemory {
  ProbePairs pairs;
  NearestRows nearest;
  NearLinks links;
  Column<SeenBody> candidates;
  Column<Shortlist> shortlists;

  size_t capacity_bytes() const {
    return pairs.capacity_bytes() + nearest.capacity_bytes() + links.capacity_bytes() +
           candidates.capacity_bytes() + shortlists.capacity_bytes();
  }
};

// Answers probes that have been checked, into `hits`, which starts empty.
Status RunProbes(const Probes& probes, QueryContext& context, ProbeMemory& memory, ProbeHits& hits);

}  // namespace hullwire
