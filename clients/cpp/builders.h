// Short ways to fill the contract's messages. They copy and never check: the daemon does that.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>

#include "hullwire/v1/collision.pb.h"
#include "hullwire/v1/shapes.pb.h"

namespace hullwire::client {

// The convex hull of `points`, x y z each.
v1::Shape HullShape(std::span<const float> points);
v1::Shape BoxShape(const std::array<double, 3>& half_extents);

// `rotation` is a quaternion, x y z w.
v1::Pose PoseAt(const std::array<double, 3>& position,
                const std::array<float, 4>& rotation = {0, 0, 0, 1});

// Two shapes, by id or name, as bodies 0 and 1.
v1::CollideRequest PairRequest(const std::string& shape_a, const v1::Pose& pose_a,
                               const std::string& shape_b, const v1::Pose& pose_b);

// Each of these replaces its columns and keeps their memory, so one request serves every frame.

// Ids or names, and an index into them per body. Without indices, `shapes` repeats.
void SetShapes(v1::Placements& bodies, std::span<const std::string> shapes,
               std::span<const uint32_t> shape_indices = {});
// x y z per body, and x y z w per body or nothing.
void SetPoses(v1::Poses& poses, std::span<const double> positions,
              std::span<const float> rotations = {});
// Body indices, A then B per pair. An empty list asks about no pair.
void SetPairs(v1::CollideRequest& request, std::span<const uint32_t> bodies);

}  // namespace hullwire::client
