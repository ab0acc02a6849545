#include "hullwire/core/dynamics/checks.h"

#include <algorithm>
#include <limits>
#include <numbers>
#include <tuple>

#include "hullwire/core/dynamics/checker.h"
#include "hullwire/core/dynamics/solver/joint_rows.h"

namespace hullwire::dynamics {
namespace {

// As a float, pi is rounded up.
constexpr double kHalfTurn = std::numbers::pi_v<float>;
constexpr Range kAngle{-kHalfTurn, kHalfTurn};
constexpr Range kAnyFloat{-std::numeric_limits<float>::max(), std::numeric_limits<float>::max()};

void CheckCurve(const std::string& field, const SlipCurve& curve, Checker& check) {
  check.Number(field + ".peak_slip", curve.peak_slip, kPositive);
  check.Number(field + ".peak_grip", curve.peak_grip, kAmount);
  check.Number(field + ".slide_slip", curve.slide_slip, {curve.peak_slip, kLargestInput, true});
  check.Number(field + ".slide_grip", curve.slide_grip, kAmount);
}

Status CheckEntry(const Forces& forces) {
  Checker check;
  const size_t numbers = 3 * forces.bodies.size();
  check.Require(forces.mode <= ForceMode::kVelocityChange, "mode", "is not a known value");
  check.Numbers("forces", forces.forces, numbers);
  check.Numbers("points", forces.points, numbers);
  check.Numbers("torques", forces.torques, numbers);
  check.Require(forces.points.empty() || !forces.forces.empty(), "points", "needs forces");
  return check.status();
}

Status CheckEntry(const Manifold& manifold) {
  Checker check;
  check.Require(manifold.body_a < manifold.body_b, "body_a", "must be below body_b");
  check.Vector("position", manifold.position, kAnyFloat);
  check.Rotation("rotation", manifold.rotation);
  check.Number("normal's length", Length(manifold.normal), {0.999, 1.001});
  check.Vector("friction_force", manifold.friction_force, kAnyFloat);
  check.Number("friction_torque", manifold.friction_torque, kAnyFloat);
  check.Number("point_count", manifold.point_count, {1, Manifold::kMostPoints});
  for (size_t i = 0; check.ok() && i < manifold.point_count; ++i) {
    check.Vector("lever", manifold.points[i].lever, kAnyFloat);
    check.Number("base", manifold.points[i].base, kAnyFloat);
    check.Number("force", manifold.points[i].force, {0, kAnyFloat.high});
  }
  return check.status();
}

template <size_t kCount>
void CheckFloats(std::string_view field, const std::array<float, kCount>& values, Checker& check) {
  check.Numbers<float>(field, values, kCount, kAnyFloat);
}

Status CheckEntry(const SavedJoint& saved) {
  if (Status checked = Check(saved.joint); !checked.ok()) return checked;
  Checker check;
  CheckFloats("forces", saved.forces, check);
  return check.status();
}

Status CheckEntry(const SavedWheel& saved) {
  if (Status checked = Check(saved.wheel); !checked.ok()) return checked;
  Checker check;
  check.Number("spin_angle", saved.spin_angle, kAngle);
  check.Number("spin_speed", saved.spin_speed, kAnyFloat);
  CheckFloats("forces", saved.forces, check);
  CheckFloats("slip_speeds", saved.slip_speeds, check);
  check.Number("compression", saved.compression, kAmount);
  return check.status();
}

Status CheckEntry(const SavedRest& rest) {
  Checker check;
  check.Number("seconds", rest.seconds, kAmount);
  return check.status();
}

}  // namespace

Status Check(const SimulationOptions& options) {
  Checker check;
  check.Vector("gravity", options.gravity);
  check.Number("substeps_per_second", options.substeps_per_second, {30, 100'000});
  check.Number("max_interval_seconds", options.max_interval_seconds, {0.0001F, 0.1F});
  check.Number("contact_offset", options.contact_offset, {1e-9F, 1e9F});
  check.Number("bounce_threshold", options.bounce_threshold, kAmount);
  check.Number("max_depenetration_speed", options.max_depenetration_speed, kPositive);
  check.Number("max_speed", options.max_speed, kPositive);
  check.Number("sleep_speed", options.sleep_speed, kAmount);
  check.Number("sleep_seconds", options.sleep_seconds, kAmount);
  return check.status();
}

Status CheckVelocities(const Vec3& linear, std::string_view linear_field, const Vec3& angular,
                       std::string_view angular_field, const RigidBody& rigid,
                       const SimulationOptions& options) {
  Checker check;
  const auto check_one = [&](const Vec3& v, std::string_view field, const AxisLocks& locks,
                             float limit, const char* limit_name) {
    check.Vector(field, v);
    for (int axis = 0; axis < 3; ++axis) {
      if (!locks[axis] || v[axis] == 0) continue;
      check.Require(false, field,
                    std::string("is not 0 along ") + "xyz"[axis] + ", which is locked");
    }
    // What a step held to its limit may be over it by rounding.
    if (const double speed = Length(Cast<double>(v)); speed > limit * (1 + 1e-6)) {
      check.Require(
          false, field,
          "has a speed of " + NumberText(speed) + "; " + limit_name + " is " + NumberText(limit));
    }
  };
  check_one(linear, linear_field, rigid.lock_position, options.max_speed, "the scene's max_speed");
  check_one(angular, angular_field, rigid.lock_rotation, rigid.max_angular_speed,
            "the body's max_angular_speed");
  return check.status();
}

Status Check(const RigidBody& rigid, const SimulationOptions& options) {
  Checker check;
  check.Number("rigid.mass", rigid.mass, kPositive);
  check.Number("rigid.density", rigid.density, kPositive);
  check.Require(!rigid.mass || !rigid.density, "rigid.density", "is set, and so is mass; give one");
  if (rigid.center_of_mass) check.Vector("rigid.center_of_mass", *rigid.center_of_mass);
  if (rigid.inertia) {
    const auto& [x, y, z] = *rigid.inertia;
    check.Vector("rigid.inertia", *rigid.inertia, kPositive);
    check.Require(std::min({x, y, z}) >= std::max({x, y, z}) * kLeastInertiaShare, "rigid.inertia",
                  "has a moment over 100,000 times another; to stop a turn, use lock_rotation");
    // It would tumble ever faster. A flat body is at the bound, and rounding may take it past.
    check.Require(2.0 * std::max({x, y, z}) <= 1.001 * (double{x} + y + z), "rigid.inertia",
                  "has a moment above the sum of the other two, which no body has");
  }
  if (rigid.inertia_rotation) {
    check.Rotation("rigid.inertia_rotation", *rigid.inertia_rotation);
    check.Require(rigid.inertia.has_value(), "rigid.inertia_rotation", "needs inertia");
  }
  check.Number("rigid.linear_damping", rigid.linear_damping, kAmount);
  check.Number("rigid.angular_damping", rigid.angular_damping, kAmount);
  check.Number("rigid.gravity_scale", rigid.gravity_scale);
  check.Number("rigid.max_angular_speed", rigid.max_angular_speed, kPositive);
  if (!check.ok()) return check.status();
  return CheckVelocities(rigid.velocity, "rigid.velocity", rigid.angular_velocity,
                         "rigid.angular_velocity", rigid, options);
}

Status Check(const Material& material) {
  Checker check;
  check.Number("material.static_friction", material.static_friction, kAmount);
  check.Number("material.dynamic_friction", material.dynamic_friction, kAmount);
  check.Number("material.bounciness", material.bounciness, {0, 1});
  check.Require(material.friction_combine <= Combine::kMaximum, "material.friction_combine",
                "is not a known value");
  check.Require(material.bounce_combine <= Combine::kMaximum, "material.bounce_combine",
                "is not a known value");
  check.Number("material.rest_offset", material.rest_offset, {0, 1e9F});
  check.Vector("material.surface_velocity", material.surface_velocity);
  return check.status();
}

Status Check(const Joint& joint) {
  Checker check;
  const JointType type = joint.type;
  check.Require(type <= JointType::kSpring, "type", "is not a known value");
  check.Require(joint.connected != joint.body, "connected", "is the same as body");
  check.Vector("anchor", joint.anchor);
  check.Direction("axis", joint.axis);
  if (joint.connected_anchor) check.Vector("connected_anchor", *joint.connected_anchor);
  if (joint.rest_rotation) check.Rotation("rest_rotation", *joint.rest_rotation);

  Range positions = type == JointType::kSpring ? kAmount : Range{};
  if (IsAngular(type)) positions = kAngle;
  check.Number("lower", joint.lower, positions);
  check.Number("upper", joint.upper, positions);
  check.Require(!joint.lower || !joint.upper || *joint.lower <= *joint.upper, "lower",
                "is above upper");
  if (IsAngular(type) && (joint.lower || joint.upper)) {
    check.Require(joint.lower && joint.upper, joint.lower ? "upper" : "lower",
                  "is missing; an angle needs both limits or none");
    check.Require(joint.upper.value_or(0) - joint.lower.value_or(0) <= kWidestAngularLimits,
                  "upper", "is more than 6 radians above lower; for a whole turn, give no limits");
  }
  check.Number("max_swing", joint.max_swing, {0, kHalfTurn});
  check.Require(!joint.max_swing || type == JointType::kBall, "max_swing", "needs a ball joint");
  if (joint.spring) {
    check.Number("spring.stiffness", joint.spring->stiffness, kAmount);
    check.Number("spring.damping", joint.spring->damping, kAmount);
    check.Number("spring.target", joint.spring->target, positions);
  }
  if (joint.motor) {
    check.Number("motor.speed", joint.motor->speed);
    check.Number("motor.max_force", joint.motor->max_force, kAmount);
  }
  const bool uses_position = joint.lower || joint.upper || joint.spring || joint.motor;
  check.Require(type != JointType::kFixed || !uses_position, "type",
                "is fixed, which has no position for limits, a spring or a motor");
  check.Require(type != JointType::kSpring || uses_position, "type",
                "is spring, which does nothing without a spring, a motor or limits");
  check.Number("break_force", joint.break_force, kPositive);
  check.Number("break_torque", joint.break_torque, kPositive);
  return check.status();
}

Status Check(const Wheel& wheel) {
  Checker check;
  check.Vector("mount", wheel.mount);
  check.Direction("up", wheel.up);
  check.Direction("forward", wheel.forward);
  if (check.ok()) {
    const Vec3d side =
        Cross(Normalized(Cast<double>(wheel.up)), Normalized(Cast<double>(wheel.forward)));
    check.Require(Length(side) > 1e-3, "forward", "is parallel to up");
  }
  check.Number("radius", wheel.radius, kPositive);
  check.Number("mass", wheel.mass, kPositive);
  check.Number("travel", wheel.travel, kAmount);
  check.Number("stiffness", wheel.stiffness, kAmount);
  check.Number("damping", wheel.damping, kAmount);
  CheckCurve("longitudinal", wheel.longitudinal, check);
  CheckCurve("lateral", wheel.lateral, check);
  check.Number("motor_torque", wheel.motor_torque);
  check.Number("brake_torque", wheel.brake_torque, kAmount);
  check.Number("steer_angle", wheel.steer_angle, kAngle);
  return check.status();
}

Status Check(const SimulationInput& input) {
  Checker check;
  for (size_t i = 0; i < input.put_joints.size() && check.ok(); ++i) {
    check.Include(Check(input.put_joints[i]), "put_joints", i);
  }
  for (size_t i = 0; i < input.put_wheels.size() && check.ok(); ++i) {
    check.Include(Check(input.put_wheels[i]), "put_wheels", i);
  }
  const JointTargets& targets = input.joint_targets;
  check.Numbers("joint_targets.spring_targets", targets.spring_targets, targets.joints.size());
  check.Numbers("joint_targets.motor_speeds", targets.motor_speeds, targets.joints.size());
  const WheelInputs& inputs = input.wheel_inputs;
  const size_t wheels = inputs.wheels.size();
  check.Numbers("wheel_inputs.motor_torques", inputs.motor_torques, wheels);
  check.Numbers("wheel_inputs.brake_torques", inputs.brake_torques, wheels, kAmount);
  check.Numbers("wheel_inputs.steer_angles", inputs.steer_angles, wheels, kAngle);
  const Velocities& velocities = input.velocities;
  check.Numbers("velocities.linear", velocities.linear, 3 * velocities.bodies.size());
  check.Numbers("velocities.angular", velocities.angular, 3 * velocities.bodies.size());
  for (size_t i = 0; i < input.forces.size() && check.ok(); ++i) {
    check.Include(CheckEntry(input.forces[i]), "forces", i);
  }
  return check.status();
}

Status Check(const SavedSimulation& saved) {
  Checker check;
  const auto check_all = [&](const auto& list, std::string_view field, auto key) {
    for (size_t i = 0; i < list.size() && check.ok(); ++i) {
      check.Include(CheckEntry(list[i]), field, i);
      check.Require(i == 0 || key(list[i - 1]) < key(list[i]), field, "is not in ascending order");
    }
  };
  check_all(saved.rests, "rests", [](const SavedRest& rest) { return rest.body; });
  check_all(saved.joints, "joints", [](const SavedJoint& joint) { return joint.joint.id; });
  check_all(saved.wheels, "wheels", [](const SavedWheel& wheel) { return wheel.wheel.id; });
  // A pair has many, which keep their order.
  check_all(saved.manifolds, "manifolds", [](const Manifold& manifold) {
    return std::tuple(manifold.body_a, manifold.body_b, &manifold);
  });
  return check.status();
}

std::string_view FirstSetField(const SimulationInput& input) {
  const auto any = [](const auto&... lists) { return (!lists.empty() || ...); };
  const JointTargets& targets = input.joint_targets;
  const WheelInputs& inputs = input.wheel_inputs;
  const Velocities& velocities = input.velocities;
  if (any(input.remove_joints)) return "remove_joints";
  if (any(input.remove_wheels)) return "remove_wheels";
  if (any(input.put_joints)) return "put_joints";
  if (any(input.put_wheels)) return "put_wheels";
  if (any(targets.joints, targets.spring_targets, targets.motor_speeds)) return "joint_targets";
  if (any(inputs.wheels, inputs.motor_torques, inputs.brake_torques, inputs.steer_angles)) {
    return "wheel_inputs";
  }
  if (any(velocities.bodies, velocities.linear, velocities.angular)) return "velocities";
  if (any(input.forces)) return "forces";
  if (any(input.wake)) return "wake";
  if (any(input.sleep)) return "sleep";
  if (input.paused) return "paused";
  return input.report_velocities ? "report_velocities" : "";
}

}  // namespace hullwire::dynamics
