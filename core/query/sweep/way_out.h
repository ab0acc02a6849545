// The shortest way out of a solid mesh or a height field, for what starts inside.
#pragma once

#include <optional>

#include "hullwire/core/query/parts/body.h"
#include "hullwire/core/query/sweep/moving_pair.h"

namespace hullwire {

// In the frame that the container is placed in.
struct WayOut {
  // The nearest, in the container's own frame.
  Triangle triangle;
  Vec3d point;
  // Unit and outward.
  Vec3d normal;
};

// None unless `point` is inside `container`, a leaf that HasInterior.
std::optional<WayOut> FindWayOut(const parts::Body& container, const Vec3d& point,
                                 parts::PartWorkspace& workspace);

// Whether a piece of one body starts inside the other.
struct Burial {
  // Whether a contact with this normal is at the back of a container's triangle, or level with it.
  bool IsWayOut(const MovingPair& pair, const Vec3d& normal, double fraction) const;
  bool any() const { return in_a || in_b; }

  bool in_a = false;
  bool in_b = false;
  // Some piece sets off against its way out, by more than the tolerance.
  bool sinks = false;
};

Burial BurialAtStart(const Shape& a, const Shape& b, const PairMotion& motion, double tolerance,
                     parts::PartWorkspace& workspace);

}  // namespace hullwire
