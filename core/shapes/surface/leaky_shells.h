#pragma once

#include <cstdint>

#include "hullwire/core/base/function_ref.h"
#include "hullwire/core/shapes/surface/shells.h"
#include "hullwire/core/shapes/surface/triangle_tree.h"

namespace hullwire {

// Turns over each leaky shell that rays show to face inward, among the leaky shells. Adds to
// `work`, and gives up when `may_go_on` is false.
void OrientLeakyShells(TriangleTree& mesh, const Shells& shells, uint64_t& work,
                       FunctionRef<bool()> may_go_on);

}  // namespace hullwire
