// Clouds that lie in one plane: the x y plane of their frame.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "hullwire/core/math/vector.h"
#include "hullwire/core/shapes/hull/cloud_frame.h"
#include "hullwire/core/shapes/polyhedron.h"

namespace hullwire {

// The indices of the corners of the points' convex outline, counter-clockwise about z.
std::vector<uint32_t> Outline(std::span<const Vec3d> points, const CloudFrame& frame);

// The frame tilted so that the cloud is thinnest along z. Its thickness must not be 0.
CloudFrame FitPlane(std::span<const Vec3d> points, const CloudFrame& frame);

// Drops corners, the least prominent first, while all stay within `tolerance` of what is left.
std::vector<uint32_t> PruneOutline(std::span<const Vec3d> points, const CloudFrame& frame,
                                   std::span<const uint32_t> outline, double tolerance);

// Two faces, back to back, numbered as MergeFaces would.
PolyhedronFaces PolygonFaces(std::span<const Vec3d> points, const CloudFrame& frame,
                             std::span<const uint32_t> outline);

}  // namespace hullwire
