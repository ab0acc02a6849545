#pragma once

#include <optional>

#include "hullwire/core/query/sweep/motion.h"
#include "hullwire/core/scene/queries/slide/surroundings.h"

namespace hullwire::slide {

// Stops a way a skin before the mover's middle gets below a height field, past its rim or from a
// hole, within that part of the way.
std::optional<Stop> StopAtRim(const Setting& setting, const Terrain& terrain, const Vec3d& from,
                              const Vec3d& way, const Window& part);

}  // namespace hullwire::slide
