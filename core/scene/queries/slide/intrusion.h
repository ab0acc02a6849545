#pragma once

#include "hullwire/core/base/column.h"
#include "hullwire/core/scene/queries/slide/surroundings.h"

namespace hullwire::slide {

class Clearance;

// An obstacle that is already within the skin, the deepest of its surface.
struct Intrusion {
  ObstacleName name;
  Vec3d normal;
  // What would restore the skin.
  Vec3d lift;
  // The least gap that the lifted mover may have.
  double level;
  // Whether the lift also serves the rest of that surface.
  bool is_shallow;
};

// Replaces `found`, with the deepest first.
void FindIntrusions(Clearance& clearance, const Setting& setting, const Vec3d& position,
                    Column<Intrusion>& found);

}  // namespace hullwire::slide
