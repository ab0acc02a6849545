#pragma once

#include <cstdint>

#include "hullwire/core/base/function_ref.h"
#include "hullwire/core/shapes/surface/shells.h"
#include "hullwire/core/shapes/surface/triangle_tree.h"

namespace hullwire {

// Turns over the shells that are cavities: those for which the least shell that wholly holds them
// is not one itself. A shell that crosses another, or lies flush with it, is not held by it. Adds
// to `work`, and gives up when `may_go_on` is false.
void TurnCavities(TriangleTree& mesh, const Shells& shells, uint64_t& work,
                  FunctionRef<bool()> may_go_on);

}  // namespace hullwire
