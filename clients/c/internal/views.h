#pragma once

#include <memory_resource>
#include <string_view>
#include <vector>

#include "hullwire/c/internal/handles.h"

namespace hullwire::c {

// From the contract's messages to the structs of an answer. Strings are copied; columns are not, so
// a message that has any must be one of the result's own.
class Views {
 public:
  // Ends the life of the result's last answer.
  explicit Views(hw_result& result) : memory_(result.memory) { memory_.release(); }

  const hw_server_info* Of(const v1::GetServerInfoResponse& info);
  const hw_shape_list* Of(const std::vector<v1::ShapeInfo>& shapes);
  const hw_shape_details* Of(const v1::GetShapeResponse& shape);
  const hw_collide_response* Of(const v1::CollideResponse& response);
  const hw_explain_response* Of(const v1::ExplainResponse& response);
  const hw_scene_info* Of(const v1::GetSceneResponse& scene);
  const hw_scene_list* Of(const std::vector<v1::SceneInfo>& scenes);
  const hw_step_response* Of(const v1::StepResponse& response);
  const hw_answers* Of(const v1::QueryResponse& response);
  const hw_update* Of(const v1::WatchResponse& update);
  const hw_bytes* OfArchive(const std::string& archive);

 private:
  const char* Of(const std::string& text);
  hw_strings Of(const google::protobuf::RepeatedPtrField<std::string>& texts);
  const hw_contacts* Of(const v1::Contacts& contacts);
  const hw_shape_info* Of(const v1::ShapeInfo& info);
  const hw_shape* Of(const v1::Shape& shape);
  const hw_axis_query* Of(const v1::ExplainResponse::AxisQuery& axis);
  hw_scene_info* Of(const v1::SceneInfo& info);
  const hw_body* Of(const v1::Body& body);
  const hw_answers* Of(const v1::Answers& answers, uint64_t tick);
  const hw_ray_hits* Of(const v1::RayHits& hits);
  const hw_probe_hits* Of(const v1::ProbeHits& hits);
  const hw_slide_ends* Of(const v1::SlideEnds& ends);
  const hw_simulation* Of(const v1::Simulation& message);
  const hw_material* Of(const v1::Material& message);
  const hw_rigid_body* Of(const v1::RigidBody& message);
  const hw_joint* Of(const v1::Joint& message);
  const hw_wheel* Of(const v1::Wheel& message);
  const hw_velocities* Of(const v1::Velocities& rows);
  const hw_impulses* Of(const v1::Impulses& rows);
  const hw_joint_states* Of(const v1::JointStates& rows);
  const hw_wheel_states* Of(const v1::WheelStates& rows);

  template <class T>
  T* Array(size_t count);
  // Zeroed, with its size set.
  template <class T>
  T& New();
  // A pointer to the view of each.
  template <class Messages>
  auto Each(const Messages& messages);

  std::pmr::monotonic_buffer_resource& memory_;
};

}  // namespace hullwire::c
