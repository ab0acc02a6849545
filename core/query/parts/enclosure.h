// What lies inside a solid mesh or below a height field, where no triangle need be near.
#pragma once

#include "hullwire/core/base/function_ref.h"
#include "hullwire/core/query/parts/body.h"

namespace hullwire::parts {

// `container` is a leaf that HasInterior.
bool Encloses(const Body& container, const Vec3d& point, PartWorkspace& workspace);

enum class Pieces : uint8_t { kAny, kAll };

// Tries one point on each connected piece of the leaf `inner`. That decides for the whole piece
// unless the two surfaces cross.
bool EnclosesPieces(const Body& container, const Body& inner, Pieces pieces,
                    PartWorkspace& workspace);

// Calls visit(leaf of `outer`, leaf of `inner`) where the first encloses a point of any piece of
// the second, until it returns false. Returns whether it went to the end.
bool ForEachEnclosure(const Body& outer, const Body& inner, PartWorkspace& workspace,
                      FunctionRef<bool(const Body&, const Body&)> visit);

}  // namespace hullwire::parts
