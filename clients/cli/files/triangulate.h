#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace hullwire::cli {

// Appends two triangles fewer than the polygon has corners, wound as it is. They cover it exactly
// unless it crosses itself; a convex one becomes a fan about its first corner. `corners`, three
// or more, are indices of the x y z in `vertices`.
void Triangulate(std::span<const float> vertices, std::span<const uint32_t> corners,
                 std::vector<uint32_t>& triangles);

}  // namespace hullwire::cli
