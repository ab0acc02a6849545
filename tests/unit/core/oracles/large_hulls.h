// The brute-force test of exact_convex.h, made quick enough for hulls of thousands of vertices.
#pragma once

#include "tests/unit/core/oracles/exact_convex.h"

namespace hullwire::testing {

// Of two solid polyhedra.
ExactSeparation SeparateLargeHulls(const ExactConvex& a, const ExactConvex& b);

}  // namespace hullwire::testing
