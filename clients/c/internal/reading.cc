#include "hullwire/c/internal/reading.h"

#include <limits>

#include "hullwire/c/internal/simulation_reading.h"
#include "hullwire/client/scene_builders.h"

namespace hullwire::c {
namespace {

// No struct will grow this far, so a larger `size` was never set.
constexpr size_t kLargestStruct = 4096;

template <class T>
std::optional<T> If(bool present, T value) {
  return present ? std::optional(value) : std::nullopt;
}

bool IsEmpty(const hw_poses& poses) { return poses.positions.count + poses.rotations.count == 0; }

void Fill(const hw_poses& poses, v1::Poses& message) {
  client::SetPoses(message, Span(poses.positions, "positions"), Span(poses.rotations, "rotations"));
}

void Fill(const hw_placements& bodies, v1::Placements& message) {
  client::SetShapes(message, Read(bodies.shapes, "shapes"),
                    Span(bodies.shape_indices, "shape_indices"));
  Fill(bodies.poses, *message.mutable_poses());
}

void Fill(const hw_view& view, v1::View& message) {
  Copy(view.times, message.mutable_times(), "view.times");
  Copy(view.masks, message.mutable_masks(), "view.masks");
  Copy(view.ignore_groups, message.mutable_ignore_groups(), "view.ignore_groups");
  message.set_include_triggers(view.include_triggers);
}

// The fields that collide requests and probes share.
template <class Request, class Message>
void FillQuestion(const Request& request, Message& message) {
  Fill(request.bodies, *message.mutable_bodies());
  message.set_detail(static_cast<v1::Detail>(request.detail));
  message.set_margin(request.margin);
  IsEmpty(request.end_poses) ? message.clear_end_poses()
                             : Fill(request.end_poses, *message.mutable_end_poses());
  message.set_closest_approach(request.closest_approach);
  message.set_approaching_only(request.approaching_only);
}

void Fill(const hw_slides& slides, v1::Slides& message) {
  Fill(slides.bodies, *message.mutable_bodies());
  Copy(slides.displacements, message.mutable_displacements(), "displacements");
  Fill(slides.view, *message.mutable_view());
  if (slides.has_up) *message.mutable_up() = Read(hw_pose{slides.up, {}}).position();
  if (slides.has_max_slope_degrees) message.set_max_slope_degrees(slides.max_slope_degrees);
  message.set_step_height(slides.step_height);
  if (slides.has_skin) message.set_skin(slides.skin);
}

void Fill(const hw_queries* given, v1::Queries& message) {
  const hw_queries queries = Sized(given, "queries");
  message.Clear();
  for (const hw_rays& rays : SizedArray(queries.rays, queries.rays_count, "rays")) {
    v1::Rays& added = *message.add_rays();
    Copy(rays.origins, added.mutable_origins(), "origins");
    Copy(rays.displacements, added.mutable_displacements(), "displacements");
    Fill(rays.view, *added.mutable_view());
    added.set_all_hits(rays.all_hits);
  }
  for (const hw_probes& probes : SizedArray(queries.probes, queries.probes_count, "probes")) {
    v1::Probes& added = *message.add_probes();
    FillQuestion(probes, added);
    Fill(probes.view, *added.mutable_view());
    added.set_nearest_only(probes.nearest_only);
    added.set_set_size(probes.set_size);
    Copy(probes.self_pairs, added.mutable_self_pairs(), "self_pairs");
  }
  for (const hw_slides& slides : SizedArray(queries.slides, queries.slides_count, "slides")) {
    Fill(slides, *message.add_slides());
  }
}

void Put(const hw_body& body, v1::StepRequest& step) {
  const std::span<const uint32_t> ignore = Span(body.ignore, "ignore");
  client::PutBody(step, {.id = body.id,
                         .shape = Text(body.shape),
                         .pose = Read(body.pose),
                         .type = static_cast<v1::BodyType>(body.type),
                         .trigger = body.trigger,
                         .layers = If(body.has_layers, body.layers),
                         .mask = If(body.has_mask, body.mask),
                         .group = body.group,
                         .detection = static_cast<v1::Detection>(body.detection),
                         .ignore = {ignore.begin(), ignore.end()},
                         .margin = body.margin,
                         .parent = If(body.has_parent, body.parent)});
  FillSimulated(body, *step.mutable_put()->rbegin());
}

v1::Shape ReadCompound(const hw_shape& shape) {
  CheckArray(shape.children, shape.child_count, "children");
  std::vector<client::CompoundChild> children;
  for (const hw_child& child : std::span(shape.children, shape.child_count)) {
    children.push_back({Text(child.shape), Read(child.pose)});
  }
  return client::CompoundShape(children);
}

}  // namespace

void CheckArray(const void* data, size_t count, const char* argument) {
  if (data == nullptr && count > 0) Refuse(argument, "is null, but its count is not 0");
  if (count > std::numeric_limits<int>::max() / sizeof(double)) {
    Refuse(argument, "has more entries than a message can hold");
  }
}

void CopySized(const void* bytes, size_t first_size, std::span<std::byte> known,
               const char* argument) {
  const size_t size = Need(static_cast<const size_t*>(bytes), argument);
  if (size < first_size || size > kLargestStruct || size % alignof(size_t) != 0) {
    Refuse(argument, "has a size of " + std::to_string(size) + "; set it to the struct's sizeof");
  }
  const std::span given(static_cast<const std::byte*>(bytes), size);
  const size_t shared = std::min(size, known.size());
  if (std::ranges::any_of(given.subspan(shared), [](std::byte b) { return b != std::byte{}; })) {
    Refuse(argument, "sets a field that this release of the library does not know");
  }
  std::memcpy(known.data(), bytes, shared);
}

std::vector<std::string> Read(const hw_strings& strings, const char* argument) {
  std::vector<std::string> texts;
  for (const char* text : Span(strings, argument)) texts.push_back(Text(text));
  return texts;
}

v1::Pose Read(const hw_pose& pose) {
  const auto [x, y, z, w] = pose.rotation;
  v1::Pose message =
      client::PoseAt({pose.position.x, pose.position.y, pose.position.z}, {x, y, z, w});
  if (x == 0 && y == 0 && z == 0 && w == 0) message.clear_rotation();
  return message;
}

v1::Shape Read(const hw_shape& shape) {
  const auto axis = static_cast<v1::Axis>(shape.axis);
  switch (shape.kind) {
    case HW_SHAPE_HULL:
      return client::HullShape(Span(shape.points, "points"), shape.max_vertices);
    case HW_SHAPE_BOX:
      return client::BoxShape({shape.half_extents.x, shape.half_extents.y, shape.half_extents.z});
    case HW_SHAPE_SPHERE:
      return client::SphereShape(shape.radius);
    case HW_SHAPE_CAPSULE:
      return client::CapsuleShape(shape.radius, shape.half_height, axis);
    case HW_SHAPE_CYLINDER:
      return client::CylinderShape(shape.radius, shape.half_height, axis);
    case HW_SHAPE_MESH:
      return client::MeshShape(Span(shape.points, "points"), Span(shape.triangles, "triangles"),
                               If(shape.has_solid, shape.solid));
    case HW_SHAPE_HEIGHT_FIELD:
      return client::HeightFieldShape(
          {shape.rows, shape.columns, shape.row_spacing, shape.column_spacing, axis},
          Span(shape.heights, "heights"));
    case HW_SHAPE_COMPOUND:
      return ReadCompound(shape);
    case HW_SHAPE_POINT:
      return client::PointShape();
    case HW_SHAPE_SCALED:
      return client::ScaledShape(Text(shape.original),
                                 {shape.scale.x, shape.scale.y, shape.scale.z});
    default:
      Refuse("kind", std::to_string(shape.kind) + " is no hw_shape_kind");
  }
}

const v1::CollideRequest& Read(const hw_collide_request* request, v1::CollideRequest& message) {
  const hw_collide_request known = Sized(request, "request");
  FillQuestion(known, message);
  client::SetMargins(message, Span(known.margins, "margins"));
  if (known.has_pairs || known.pairs.count > 0) {
    if (known.all_pairs) Refuse("all_pairs", "cannot go with pairs");
    client::SetPairs(message, Span(known.pairs, "pairs"));
  } else {
    known.all_pairs ? message.set_all_pairs(true) : message.clear_selection();
  }
  return message;
}

const v1::StepRequest& Read(const hw_step_request* request, v1::StepRequest& message) {
  const hw_step_request step = Sized(request, "request");
  step.has_time ? message.set_time(step.time) : message.clear_time();
  Copy(step.remove, message.mutable_remove(), "remove");
  message.clear_put();
  for (const hw_body& body : SizedArray(step.put, step.put_count, "put")) Put(body, message);
  Copy(step.moved, message.mutable_moved(), "moved");
  Fill(step.poses, *message.mutable_poses());
  message.set_detail(static_cast<v1::Detail>(step.detail));
  step.queries == nullptr ? message.clear_queries()
                          : Fill(step.queries, *message.mutable_queries());
  FillSimulated(step, message);
  return message;
}

const v1::QueryRequest& Read(const hw_queries* queries, v1::QueryRequest& message) {
  Fill(queries, *message.mutable_queries());
  return message;
}

}  // namespace hullwire::c
