#include "server/wire/scenes.h"

#include "server/store/shape_uses.h"
#include "server/wire/geometry.h"
#include "server/wire/request.h"
#include "server/wire/simulation.h"

namespace hullwire::server {
namespace {

template <class Values, class T>
void Copy(const Values& values, google::protobuf::RepeatedField<T>* field) {
  field->Add(values.begin(), values.end());
}

bool IsEmpty(const PairEvents& events) { return events.entered.empty() && events.exited.empty(); }

void Fill(const PairEvents& events, v1::PairEvents& message) {
  Copy(events.entered, message.mutable_entered());
  Copy(events.exited, message.mutable_exited());
}

}  // namespace

absl::StatusOr<SceneSettings> ToSettings(const v1::SceneOptions& options) {
  SceneSettings settings{{options.margin(), options.history_seconds(),
                          options.extrapolation_seconds(), options.dynamic_contacts_only()},
                         options.idle_seconds(),
                         options.durable()};
  if (options.has_simulation()) {
    const absl::StatusOr<SimulationOptions> simulation = ToOptions(options.simulation());
    if (!simulation.ok()) return simulation.status();
    settings.options.simulation = *simulation;
  }
  return settings;
}

void Fill(const SceneInfo& info, v1::SceneInfo& message) {
  message.set_name(info.name);
  v1::SceneOptions& options = *message.mutable_options();
  options.set_margin(info.settings.options.margin);
  options.set_history_seconds(info.settings.options.history_seconds);
  options.set_extrapolation_seconds(info.settings.options.extrapolation_seconds);
  options.set_dynamic_contacts_only(info.settings.options.dynamic_contacts_only);
  options.set_idle_seconds(info.settings.idle_seconds);
  options.set_durable(info.settings.durable);
  if (const auto& simulation = info.settings.options.simulation) {
    Fill(*simulation, *options.mutable_simulation());
  }
  message.set_tick(info.tick);
  message.set_time(info.time);
  message.set_body_count(static_cast<uint32_t>(info.body_count));
  message.set_instance(info.instance);
  message.set_epoch(info.epoch);
  message.set_oldest_time(info.oldest_time);
  message.set_memory_bytes(info.memory_bytes);
}

size_t MessageBytes(std::span<const Body> bodies) {
  constexpr size_t kBodyBytes = 640, kRigidBytes = 768, kMaterialBytes = 224;
  size_t bytes = kBodyBytes * bodies.size();
  for (const Body& body : bodies) {
    bytes += 2 * sizeof(BodyId) * body.ignore.size();
    if (body.rigid != nullptr) bytes += kRigidBytes;
    if (body.material != nullptr) bytes += kMaterialBytes;
  }
  return bytes;
}

size_t MessageBytes(const SceneContents& contents) {
  constexpr size_t kJointOrWheelBytes = 768;
  return MessageBytes(contents.bodies) +
         kJointOrWheelBytes * (contents.joints.size() + contents.wheels.size()) +
         2 * sizeof(BodyId) * contents.asleep.size();
}

void Fill(const Body& body, v1::Body& message) {
  message.set_id(body.id);
  message.set_shape(ShapeUses::Source(body.shape).id);
  Fill(body.pose, *message.mutable_pose());
  message.set_type(ToChoice<v1::BodyType>(body.type));
  message.set_trigger(body.trigger);
  message.set_layers(body.layers);
  message.set_mask(body.mask);
  message.set_group(body.group);
  message.set_detection(ToChoice<v1::Detection>(body.detection));
  Copy(body.ignore, message.mutable_ignore());
  message.set_margin(body.margin);
  if (body.parent) message.set_parent(*body.parent);
  if (body.rigid != nullptr) Fill(*body.rigid, *message.mutable_rigid());
  if (body.material != nullptr) Fill(*body.material, *message.mutable_material());
}

void Fill(const SceneContents& contents, v1::GetSceneResponse& message) {
  for (const Body& body : contents.bodies) Fill(body, *message.add_bodies());
  for (const Joint& joint : contents.joints) Fill(joint, *message.add_joints());
  for (const Wheel& wheel : contents.wheels) Fill(wheel, *message.add_wheels());
  Copy(contents.asleep, message.mutable_asleep());
}

void Fill(const StepResult& result, v1::WatchResponse& message) {
  message.set_tick(result.tick);
  if (!IsEmpty(result.collisions)) Fill(result.collisions, *message.mutable_collisions());
  if (!IsEmpty(result.triggers)) Fill(result.triggers, *message.mutable_triggers());
  if (!IsEmpty(result.near)) Fill(result.near, *message.mutable_near());
  if (!result.impacts.bodies.empty()) {
    Copy(result.impacts.bodies, message.mutable_impacts()->mutable_bodies());
  }
  Copy(result.simulation.slept, message.mutable_slept());
  Copy(result.simulation.woke, message.mutable_woke());
  Copy(result.simulation.broken_joints, message.mutable_broken_joints());
}

void Fill(const BodyPoses& poses, v1::WatchResponse& message) {
  if (poses.ids.empty()) return;
  Copy(poses.ids, message.mutable_moved());
  Copy(poses.positions, message.mutable_poses()->mutable_positions());
  Copy(poses.rotations, message.mutable_poses()->mutable_rotations());
}

bool HasEvents(const StepResult& result) {
  const SimulationResult& simulation = result.simulation;
  return !(IsEmpty(result.collisions) && IsEmpty(result.triggers) && IsEmpty(result.near) &&
           result.impacts.bodies.empty() && simulation.slept.empty() && simulation.woke.empty() &&
           simulation.broken_joints.empty());
}

v1::StepResponse ToStepRefusal(absl::string_view request_bytes, const absl::Status& failure) {
  v1::StepResponse response;
  response.set_tick(PeekInteger(request_bytes, v1::StepRequest::kTickFieldNumber));
  Fill(failure, *response.mutable_error());
  return response;
}

v1::QueryResponse ToQueryRefusal(absl::string_view request_bytes, const absl::Status& failure) {
  v1::QueryResponse response;
  response.set_tag(PeekInteger(request_bytes, v1::QueryRequest::kTagFieldNumber));
  Fill(failure, *response.mutable_error());
  return response;
}

}  // namespace hullwire::server
