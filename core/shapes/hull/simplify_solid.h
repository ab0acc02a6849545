#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <vector>

#include "hullwire/core/math/vector.h"
#include "hullwire/core/shapes/hull/cloud_frame.h"
#include "hullwire/core/shapes/hull/lattice_hull.h"

namespace hullwire {

// At most `max_vertices` points, 4 or more, whose hull holds the cloud with kSimplifiedClearance to
// spare. `hull` is that of the joggled cloud, and `tolerance` its cooking tolerance.
std::optional<std::vector<Vec3d>> SimplifySolid(std::span<const Vec3d> cloud,
                                                const CloudFrame& frame, const LatticeHull& hull,
                                                double tolerance, size_t max_vertices);

}  // namespace hullwire
