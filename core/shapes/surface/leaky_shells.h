#pragma once

#include <cstdint>

#include "hullwire/core/shapes/surface/shells.h"
#include "hullwire/core/shapes/surface/triangle_tree.h"

namespace hullwire {

// Turns over each leaky shell that rays show to face inward, among the leaky shells. Adds to
// `work`, and gives up once that passes `max_work`.
void OrientLeakyShells(TriangleTree& mesh, const Shells& shells, uint64_t& work, uint64_t max_work);

}  // namespace hullwire
