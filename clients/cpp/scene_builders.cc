#include "hullwire/client/scene_builders.h"

#include "hullwire/client/internal/columns.h"

namespace hullwire::client {
namespace {

using internal::Assign;

template <class Batch>
Batch& Seeing(const ViewSettings& settings, Batch& batch) {
  v1::View& view = *batch.mutable_view();
  if (settings.time) view.add_times(*settings.time);
  if (settings.mask) view.add_masks(*settings.mask);
  if (settings.ignore_group) view.add_ignore_groups(*settings.ignore_group);
  view.set_include_triggers(settings.include_triggers);
  return batch;
}

void Place(v1::Placements& bodies, const std::string& shape, const v1::Pose& pose) {
  bodies.add_shapes(shape);
  AddPose(*bodies.mutable_poses(), pose);
}

}  // namespace

v1::SceneOptions SceneWith(const SceneSettings& settings) {
  v1::SceneOptions options;
  options.set_margin(settings.margin);
  options.set_history_seconds(settings.history_seconds);
  options.set_extrapolation_seconds(settings.extrapolation_seconds);
  options.set_dynamic_contacts_only(settings.dynamic_contacts_only);
  options.set_idle_seconds(settings.idle_seconds);
  options.set_durable(settings.durable);
  if (settings.simulation) *options.mutable_simulation() = SimulationWith(*settings.simulation);
  return options;
}

void PutBody(v1::StepRequest& step, const BodySettings& body) {
  v1::Body& put = *step.add_put();
  put.set_id(body.id);
  put.set_shape(body.shape);
  *put.mutable_pose() = body.pose;
  put.set_type(body.type);
  put.set_trigger(body.trigger);
  if (body.layers) put.set_layers(*body.layers);
  if (body.mask) put.set_mask(*body.mask);
  put.set_group(body.group);
  put.set_detection(body.detection);
  Assign(*put.mutable_ignore(), std::span(body.ignore));
  put.set_margin(body.margin);
  if (body.parent) put.set_parent(*body.parent);
  if (body.rigid) *put.mutable_rigid() = RigidWith(*body.rigid);
  if (body.material) *put.mutable_material() = MaterialWith(*body.material);
}

void MoveBody(v1::StepRequest& step, uint32_t id, const std::array<double, 3>& position) {
  step.add_moved(id);
  for (const double value : position) step.mutable_poses()->add_positions(value);
}

void MoveBody(v1::StepRequest& step, uint32_t id, const std::array<double, 3>& position,
              const std::array<float, 4>& rotation) {
  MoveBody(step, id, position);
  for (const float value : rotation) step.mutable_poses()->add_rotations(value);
}

void SetMoves(v1::StepRequest& step, std::span<const uint32_t> ids,
              std::span<const double> positions, std::span<const float> rotations) {
  Assign(*step.mutable_moved(), ids);
  SetPoses(*step.mutable_poses(), positions, rotations);
}

v1::Rays& AddRay(v1::Queries& queries, const std::array<double, 3>& origin,
                 const std::array<float, 3>& displacement, const ViewSettings& view) {
  return AddRays(queries, origin, displacement, view);
}

v1::Rays& AddRays(v1::Queries& queries, std::span<const double> origins,
                  std::span<const float> displacements, const ViewSettings& view) {
  v1::Rays& rays = *queries.add_rays();
  Assign(*rays.mutable_origins(), origins);
  Assign(*rays.mutable_displacements(), displacements);
  return Seeing(view, rays);
}

v1::Probes& AddProbe(v1::Queries& queries, const std::string& shape, const v1::Pose& pose,
                     const ViewSettings& view) {
  v1::Probes& probes = *queries.add_probes();
  Place(*probes.mutable_bodies(), shape, pose);
  return Seeing(view, probes);
}

v1::Probes& AddProbes(v1::Queries& queries, std::span<const std::string> shapes,
                      std::span<const double> positions, std::span<const float> rotations,
                      const ViewSettings& view) {
  v1::Probes& probes = *queries.add_probes();
  SetShapes(*probes.mutable_bodies(), shapes);
  SetPoses(*probes.mutable_bodies()->mutable_poses(), positions, rotations);
  return Seeing(view, probes);
}

v1::Slides& AddSlide(v1::Queries& queries, const std::string& shape, const v1::Pose& start,
                     const std::array<float, 3>& displacement, const ViewSettings& view) {
  v1::Slides& slides = *queries.add_slides();
  Place(*slides.mutable_bodies(), shape, start);
  Assign(*slides.mutable_displacements(), std::span<const float>(displacement));
  return Seeing(view, slides);
}

v1::Slides& AddSlides(v1::Queries& queries, std::span<const std::string> shapes,
                      std::span<const double> starts, std::span<const float> displacements,
                      const ViewSettings& view) {
  v1::Slides& slides = *queries.add_slides();
  SetShapes(*slides.mutable_bodies(), shapes);
  SetPoses(*slides.mutable_bodies()->mutable_poses(), starts);
  Assign(*slides.mutable_displacements(), displacements);
  return Seeing(view, slides);
}

}  // namespace hullwire::client
