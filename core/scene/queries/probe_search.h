// Finds the bodies of a scene that a probe may hit.
#pragma once

#include <cstdint>

#include "hullwire/core/base/function_ref.h"
#include "hullwire/core/query/allowance.h"
#include "hullwire/core/scene/queries/sight.h"

namespace hullwire {

// It borrows its shape. One that is not swept ends where it starts.
struct PlacedProbe {
  const Shape* shape;
  Pose start;
  Pose end;
};

// A body matters if the probe comes within `distance` of it by the share `fraction` of its motion.
struct ProbeRange {
  double distance;
  double fraction;
};

// How to tell the more promising of two bodies.
enum class Ranking : uint8_t { kNone, kNearest, kEarliest };

// It borrows everything.
struct ProbeSearch {
  // Calls visit(body, rank) for each body in range, and perhaps some more. A rank is 0 or more, and
  // a guess. The call returns a rank past which bodies may be left out; a negative one ends it.
  void ForEach(const PlacedProbe& probe, const Sight& sight, const ProbeRange& range,
               Ranking ranking, FunctionRef<double(const SeenBody&, double rank)> visit);

  const History& history;
  Allowance& allowance;
  uint64_t work = 0;
};

}  // namespace hullwire
