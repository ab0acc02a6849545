// Short ways to fill the contract's messages. They copy and never check: the daemon does that.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>

#include "hullwire/v1/collision.pb.h"
#include "hullwire/v1/shapes.pb.h"

namespace hullwire::client {

// The convex hull of `points`, x y z each. `max_vertices` simplifies it; 0 keeps it exact.
v1::Shape HullShape(std::span<const float> points, uint32_t max_vertices = 0);
v1::Shape BoxShape(const std::array<double, 3>& half_extents);
v1::Shape PointShape();
v1::Shape SphereShape(float radius);
// `half_height` runs from the centre to either cap's centre.
v1::Shape CapsuleShape(float radius, float half_height, v1::Axis axis = v1::AXIS_Y);
v1::Shape CylinderShape(float radius, float half_height, v1::Axis axis = v1::AXIS_Y);
// x y z per vertex, and three vertex indices per triangle. Without `solid`, a closed mesh is solid.
v1::Shape MeshShape(std::span<const float> vertices, std::span<const uint32_t> triangles,
                    std::optional<bool> solid = std::nullopt);

struct HeightGrid {
  uint32_t rows = 0;
  uint32_t columns = 0;
  float row_spacing = 1;
  float column_spacing = 1;
  v1::Axis up = v1::AXIS_Y;
};
// `heights` runs row by row, and NaN makes a hole.
v1::Shape HeightFieldShape(const HeightGrid& grid, std::span<const float> heights);

// A shape below is the id or name of a registered one, or the name of an earlier entry.
struct CompoundChild {
  std::string shape;
  v1::Pose pose{};
};
v1::Shape CompoundShape(std::span<const CompoundChild> children);
// A negative factor mirrors.
v1::Shape ScaledShape(const std::string& shape, const std::array<double, 3>& scale);

// Appends an entry. An empty name gives it none.
void AddEntry(v1::RegisterShapesRequest& request, const std::string& name, v1::Shape shape);

// `rotation` is a quaternion, x y z w.
v1::Pose PoseAt(const std::array<double, 3>& position,
                const std::array<float, 4>& rotation = {0, 0, 0, 1});

// Two shapes, by id or name, as bodies 0 and 1.
v1::CollideRequest PairRequest(const std::string& shape_a, const v1::Pose& pose_a,
                               const std::string& shape_b, const v1::Pose& pose_b);

// Appends a pose, with its rotation.
void AddPose(v1::Poses& poses, const v1::Pose& pose);

// Each of these replaces its columns and keeps their memory, so one request serves every frame.

// Ids or names, and an index into them per body. Without indices, `shapes` repeats.
void SetShapes(v1::Placements& bodies, std::span<const std::string> shapes,
               std::span<const uint32_t> shape_indices = {});
// x y z per body, and x y z w per body or nothing.
void SetPoses(v1::Poses& poses, std::span<const double> positions,
              std::span<const float> rotations = {});
// Body indices, A then B per pair. An empty list asks about no pair.
void SetPairs(v1::CollideRequest& request, std::span<const uint32_t> bodies);
// One margin per pair.
void SetMargins(v1::CollideRequest& request, std::span<const float> margins);

}  // namespace hullwire::client
