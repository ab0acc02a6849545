// Short ways to fill steps and queries. They copy and never check: the daemon does that.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "hullwire/client/builders.h"
#include "hullwire/client/simulation_settings.h"
#include "hullwire/v1/scenes.pb.h"

namespace hullwire::client {

// As v1::SceneOptions.
struct SceneSettings {
  float margin = 0;
  double history_seconds = 0;
  double extrapolation_seconds = 0;
  bool dynamic_contacts_only = false;
  double idle_seconds = 0;
  bool durable = false;
  // `SimulationSettings{}` simulates with the defaults.
  std::optional<SimulationSettings> simulation{};
};
v1::SceneOptions SceneWith(const SceneSettings& settings);

// As v1::Body.
struct BodySettings {
  uint32_t id = 0;
  std::string shape{};
  v1::Pose pose{};
  v1::BodyType type = v1::BODY_TYPE_KINEMATIC;
  bool trigger = false;
  std::optional<uint32_t> layers{};
  std::optional<uint32_t> mask{};
  uint32_t group = 0;
  v1::Detection detection = v1::DETECTION_DISCRETE;
  std::vector<uint32_t> ignore{};
  float margin = 0;
  std::optional<uint32_t> parent{};
  // These two are for a simulated scene.
  std::optional<RigidSettings> rigid{};
  std::optional<MaterialSettings> material{};
};
// Adds a body, or replaces and teleports it.
void PutBody(v1::StepRequest& step, const BodySettings& body);

// Each appends one move. The moves of one step all have a rotation, or all keep theirs.
void MoveBody(v1::StepRequest& step, uint32_t id, const std::array<double, 3>& position);
void MoveBody(v1::StepRequest& step, uint32_t id, const std::array<double, 3>& position,
              const std::array<float, 4>& rotation);
// Replaces every move and keeps the columns' memory. x y z per body, and x y z w or nothing.
void SetMoves(v1::StepRequest& step, std::span<const uint32_t> ids,
              std::span<const double> positions, std::span<const float> rotations = {});

// What a whole batch sees. For a time, mask or group per ray or probe, fill its `view` instead.
struct ViewSettings {
  // Absent: now.
  std::optional<double> time{};
  // Absent: every layer.
  std::optional<uint32_t> mask{};
  std::optional<uint32_t> ignore_group{};
  bool include_triggers = false;
};

// Each of these appends one batch, which gets one entry in the answers, and returns it for further
// settings. Bulk data is x y z per ray or move.
v1::Rays& AddRay(v1::Queries& queries, const std::array<double, 3>& origin,
                 const std::array<float, 3>& displacement, const ViewSettings& view = {});
v1::Rays& AddRays(v1::Queries& queries, std::span<const double> origins,
                  std::span<const float> displacements, const ViewSettings& view = {});

v1::Probes& AddProbe(v1::Queries& queries, const std::string& shape, const v1::Pose& pose,
                     const ViewSettings& view = {});
// `shapes` repeats over the poses.
v1::Probes& AddProbes(v1::Queries& queries, std::span<const std::string> shapes,
                      std::span<const double> positions, std::span<const float> rotations = {},
                      const ViewSettings& view = {});

v1::Slides& AddSlide(v1::Queries& queries, const std::string& shape, const v1::Pose& start,
                     const std::array<float, 3>& displacement, const ViewSettings& view = {});
// `shapes` repeats over the starts.
v1::Slides& AddSlides(v1::Queries& queries, std::span<const std::string> shapes,
                      std::span<const double> starts, std::span<const float> displacements,
                      const ViewSettings& view = {});

}  // namespace hullwire::client
