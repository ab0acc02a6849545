// Reads what a simulation did in a step, row by row. As in scene_views.h, nothing is copied.
#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "hullwire/client/scene_views.h"

namespace hullwire::client {

struct SimulatedBody {
  uint32_t id;
  std::array<double, 3> position;
  std::array<float, 4> rotation;
  // Both are there if the request had `report_velocities`.
  std::optional<std::array<float, 3>> velocity{};
  std::optional<std::array<float, 3>> angular_velocity{};

  using Columns = v1::StepResponse;
  static int Count(const Columns& step) { return step.moved_size(); }
  static SimulatedBody At(const Columns& step, int i) {
    SimulatedBody body{step.moved(i), internal::RowOf<3>(step.poses().positions(), i),
                       internal::RowOf<4>(step.poses().rotations(), i)};
    if (!step.velocities().linear().empty()) {
      body.velocity = internal::RowOf<3>(step.velocities().linear(), i);
      body.angular_velocity = internal::RowOf<3>(step.velocities().angular(), i);
    }
    return body;
  }
};
// The dynamic bodies that were awake: for (const SimulatedBody body : SimulatedBodies(response))
using SimulatedBodies = Rows<SimulatedBody>;

struct Impulse {
  BodyPair bodies;
  // Of A, then of B.
  std::array<uint32_t, 2> parts;
  uint32_t point_id;
  std::array<double, 3> point;
  // Unit, from A towards B.
  std::array<float, 3> normal;
  // What B got, friction included. A got the opposite.
  std::array<float, 3> impulse;

  using Columns = v1::Impulses;
  static int Count(const Columns& rows) { return rows.point_ids_size(); }
  static Impulse At(const Columns& rows, int i) {
    return {BodyPair::At(rows.bodies(), i),
            internal::RowOf<2>(rows.parts(), i),
            rows.point_ids(i),
            internal::RowOf<3>(rows.points(), i),
            internal::RowOf<3>(rows.normals(), i),
            internal::RowOf<3>(rows.impulses(), i)};
  }
};
// One row per contact point that pushed.
using ImpulseRows = Rows<Impulse>;

struct JointState {
  uint32_t id;
  float position;
  std::array<float, 3> force;
  std::array<float, 3> torque;

  using Columns = v1::JointStates;
  static int Count(const Columns& rows) { return rows.joints_size(); }
  static JointState At(const Columns& rows, int i) {
    return {rows.joints(i), rows.positions(i), internal::RowOf<3>(rows.forces(), i),
            internal::RowOf<3>(rows.torques(), i)};
  }
};
using JointStateRows = Rows<JointState>;

struct WheelState {
  uint32_t id;
  float extension;
  float spin_angle;
  float spin_speed;
  // Without this, the rest are 0.
  bool grounded;
  uint32_t ground_body;
  std::array<double, 3> point;
  std::array<float, 3> normal;
  float load;
  float longitudinal_slip;
  float lateral_slip;

  using Columns = v1::WheelStates;
  static int Count(const Columns& rows) { return rows.wheels_size(); }
  static WheelState At(const Columns& rows, int i) {
    return {rows.wheels(i),
            rows.extensions(i),
            rows.spin_angles(i),
            rows.spin_speeds(i),
            rows.grounded(i),
            rows.ground_bodies(i),
            internal::RowOf<3>(rows.points(), i),
            internal::RowOf<3>(rows.normals(), i),
            rows.loads(i),
            rows.longitudinal_slips(i),
            rows.lateral_slips(i)};
  }
};
using WheelStateRows = Rows<WheelState>;

}  // namespace hullwire::client
