// Brute-force checks of what the narrow phase relies on. They share no code with the cooker.
#pragma once

#include <gtest/gtest.h>

#include <span>

#include "hullwire/core/math/vector.h"
#include "hullwire/core/shapes/polyhedron.h"

namespace hullwire::testing {

// The guarantees of docs/hulls.md. Every feature is compared with every point, unless there are
// too many pairs: then an even sample of the features is.
::testing::AssertionResult IsHullOf(const Polyhedron& hull, std::span<const Vec3d> cloud);

// No point is beyond any face's plane. For a polygon: none is beyond any side, nor farther from its
// plane than the cooking tolerance.
::testing::AssertionResult Contains(const Polyhedron& hull, std::span<const Vec3d> cloud);

}  // namespace hullwire::testing
