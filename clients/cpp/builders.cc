#include "hullwire/client/builders.h"

#include <utility>

#include "hullwire/client/internal/columns.h"

namespace hullwire::client {
namespace {

using internal::Assign;

void Assign(v1::Vec3& vector, const std::array<double, 3>& values) {
  vector.set_x(values[0]);
  vector.set_y(values[1]);
  vector.set_z(values[2]);
}

template <class Round>
void SetSizes(Round& round, float radius, float half_height, v1::Axis axis) {
  round.set_radius(radius);
  round.set_half_height(half_height);
  round.set_axis(axis);
}

}  // namespace

v1::Shape HullShape(std::span<const float> points, uint32_t max_vertices) {
  v1::Shape shape;
  Assign(*shape.mutable_hull()->mutable_points(), points);
  shape.mutable_hull()->set_max_vertices(max_vertices);
  return shape;
}

v1::Shape BoxShape(const std::array<double, 3>& half_extents) {
  v1::Shape shape;
  Assign(*shape.mutable_box()->mutable_half_extents(), half_extents);
  return shape;
}

v1::Shape PointShape() {
  v1::Shape shape;
  shape.mutable_point();
  return shape;
}

v1::Shape SphereShape(float radius) {
  v1::Shape shape;
  shape.mutable_sphere()->set_radius(radius);
  return shape;
}

v1::Shape CapsuleShape(float radius, float half_height, v1::Axis axis) {
  v1::Shape shape;
  SetSizes(*shape.mutable_capsule(), radius, half_height, axis);
  return shape;
}

v1::Shape CylinderShape(float radius, float half_height, v1::Axis axis) {
  v1::Shape shape;
  SetSizes(*shape.mutable_cylinder(), radius, half_height, axis);
  return shape;
}

v1::Shape MeshShape(std::span<const float> vertices, std::span<const uint32_t> triangles,
                    std::optional<bool> solid) {
  v1::Shape shape;
  v1::Mesh& mesh = *shape.mutable_mesh();
  Assign(*mesh.mutable_vertices(), vertices);
  Assign(*mesh.mutable_triangles(), triangles);
  if (solid) mesh.set_solid(*solid);
  return shape;
}

v1::Shape HeightFieldShape(const HeightGrid& grid, std::span<const float> heights) {
  v1::Shape shape;
  v1::HeightField& field = *shape.mutable_height_field();
  field.set_rows(grid.rows);
  field.set_columns(grid.columns);
  Assign(*field.mutable_heights(), heights);
  field.set_row_spacing(grid.row_spacing);
  field.set_column_spacing(grid.column_spacing);
  field.set_up(grid.up);
  return shape;
}

v1::Shape CompoundShape(std::span<const CompoundChild> children) {
  v1::Shape shape;
  v1::Compound& compound = *shape.mutable_compound();
  for (const CompoundChild& child : children) {
    v1::Compound::Child& added = *compound.add_children();
    added.set_shape(child.shape);
    *added.mutable_pose() = child.pose;
  }
  return shape;
}

v1::Shape ScaledShape(const std::string& shape, const std::array<double, 3>& scale) {
  v1::Shape copy;
  copy.mutable_scaled()->set_shape(shape);
  Assign(*copy.mutable_scaled()->mutable_scale(), scale);
  return copy;
}

void AddEntry(v1::RegisterShapesRequest& request, const std::string& name, v1::Shape shape) {
  v1::RegisterShapesRequest::Entry& entry = *request.add_entries();
  entry.set_name(name);
  *entry.mutable_shape() = std::move(shape);
}

v1::Pose PoseAt(const std::array<double, 3>& position, const std::array<float, 4>& rotation) {
  v1::Pose pose;
  Assign(*pose.mutable_position(), position);
  v1::Quat& quaternion = *pose.mutable_rotation();
  quaternion.set_x(rotation[0]);
  quaternion.set_y(rotation[1]);
  quaternion.set_z(rotation[2]);
  quaternion.set_w(rotation[3]);
  return pose;
}

void AddPose(v1::Poses& poses, const v1::Pose& pose) {
  const v1::Vec3& position = pose.position();
  for (const double value : {position.x(), position.y(), position.z()}) poses.add_positions(value);
  const v1::Quat& rotation = pose.rotation();
  const float w = pose.has_rotation() ? rotation.w() : 1.0F;
  for (const float value : {rotation.x(), rotation.y(), rotation.z(), w}) {
    poses.add_rotations(value);
  }
}

v1::CollideRequest PairRequest(const std::string& shape_a, const v1::Pose& pose_a,
                               const std::string& shape_b, const v1::Pose& pose_b) {
  v1::CollideRequest request;
  v1::Placements& bodies = *request.mutable_bodies();
  bodies.add_shapes(shape_a);
  bodies.add_shapes(shape_b);
  AddPose(*bodies.mutable_poses(), pose_a);
  AddPose(*bodies.mutable_poses(), pose_b);
  return request;
}

void SetShapes(v1::Placements& bodies, std::span<const std::string> shapes,
               std::span<const uint32_t> shape_indices) {
  bodies.clear_shapes();
  for (const std::string& shape : shapes) bodies.add_shapes(shape);
  Assign(*bodies.mutable_shape_indices(), shape_indices);
}

void SetPoses(v1::Poses& poses, std::span<const double> positions,
              std::span<const float> rotations) {
  Assign(*poses.mutable_positions(), positions);
  Assign(*poses.mutable_rotations(), rotations);
}

void SetPairs(v1::CollideRequest& request, std::span<const uint32_t> bodies) {
  Assign(*request.mutable_pairs()->mutable_bodies(), bodies);
}

void SetMargins(v1::CollideRequest& request, std::span<const float> margins) {
  Assign(*request.mutable_margins(), margins);
}

}  // namespace hullwire::client
