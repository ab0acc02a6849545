// One move, as a run of straight legs. Each is cast, so the whole path is clear.
#pragma once

#include <optional>

#include "hullwire/core/base/column.h"
#include "hullwire/core/scene/queries/slide/footing.h"

namespace hullwire::slide {

// Something that a move met.
struct Meeting {
  ObstacleName name;
  // Of the displacement, used up by then.
  double share;
  double distance;
  // Out of the obstacle.
  Vec3d normal;
  // Of the mover.
  Vec3d point;
};

struct MoveEnd {
  Vec3d position;
  std::optional<Ground> ground;
};

// Replaces `meetings`, which stays empty if nothing was in the way.
MoveEnd MakeMove(const Setting& setting, const Rules& rules, const Vec3d& displacement,
                 Clearance& clearance, Column<Meeting>& meetings);

}  // namespace hullwire::slide
