#include "server/scenes/archive/simulation_contents.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <memory>
#include <vector>

#include "server/scenes/archive/packing.h"

namespace hullwire::server {

// The order of each `visit` is the format. The bindings do not compile once a struct has a member
// that is not stored.

template <class T>
struct Packing<Vector3<T>> {
  static void List(auto& vector, auto visit) { visit(vector.x, vector.y, vector.z); }
};

template <>
struct Packing<Quat> {
  static void List(auto& turn, auto visit) { visit(turn.x, turn.y, turn.z, turn.w); }
};

template <>
struct Packing<Combine> {
  static constexpr Combine kLast = Combine::kMaximum;
};

template <>
struct Packing<JointType> {
  static constexpr JointType kLast = JointType::kSpring;
};

template <>
struct Packing<SimulationOptions> {
  static void List(auto& options, auto visit) {
    auto& [gravity, substeps_per_second, max_interval_seconds, contact_offset, bounce_threshold,
           max_depenetration_speed, max_speed, sleep_speed, sleep_seconds] = options;
    visit(gravity, substeps_per_second, max_interval_seconds, contact_offset, bounce_threshold,
          max_depenetration_speed, max_speed, sleep_speed, sleep_seconds);
  }
};

template <>
struct Packing<RigidBody> {
  static void List(auto& rigid, auto visit) {
    auto& [mass, density, center_of_mass, inertia, inertia_rotation, velocity, angular_velocity,
           linear_damping, angular_damping, gravity_scale, max_angular_speed, lock_position,
           lock_rotation, never_sleep] = rigid;
    visit(mass, density, center_of_mass, inertia, inertia_rotation, velocity, angular_velocity,
          linear_damping, angular_damping, gravity_scale, max_angular_speed, lock_position,
          lock_rotation, never_sleep);
  }
};

template <>
struct Packing<Material> {
  static void List(auto& material, auto visit) {
    auto& [static_friction, dynamic_friction, bounciness, friction_combine, bounce_combine,
           rest_offset, surface_velocity] = material;
    visit(static_friction, dynamic_friction, bounciness, friction_combine, bounce_combine,
          rest_offset, surface_velocity);
  }
};

template <>
struct Packing<SavedRest> {
  static void List(auto& rest, auto visit) {
    auto& [body, seconds, island] = rest;
    visit(body, seconds, island);
  }
};

template <>
struct Packing<JointSpring> {
  static void List(auto& spring, auto visit) {
    auto& [stiffness, damping, target] = spring;
    visit(stiffness, damping, target);
  }
};

template <>
struct Packing<JointMotor> {
  static void List(auto& motor, auto visit) {
    auto& [speed, max_force] = motor;
    visit(speed, max_force);
  }
};

template <>
struct Packing<SavedJoint> {
  static void List(auto& saved, auto visit) {
    auto& [joint, forces] = saved;
    auto& [id, type, body, connected, anchor, axis, connected_anchor, rest_rotation, lower, upper,
           max_swing, spring, motor, break_force, break_torque, collide] = joint;
    visit(id, type, body, connected, anchor, axis, connected_anchor, rest_rotation, lower, upper,
          max_swing, spring, motor, break_force, break_torque, collide, forces);
  }
};

template <>
struct Packing<SlipCurve> {
  static void List(auto& curve, auto visit) {
    auto& [peak_slip, peak_grip, slide_slip, slide_grip] = curve;
    visit(peak_slip, peak_grip, slide_slip, slide_grip);
  }
};

template <>
struct Packing<SavedWheel> {
  static void List(auto& saved, auto visit) {
    auto& [wheel, spin_angle, spin_speed, forces, slip_speeds, compression] = saved;
    auto& [id, body, mount, up, forward, radius, mass, travel, stiffness, damping, longitudinal,
           lateral, motor_torque, brake_torque, steer_angle] = wheel;
    visit(id, body, mount, up, forward, radius, mass, travel, stiffness, damping, longitudinal,
          lateral, motor_torque, brake_torque, steer_angle, spin_angle, spin_speed, forces,
          slip_speeds, compression);
  }
};

template <>
struct Packing<ManifoldPoint> {
  static void List(auto& point, auto visit) {
    auto& [lever, base, force, id] = point;
    visit(lever, base, force, id);
  }
};

template <>
struct Packing<Manifold> {
  static void List(auto& manifold, auto visit) {
    auto& [body_a, body_b, part_a, part_b, position, rotation, normal, friction_force,
           friction_torque, point_count, lasts, held, points] = manifold;
    visit(body_a, body_b, part_a, part_b, position, rotation, normal, friction_force,
          friction_torque, point_count, lasts, held, points);
  }
};

namespace {

// Equal scenes give equal bytes, whatever their unused points hold.
Manifold Tidied(Manifold manifold) {
  for (size_t i = manifold.point_count; i < manifold.points.size(); ++i) manifold.points[i] = {};
  return manifold;
}

template <class Record>
std::string PackAll(const std::vector<Record>& records) {
  std::string column;
  column.reserve(records.size() * PackedSize<Record>());
  Packer packer(column);
  for (const Record& record : records) {
    if constexpr (std::is_same_v<Record, Manifold>) {
      packer.Put(Tidied(record));
    } else {
      packer.Put(record);
    }
  }
  return column;
}

template <class Record>
bool UnpackAll(absl::string_view column, std::vector<Record>& records) {
  records.resize(column.size() / PackedSize<Record>());
  Unpacker unpacker(column);
  for (Record& record : records) unpacker.Take(record);
  return unpacker.took_all();
}

template <class Part>
std::string PackParts(const std::vector<Body>& bodies, std::shared_ptr<const Part> Body::* part) {
  std::string column;
  Packer packer(column);
  for (uint32_t index = 0; index < bodies.size(); ++index) {
    if (bodies[index].*part == nullptr) continue;
    packer.Put(index);
    packer.Put(*(bodies[index].*part));
  }
  return column;
}

template <class Part>
bool UnpackParts(absl::string_view column, std::vector<Body>& bodies,
                 std::shared_ptr<const Part> Body::* part) {
  Unpacker unpacker(column);
  for (size_t least = 0; unpacker.has_more();) {
    uint32_t index = 0;
    Part value;
    unpacker.Take(index);
    unpacker.Take(value);
    if (index < least || index >= bodies.size()) return false;
    bodies[index].*part = std::make_shared<const Part>(value);
    least = size_t{index} + 1;
  }
  return unpacker.took_all();
}

}  // namespace

std::string Pack(const std::optional<SimulationOptions>& options) {
  std::string bytes;
  if (options) Packer(bytes).Put(*options);
  return bytes;
}

bool Unpack(absl::string_view bytes, std::optional<SimulationOptions>& options) {
  options.reset();
  Unpacker unpacker(bytes);
  if (unpacker.has_more()) unpacker.Take(options.emplace());
  return unpacker.took_all();
}

SimulationContents FlattenSimulation(const SavedScene& saved) {
  SimulationContents contents;
  if (!saved.options.simulation) return contents;
  const auto& [rests, joints, wheels, manifolds] = saved.simulation;
  contents.options = Pack(saved.options.simulation);
  contents.rigid_bodies = PackParts(saved.bodies, &Body::rigid);
  contents.materials = PackParts(saved.bodies, &Body::material);
  contents.rests = PackAll(rests);
  contents.joints = PackAll(joints);
  contents.wheels = PackAll(wheels);
  contents.manifolds = PackAll(manifolds);
  return contents;
}

bool UnflattenSimulation(const SimulationContents& contents, SavedScene& saved) {
  if (contents.options.empty()) {
    return std::ranges::all_of(
        std::array{&contents.rigid_bodies, &contents.materials, &contents.rests, &contents.joints,
                   &contents.wheels, &contents.manifolds},
        [](const std::string* column) { return column->empty(); });
  }
  SavedSimulation& simulation = saved.simulation;
  return Unpack(contents.options, saved.options.simulation) &&
         UnpackParts(contents.rigid_bodies, saved.bodies, &Body::rigid) &&
         UnpackParts(contents.materials, saved.bodies, &Body::material) &&
         UnpackAll(contents.rests, simulation.rests) &&
         UnpackAll(contents.joints, simulation.joints) &&
         UnpackAll(contents.wheels, simulation.wheels) &&
         UnpackAll(contents.manifolds, simulation.manifolds);
}

}  // namespace hullwire::server
