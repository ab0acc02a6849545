// The contacts that a sweep starts with, and the surfaces that they lie on.
#pragma once

#include <cstddef>
#include <optional>
#include <span>

#include "hullwire/core/base/column.h"
#include "hullwire/core/query/sweep/moving_pair.h"
#include "hullwire/core/query/sweep/way_out.h"

namespace hullwire {

// Two parts that hit at the start. Vectors are in A's frame at that moment.
struct Rest {
  KeptPair parts;
  // From A towards B.
  Vec3d normal;
  // Of A.
  Vec3d point;
  double distance;
  // Moved this far along the normal, B just clears the contact.
  double lift;
  // Moved this far, it clears the contact until the middle of the smaller body has sunk in.
  double lift_to_middle;
};

// How a pair of parts lies to the surface of a Rest.
enum class Continuation : uint8_t {
  kNone,
  // Neither rises above the plane of the contact.
  kLevel,
  // One does, but is a triangle that faces much the same way.
  kRising,
};

Continuation Continues(const Rest& rest, const MovingPair& pair, double tolerance);

// Keeps its memory between calls.
class RestingContacts {
 public:
  // Finds the deepest contact on each surface, so none has a ghost normal. `margin` is finite.
  // What is leaving a solid does not rest on the inside of it.
  void Find(const Shape& a, const Shape& b, const PairMotion& motion, double margin,
            double tolerance, const Burial& leaving, parts::PartWorkspace& workspace);

  // The deepest first.
  std::span<const Rest> all() const { return rests_; }
  size_t capacity_bytes() const { return rests_.capacity_bytes(); }

 private:
  Column<Rest> rests_;
};

}  // namespace hullwire
