#include "hullwire/core/dynamics/advancer.h"

#include <algorithm>

#include "hullwire/core/dynamics/columns.h"
#include "hullwire/core/dynamics/contacts/pair_outlook.h"
#include "hullwire/core/dynamics/solver/remembered_forces.h"
#include "hullwire/core/math/tolerances.h"

namespace hullwire::dynamics {
namespace {

// Of its radius: more than rounding a body's rotation to floats moves any point.
constexpr double kPoseRounding = 1e-6;

template <class T>
void SortDistinct(Column<T>& values) {
  std::ranges::sort(values);
  values.resize(std::unique(values.begin(), values.end()) - values.begin());
}

// Of the turn's axis.
double Chord(const Quatd& turn) { return 2 * Length(VectorPart(turn)); }

}  // namespace

void Advancer::Anticipate(uint32_t slot, float seconds) {
  const Actor& actor = world_.actors.fixed[slot];
  ActorState& state = world_.actors.states.Edit(slot);
  if (actor.is_dynamic()) {
    const RigidBody& rigid = actor.settings();
    state.acceleration =
        state.forced_acceleration +
        Unlocked(world_.options.gravity * rigid.gravity_scale, rigid.lock_position);
    state.restless = rigid.never_sleep || state.forced_acceleration != Vec3{0, 0, 0} ||
                     state.angular_acceleration != Vec3{0, 0, 0};
  }
  state.travel = state.velocity * seconds;
  state.turn = state.spin * seconds;
  state.fall = NoLongerThan(state.acceleration * seconds, world_.options.max_speed) * seconds;
  const float turn = (Length(state.spin) + Length(state.angular_acceleration) * seconds) * seconds;
  state.swing = std::min(turn, 2.0F) * actor.turning_radius;
  state.lookahead = state.most_way = Length(state.travel) + Length(state.fall) + state.swing;
  if (world_.looking_all_ahead == 0) {
    state.lookahead = std::min(state.lookahead, MostLookahead(actor, world_.options));
  }
}

void Advancer::ListAttachments() {
  const auto list = [&](auto& attachments, auto& items) {
    items.clear();
    if (attachments.empty()) return;
    ids_.clear();
    for (const uint32_t slot : world_.islands.awake()) {
      attachments.ForEachOf(slot, [&](uint32_t id, const auto&) { ids_.push_back(id); });
    }
    SortDistinct(ids_);
    for (const uint32_t id : ids_) items.push_back(&attachments.Edit(id));
  };
  list(world_.joints, joints_);
  list(world_.wheels, wheels_);
}

Status Advancer::FindContacts(float seconds, PairFilter meet, StepBudget& budget) {
  Islands& islands = world_.islands;
  Neighbours& neighbours = world_.neighbours;
  // What wakes may wake more.
  do {
    for (const uint32_t slot : to_wake_) world_.WakeIfAsleep(slot);
    to_wake_.clear();
    islands.Tidy();
    for (const uint32_t slot : islands.awake()) Anticipate(slot, seconds);
    for (const uint32_t slot : movers_) Anticipate(slot, seconds);
    ListAttachments();
    Status status = neighbours.Update(islands.awake(), movers_, meet, budget);
    if (status.ok() && islands.any_asleep()) {
      status = finder_.FindDisturbed(neighbours.pairs(), budget, to_wake_);
    }
    if (status.ok()) {
      status = CastWheels(wheels_, world_.actors, neighbours.boxes(budget.pool()), meet,
                          instruction_set_, budget, grounds_);
    }
    if (!status.ok()) return status;
    for (const WheelGround& ground : grounds_) {
      if (ground.slot != kNoActor && world_.actors.states[ground.slot].island != 0) {
        to_wake_.push_back(ground.slot);
      }
    }
  } while (!to_wake_.empty());

  Status found =
      finder_.Find(neighbours.pairs(), islands.touches(), budget, islands.next_touches());
  if (found.ok()) touches_ = islands.AdoptNextTouches();
  return found;
}

Status Advancer::TakeStrides(double seconds) {
  const std::span<const uint32_t> awake = world_.islands.awake();
  for (size_t i = 0; i < awake.size(); ++i) {
    const auto& [shift, turn] = solver_.strides()[i];
    const Actor& actor = world_.actors.fixed[awake[i]];
    ActorState& state = world_.actors.states.Edit(awake[i]);
    const double way = Length(shift), chord = Chord(turn);
    const double speed = Length(state.velocity) + Length(state.spin) * actor.radius;

    Pose pose = state.pose;
    pose.position = pose.position + shift;
    if (chord > 0) {
      const Quatd before = Normalized(Cast<double>(pose.rotation)), after = turn * before;
      const Vec3d centre = Cast<double>(actor.centre);
      pose = {pose.position + (Rotate(before, centre) - Rotate(after, centre)), Cast<float>(after)};
    }
    const Vec3d size = Abs(pose.position);
    if (!std::isfinite(speed + chord + way) ||
        Max(Max(size.x, size.y), size.z) >= kMaxWorldCoordinate) {
      return OutOfRange("body", actor.id);
    }
    state.SetPose(pose, actor);
    state.odometer += way + chord * actor.turning_radius + kPoseRounding * actor.radius;
    const bool rests = !state.restless && Max(speed, (way + chord * actor.radius) / seconds) <
                                              world_.options.sleep_speed;
    state.rest_seconds = rests ? state.rest_seconds + static_cast<float>(seconds) : 0;
  }
  return {};
}

void Advancer::MoveKinematic(std::span<const Mover> movers, double share) {
  for (const auto& [slot, from, to, turn] : movers) {
    const Actor& actor = world_.actors.fixed[slot];
    ActorState& state = world_.actors.states.Edit(slot);
    const Pose pose =
        share == 1
            ? to
            : Pose{from.position + (to.position - from.position) * share,
                   Cast<float>(TurnBy(turn * share) * Normalized(Cast<double>(from.rotation)))};
    const Vec3d position = state.pose.position;
    const Quatd rotation = Cast<double>(state.rotation);
    state.SetPose(pose, actor);
    state.odometer +=
        Length(pose.position - position) + kPoseRounding * actor.radius +
        Chord(Cast<double>(state.rotation) * Conjugate(rotation)) * actor.turning_radius;
  }
}

void Advancer::NotePushes(bool is_last) {
  const bool had_some = !pushed_.empty();
  for (size_t i = 0; i < touches_.size(); ++i) {
    if (is_last && touches_[i].manifold.held) continue;
    const auto& totals = solver_.contacts().solved()[i].totals;
    if (std::ranges::none_of(totals, [](float total) { return total > 0; })) continue;
    if (pushed_.empty() || pushed_.end()[-1] != touches_[i].key())
      pushed_.push_back(touches_[i].key());
  }
  if (had_some) SortDistinct(pushed_);
}

void Advancer::BreakJoints(Column<JointId>& broken) {
  size_t kept = 0;
  for (size_t i = 0; const JointOutcome& outcome : solver_.joint_outcomes()) {
    joints_[kept] = joints_[i++];
    if (outcome.broke) {
      world_.RemoveJoint(outcome.id);
      broken.push_back(outcome.id);
    } else {
      ++kept;
    }
  }
  joints_.resize(kept);
}

Status Advancer::RunInterval(const Advance& advance, uint32_t number, uint32_t count,
                             PairFilter meet, StepBudget& budget, SimulationResult& result) {
  const double seconds = advance.seconds / count;
  Status status = FindContacts(static_cast<float>(seconds), meet, budget);
  if (!status.ok()) return status;
  const std::span<const uint32_t> awake = world_.islands.awake();
  status = solver_.Solve({seconds, awake, movers_, touches_, joints_, wheels_, grounds_}, budget);
  if (!status.ok()) return status;
  if (advance.report_impulses) impulses_.Add(touches_, solver_.contacts(), world_.actors);
  // Strides that are not finite must not reach a sweep.
  const auto is_finite = [](const Stride& stride) {
    return std::isfinite(Length(stride.shift) + Chord(stride.turn));
  };
  if (std::ranges::all_of(solver_.strides(), is_finite)) {
    status =
        guard_.Stop(awake, solver_.strides(), world_.neighbours.boxes(budget.pool()), meet, budget);
  }
  if (status.ok()) status = TakeStrides(seconds);
  MoveKinematic(advance.movers, static_cast<double>(number) / count);
  BreakJoints(result.broken_joints);
  if (status.ok() && number == count) status = finder_.ReleaseParted(touches_, budget);
  NotePushes(number == count);
  return status;
}

void Advancer::Sleep(std::span<const uint32_t> forced) {
  Actors& actors = world_.actors;
  const std::span<const uint32_t> awake = world_.islands.awake();
  const auto is_ready = [&](uint32_t slot) {
    const float rest = actors.states[slot].rest_seconds;
    return rest > 0 && rest >= world_.options.sleep_seconds;
  };
  if (forced.empty() && std::ranges::none_of(awake, is_ready)) return;

  for (uint32_t i = 0; i < awake.size(); ++i) actors.states.Edit(awake[i]).solver_index = i + 1;
  const auto index_of = [&](uint32_t slot) {
    return slot != kNoActor && actors.fixed[slot].is_dynamic() ? actors.states[slot].solver_index
                                                               : 0;
  };
  const auto join = [&](uint32_t a, uint32_t b) {
    if (index_of(a) != 0 && index_of(b) != 0) sets_.Join(index_of(a), index_of(b));
  };
  sets_.Reset(awake.size() + 1);
  for (const Touch& touch : touches_) join(touch.greater, touch.lesser);
  for (const Joints::Item* joint : joints_) join(joint->slot, joint->other_slot);
  for (size_t i = 0; i < wheels_.size(); ++i) join(wheels_[i]->slot, grounds_[i].slot);

  verdicts_.resize(awake.size() + 1);
  std::fill(verdicts_.begin(), verdicts_.end(), 1);
  for (uint32_t i = 0; i < awake.size(); ++i) {
    if (!is_ready(awake[i])) verdicts_[sets_.Find(i + 1)] = 0;
  }
  for (const uint32_t slot : forced) verdicts_[sets_.Find(index_of(slot))] = 1;
  groups_.resize(awake.size());
  for (uint32_t i = 0; i < awake.size(); ++i) {
    const uint32_t group = sets_.Find(i + 1);
    groups_[i] = verdicts_[group] != 0 ? group : 0;
    if (groups_[i] != 0) world_.neighbours.Settle(awake[i]);
  }
  if (std::ranges::any_of(groups_, [](uint32_t group) { return group != 0; })) {
    world_.islands.Sleep(groups_);
  }
}

void Advancer::Report(const Advance& advance, SimulationResult& result) const {
  for (const uint32_t slot : moved_) {
    const ActorState& state = world_.actors.states[slot];
    result.moved.push_back(world_.actors.fixed[slot].id);
    Append(result.positions, state.pose.position);
    Append(result.rotations, state.pose.rotation);
    if (!advance.report_velocities) continue;
    Append(result.linear_velocities, state.velocity);
    Append(result.angular_velocities, state.spin);
  }
  if (advance.seconds == 0) return;
  impulses_.Report(result.impulses);
  std::ranges::sort(result.broken_joints);
  for (const JointOutcome& joint : solver_.joint_outcomes()) {
    if (joint.broke) continue;
    result.joints.joints.push_back(joint.id);
    result.joints.positions.push_back(joint.position);
    Append(result.joints.forces, joint.force);
    Append(result.joints.torques, joint.torque);
  }
  for (WheelStates& states = result.wheels; const WheelOutcome& wheel : solver_.wheel_outcomes()) {
    states.wheels.push_back(wheel.id);
    states.extensions.push_back(wheel.extension);
    states.spin_angles.push_back(wheel.spin_angle);
    states.spin_speeds.push_back(wheel.spin_speed);
    states.grounded.push_back(wheel.grounded ? 1 : 0);
    states.ground_bodies.push_back(wheel.ground);
    Append(states.points, wheel.point);
    Append(states.normals, wheel.normal);
    states.loads.push_back(wheel.load);
    states.longitudinal_slips.push_back(wheel.longitudinal_slip);
    states.lateral_slips.push_back(wheel.lateral_slip);
  }
}

Status Advancer::Run(const Advance& advance, PairFilter meet, StepBudget& budget,
                     SimulationResult& result) {
  for (Column<uint32_t>* slots : {&movers_, &to_wake_, &moved_}) slots->clear();
  pushed_.clear();
  impulses_.Clear();
  world_.islands.Tidy();
  for (const Mover& mover : advance.movers) movers_.push_back(mover.slot);
  const bool has_work = !world_.islands.awake().empty() || !movers_.empty();
  if (!has_work) return {};

  if (advance.seconds == 0) {
    // Bodies may have jumped. Contacts are found only to learn the islands.
    if (advance.sleep.empty()) return finder_.ReleaseParted(world_.islands.EditTouches(), budget);
    Status status = FindContacts(0, meet, budget);
    if (status.ok()) status = finder_.ReleaseParted(touches_, budget);
    if (!status.ok()) return status;
  } else {
    const uint32_t count = PartsOf(advance.seconds, world_.options.max_interval_seconds);
    for (uint32_t number = 1; number <= count; ++number) {
      Status status = RunInterval(advance, number, count, meet, budget, result);
      if (!status.ok()) return status;
    }
  }
  moved_.Append(world_.islands.awake());
  Sleep(advance.sleep);
  for (const uint32_t slot : movers_) {
    ActorState& state = world_.actors.states.Edit(slot);
    state.active = false;
    state.velocity = state.spin = {0, 0, 0};
    world_.neighbours.Settle(slot);
  }
  Report(advance, result);
  return {};
}

size_t Advancer::memory_bytes() const {
  const auto bytes = [](const auto&... columns) { return (columns.capacity_bytes() + ...); };
  return finder_.memory_bytes() + solver_.memory_bytes() + guard_.memory_bytes() +
         impulses_.memory_bytes() +
         bytes(movers_, to_wake_, ids_, joints_, wheels_, grounds_, moved_, pushed_, groups_,
               verdicts_);
}

}  // namespace hullwire::dynamics
