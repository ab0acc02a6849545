#include "hullwire/core/dynamics/commands.h"

#include <algorithm>
#include <string_view>
#include <vector>

#include "hullwire/core/dynamics/checker.h"
#include "hullwire/core/dynamics/checks.h"

namespace hullwire::dynamics {
namespace {

using std::to_string;

Error Unknown(const std::string& field, uint32_t id, const char* kind) {
  return {ErrorCode::kNotFound,
          field + " is " + to_string(id) + ", which is no " + kind + " of the scene"};
}

template <class Item, class IdOf>
Status CheckDistinct(std::span<const Item> items, std::string_view field, const char* member,
                     IdOf id_of) {
  if (items.size() < 2) return {};
  std::vector<uint64_t> keys;
  keys.reserve(items.size());
  for (uint32_t i = 0; i < items.size(); ++i) keys.push_back(PairKey(id_of(items[i]), i));
  std::ranges::sort(keys);
  const auto twice = std::ranges::adjacent_find(keys, {}, FirstOf);
  if (twice == keys.end()) return {};
  return InvalidArgument(Checker::Indexed(field, SecondOf(twice[1])) + member + " is " +
                         to_string(FirstOf(*twice)) + ", which the list already holds");
}

Status CheckAllDistinct(const SimulationInput& input) {
  const auto id_of = [](const auto& item) { return item.id; };
  const auto ids = [](std::span<const uint32_t> list, std::string_view field) {
    return CheckDistinct(list, field, "", std::identity());
  };
  Status status = ids(input.remove_joints, "remove_joints");
  if (status.ok()) status = ids(input.remove_wheels, "remove_wheels");
  if (status.ok()) status = CheckDistinct(input.put_joints, "put_joints", ".id", id_of);
  if (status.ok()) status = CheckDistinct(input.put_wheels, "put_wheels", ".id", id_of);
  if (status.ok()) status = ids(input.joint_targets.joints, "joint_targets.joints");
  if (status.ok()) status = ids(input.wheel_inputs.wheels, "wheel_inputs.wheels");
  return status.ok() ? ids(input.velocities.bodies, "velocities.bodies") : status;
}

template <class T>
Vector3<T> VectorAt(std::span<const T> values, size_t index) {
  if (values.empty()) return {0, 0, 0};
  return {values[3 * index], values[3 * index + 1], values[3 * index + 2]};
}

class Commands {
 public:
  Commands(const SimulationInput& input, SlotFinder slot_of, WorldState& world)
      : input_(input), slot_of_(slot_of), world_(world) {}

  Status EditJoints();
  Status EditWheels();
  Status SetJointTargets();
  Status SetWheelInputs();
  Status SetVelocities();
  Status AddForces();
  Status Wake();

 private:
  Result<uint32_t> Dynamic(std::span<const BodyId> ids, size_t index,
                           std::string_view field) const {
    return FindDynamic(
        ids[index], [&] { return Checker::Indexed(field, index); }, slot_of_, world_.actors);
  }
  // An error lacks its field.
  Status CheckMotorSpeed(const Joints::Item& item) const;
  // Returns whether the results are still in range.
  bool AddForce(uint32_t slot, const Forces& forces, size_t index);

  const SimulationInput& input_;
  SlotFinder slot_of_;
  WorldState& world_;
};

// A motor would fight a body's limit on its spin with an endless torque.
Status Commands::CheckMotorSpeed(const Joints::Item& item) const {
  const Joint& joint = item.saved.joint;
  if (!joint.motor || !IsAngular(joint.type)) return {};
  double most = 0;
  for (const uint32_t slot : {item.slot, item.other_slot}) {
    if (slot == kNoActor || !world_.actors.fixed[slot].is_dynamic()) continue;
    most = Max(most, world_.actors.fixed[slot].settings().max_angular_speed);
  }
  if (most == 0 || std::fabs(joint.motor->speed) <= most) return {};
  return Error{ErrorCode::kFailedPrecondition, " is " + NumberText(joint.motor->speed) +
                                                   ", but its bodies' max_angular_speed is " +
                                                   NumberText(most)};
}

Status Commands::EditJoints() {
  for (size_t i = 0; i < input_.remove_joints.size(); ++i) {
    const JointId id = input_.remove_joints[i];
    if (world_.joints.Find(id) != nullptr) {
      world_.RemoveJoint(id);
    } else if (!world_.joints.WasRemoved(id)) {
      return Unknown(Checker::Indexed("remove_joints", i), id, "joint");
    }
  }
  for (size_t i = 0; i < input_.put_joints.size(); ++i) {
    const auto field = [&] { return Checker::Indexed("put_joints", i); };
    const Result<Joints::Item> joint = Attach(input_.put_joints[i], slot_of_, world_.actors);
    if (!joint.ok()) return Error{joint.error().code, field() + "." + joint.error().message};
    const auto is_dynamic = [&](uint32_t slot) {
      return slot != kNoActor && world_.actors.fixed[slot].is_dynamic();
    };
    if (!is_dynamic(joint->slot) && !is_dynamic(joint->other_slot)) {
      return Error{ErrorCode::kFailedPrecondition, field() + " joins no dynamic body"};
    }
    if (const Status checked = CheckMotorSpeed(*joint); !checked.ok()) {
      return Error{checked.error().code, field() + ".motor.speed" + checked.error().message};
    }
    world_.PutJoint(*joint);
  }
  return {};
}

Status Commands::EditWheels() {
  std::vector<uint32_t> changed;
  for (size_t i = 0; i < input_.remove_wheels.size(); ++i) {
    const WheelId id = input_.remove_wheels[i];
    if (const Wheels::Item* wheel = world_.wheels.Find(id)) {
      changed.push_back(wheel->slot);
      world_.wheels.Remove(id);
    } else if (!world_.wheels.WasRemoved(id)) {
      return Unknown(Checker::Indexed("remove_wheels", i), id, "wheel");
    }
  }
  for (size_t i = 0; i < input_.put_wheels.size(); ++i) {
    const Wheel& wheel = input_.put_wheels[i];
    const auto field = [&] { return Checker::Indexed("put_wheels", i) + ".body"; };
    const Result<uint32_t> slot = FindDynamic(wheel.body, field, slot_of_, world_.actors);
    if (!slot.ok()) return slot.error();
    SavedWheel saved;
    if (const Wheels::Item* old = world_.wheels.Find(wheel.id)) {
      changed.push_back(old->slot);
      if (old->slot == *slot) saved = old->saved;
    }
    saved.wheel = wheel;
    saved.compression = std::min(saved.compression, wheel.travel);
    world_.wheels.Put(wheel.id, {saved, *slot});
    changed.push_back(*slot);
  }
  std::ranges::sort(changed);
  changed.erase(std::ranges::unique(changed).begin(), changed.end());
  for (const uint32_t slot : changed) world_.RefitWheels(slot);
  return {};
}

Status Commands::SetJointTargets() {
  const auto& [ids, targets, speeds] = input_.joint_targets;
  for (size_t i = 0; i < ids.size(); ++i) {
    const auto field = [&](const char* column) {
      return Checker::Indexed(std::string("joint_targets.") + column, i);
    };
    const auto lacks = [&](const char* column, const char* part) {
      return Error{ErrorCode::kFailedPrecondition,
                   field(column) + " is for joint " + to_string(ids[i]) + ", which has no " + part};
    };
    if (world_.joints.Find(ids[i]) == nullptr) return Unknown(field("joints"), ids[i], "joint");
    Joints::Item& item = world_.joints.Edit(ids[i]);
    Joint& joint = item.saved.joint;
    bool changes = false;
    if (!targets.empty()) {
      if (!joint.spring) return lacks("spring_targets", "spring");
      changes |= std::exchange(joint.spring->target, targets[i]) != targets[i];
      if (const Status checked = Check(joint); !checked.ok()) {
        return InvalidArgument(field("spring_targets") +
                               " does not suit its joint: " + checked.error().message);
      }
    }
    if (!speeds.empty()) {
      if (!joint.motor) return lacks("motor_speeds", "motor");
      changes |= std::exchange(joint.motor->speed, speeds[i]) != speeds[i];
      if (const Status checked = CheckMotorSpeed(item); !checked.ok()) {
        return Error{checked.error().code, field("motor_speeds") + checked.error().message};
      }
    }
    if (!changes) continue;
    world_.Wake(item.slot);
    world_.Wake(item.other_slot);
  }
  return {};
}

Status Commands::SetWheelInputs() {
  const WheelInputs& inputs = input_.wheel_inputs;
  for (size_t i = 0; i < inputs.wheels.size(); ++i) {
    const WheelId id = inputs.wheels[i];
    if (world_.wheels.Find(id) == nullptr) {
      return Unknown(Checker::Indexed("wheel_inputs.wheels", i), id, "wheel");
    }
    Wheels::Item& item = world_.wheels.Edit(id);
    const auto set = [&](float& value, std::span<const float> column) {
      if (!column.empty() && std::exchange(value, column[i]) != column[i]) world_.Wake(item.slot);
    };
    set(item.saved.wheel.motor_torque, inputs.motor_torques);
    set(item.saved.wheel.brake_torque, inputs.brake_torques);
    set(item.saved.wheel.steer_angle, inputs.steer_angles);
  }
  return {};
}

Status Commands::SetVelocities() {
  const auto& [ids, linear, angular] = input_.velocities;
  for (size_t i = 0; i < ids.size(); ++i) {
    const Result<uint32_t> slot = Dynamic(ids, i, "velocities.bodies");
    if (!slot.ok()) return slot.error();
    const Vec3 velocity = VectorAt(linear, i), spin = VectorAt(angular, i);
    const Status checked =
        CheckVelocities(velocity, "velocities.linear", spin, "velocities.angular",
                        world_.actors.fixed[*slot].settings(), world_.options);
    if (!checked.ok()) {
      return InvalidArgument(checked.error().message + ", for body " + to_string(ids[i]));
    }
    world_.Wake(*slot);
    ActorState& state = world_.actors.states.Edit(*slot);
    if (!linear.empty()) state.velocity = velocity;
    if (!angular.empty()) state.spin = spin;
  }
  return {};
}

bool Commands::AddForce(uint32_t slot, const Forces& forces, size_t index) {
  const Vec3d force = Cast<double>(VectorAt(forces.forces, index));
  const Vec3d torque = Cast<double>(VectorAt(forces.torques, index));
  if (force == Vec3d{0, 0, 0} && torque == Vec3d{0, 0, 0}) return true;
  world_.Wake(slot);
  const Actor& actor = world_.actors.fixed[slot];
  ActorState& state = world_.actors.states.Edit(slot);
  const ForceMode mode = forces.mode;
  const bool ignores_mass = mode == ForceMode::kAcceleration || mode == ForceMode::kVelocityChange;
  const bool is_sudden = mode == ForceMode::kImpulse || mode == ForceMode::kVelocityChange;

  const Symmetric3<double> inverse_inertia = Cast<double>(InverseInertia(actor, state));
  const Vec3d linear = ignores_mass ? force : force / actor.mass;
  Vec3d angular = ignores_mass ? torque : inverse_inertia * torque;
  if (!forces.points.empty()) {
    const Vec3d lever = VectorAt(forces.points, index) - state.centre;
    angular = angular + inverse_inertia * Cross(lever, linear * actor.mass);
  }
  const auto add = [](Vec3& sum, const Vec3d& more) {
    const Vec3d whole = Cast<double>(sum) + more;
    if (!(Length(whole) <= kLargestInput)) return false;
    sum = Cast<float>(whole);
    return true;
  };
  const RigidBody& rigid = actor.settings();
  return add(is_sudden ? state.velocity : state.forced_acceleration,
             Unlocked(linear, rigid.lock_position)) &&
         add(is_sudden ? state.spin : state.angular_acceleration,
             Unlocked(angular, rigid.lock_rotation));
}

Status Commands::AddForces() {
  for (size_t entry = 0; entry < input_.forces.size(); ++entry) {
    const Forces& forces = input_.forces[entry];
    for (size_t i = 0; i < forces.bodies.size(); ++i) {
      const auto field = [&] {
        return Checker::Indexed(Checker::Indexed("forces", entry) + ".bodies", i);
      };
      const Result<uint32_t> slot = FindDynamic(forces.bodies[i], field, slot_of_, world_.actors);
      if (!slot.ok()) return slot.error();
      if (AddForce(*slot, forces, i)) continue;
      return InvalidArgument(field() + " is " + to_string(forces.bodies[i]) +
                             ", which would get a speed or an acceleration above " +
                             NumberText(kLargestInput));
    }
  }
  // Only once all are added, since two may cancel.
  for (const Forces& forces : input_.forces) {
    for (const BodyId id : forces.bodies) {
      const uint32_t slot = slot_of_(id);
      world_.actors.states.Edit(slot).LimitSpeeds(world_.options.max_speed,
                                                  world_.actors.fixed[slot]);
    }
  }
  return {};
}

Status Commands::Wake() {
  for (size_t i = 0; i < input_.wake.size(); ++i) {
    const Result<uint32_t> slot = Dynamic(input_.wake, i, "wake");
    if (!slot.ok()) return slot.error();
    world_.Wake(*slot);
  }
  for (size_t i = 0; i < input_.sleep.size(); ++i) {
    if (const Result<uint32_t> slot = Dynamic(input_.sleep, i, "sleep"); !slot.ok())
      return slot.error();
  }
  return {};
}

}  // namespace

Result<uint32_t> FindDynamic(BodyId id, FieldName field, SlotFinder slot_of, const Actors& actors) {
  const uint32_t slot = slot_of(id);
  if (slot == kNoActor) return Unknown(field(), id, "body");
  if (actors.fixed[slot].is_dynamic()) return slot;
  return Error{ErrorCode::kFailedPrecondition,
               field() + " is " + to_string(id) + ", which is not dynamic"};
}

Result<Joints::Item> Attach(const Joint& joint, SlotFinder slot_of, const Actors& actors) {
  const auto find = [&](BodyId id, const char* field) -> Result<uint32_t> {
    const uint32_t slot = slot_of(id);
    if (slot == kNoActor) return Unknown(field, id, "body");
    if (actors.fixed[slot].shape != nullptr) return slot;
    return Error{ErrorCode::kFailedPrecondition, std::string(field) + " is " + to_string(id) +
                                                     ", which a dynamic body carries; join that"};
  };
  const Result<uint32_t> slot = find(joint.body, "body");
  if (!slot.ok()) return slot.error();
  const Result<uint32_t> other = joint.connected ? find(*joint.connected, "connected") : kNoActor;
  if (!other.ok()) return other.error();

  Joints::Item item{{joint}, *slot, *other};
  const Pose &own = actors.states[*slot].pose,
             connected = joint.connected ? actors.states[*other].pose : Pose{};
  Joint& filled = item.saved.joint;
  if (!filled.connected_anchor) {
    filled.connected_anchor = Apply(Relative(connected, own), Cast<double>(joint.anchor));
  }
  if (!filled.rest_rotation) {
    filled.rest_rotation = Cast<float>(
        Normalized(Conjugate(Cast<double>(connected.rotation)) * Cast<double>(own.rotation)));
  }
  if (const Status checked = Check(filled); !checked.ok()) return checked.error();
  return item;
}

Status ApplyCommands(const SimulationInput& input, SlotFinder slot_of, size_t max_joints_and_wheels,
                     WorldState& world) {
  const auto check_count = [&](size_t count) -> Status {
    if (count <= max_joints_and_wheels) return {};
    return ResourceExhausted("put_joints and put_wheels would make " + to_string(count) +
                             " joints and wheels; a scene's limit is " +
                             to_string(max_joints_and_wheels));
  };
  Status status = check_count(input.put_joints.size() + input.put_wheels.size());
  if (status.ok()) status = CheckAllDistinct(input);
  Commands commands(input, slot_of, world);
  if (status.ok()) status = commands.EditJoints();
  if (status.ok()) status = commands.EditWheels();
  if (status.ok()) status = check_count(world.joints.size() + world.wheels.size());
  if (status.ok()) status = commands.SetJointTargets();
  if (status.ok()) status = commands.SetWheelInputs();
  if (status.ok()) status = commands.SetVelocities();
  if (status.ok()) status = commands.AddForces();
  return status.ok() ? commands.Wake() : status;
}

}  // namespace hullwire::dynamics
