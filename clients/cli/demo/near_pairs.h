#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace hullwire::cli {

// Every pair of spheres that touch, as two indices each, the lower first. `centres` is x y z per
// sphere. It sorts them into a grid, which suits spheres of like size.
std::vector<uint32_t> NearPairs(std::span<const double> centres, std::span<const double> radii);

}  // namespace hullwire::cli
