#include "hullwire/core/dynamics/solver/joint_solver.h"

#include <algorithm>
#include <limits>
#include <utility>

#include "hullwire/core/dynamics/solver/remembered_forces.h"
#include "hullwire/core/dynamics/tolerances.h"

namespace hullwire::dynamics {
namespace {

// Places among a joint's forces, after the locks'.
enum Place : uint8_t { kSpring = 6, kMotor, kLower, kUpper, kSwing };

// Solves the limits, the spring and the motor that share one free row.
struct FreeRowSolver {
  // rule(state) gives the new impulse at `place`, which acts along the row times `sign`.
  template <class Rule>
  void Solve(Place place, double sign, const Rule& rule) const {
    if (free.response == 0) return;
    const double impulse =
        rule(RowState{sign * Dot(row, bodies.Speeds()), free.response, impulses[place]});
    const double change = sign * (impulse - std::exchange(impulses[place], impulse));
    if (change != 0) bodies.Apply(free.whole * change);
  }

  const Row& row;
  const FreeRow& free;
  RowBodies& bodies;
  std::span<double> impulses;
};

bool UsesAxis(const Joint& joint) {
  return joint.spring || joint.motor || joint.lower || joint.upper;
}

void SolveAxis(const Joint& joint, double position, const FreeRowSolver& row,
               const SolverJob& job) {
  const double most_speed_back =
      IsAngular(joint.type) ? kMostTurnBack : job.max_depenetration_speed;
  if (const auto& spring = joint.spring) {
    const bool goes_round = IsAngular(joint.type) && !joint.lower;
    const double stretch =
        goes_round ? Wrapped(position - spring->target) : position - spring->target;
    row.Solve(kSpring, 1, [&](const RowState& state) {
      return state.OfSpring(stretch, spring->stiffness, spring->damping, job.substep);
    });
  }
  if (const auto& motor = joint.motor) {
    const double most =
        double{motor->max_force.value_or(std::numeric_limits<float>::max())} * job.substep;
    // With no limit on its force, it would overpower the joint's limits.
    double speed = motor->speed;
    const auto towards_stop = [&](double gap) {
      return gap > 0 ? gap / job.substep : Max(gap * job.bias_rate, -most_speed_back);
    };
    if (joint.upper) speed = Min(speed, towards_stop(*joint.upper - position));
    if (joint.lower) speed = Max(speed, -towards_stop(position - *joint.lower));
    row.Solve(kMotor, 1,
              [&](const RowState& state) { return std::clamp(state.ToReach(speed), -most, most); });
  }
  if (joint.lower) {
    row.Solve(kLower, 1, [&](const RowState& state) {
      return state.OfStop(position - *joint.lower, most_speed_back, job);
    });
  }
  if (joint.upper) {
    row.Solve(kUpper, -1, [&](const RowState& state) {
      return state.OfStop(*joint.upper - position, most_speed_back, job);
    });
  }
}

}  // namespace

void JointSolver::Link::Follow(const SolverBodies& bodies) {
  const auto turned = [&](const JointEnd& end, uint32_t index) {
    const Quatd turn = Normalized(Cast<double>(bodies.motions[index].turn));
    return JointEnd{Rotate(turn, end.lever), turn * end.frame};
  };
  const JointEnd now_a = turned(end_a, a), now_b = turned(end_b, b);
  const Vec3d shift = Cast<double>(bodies.motions[b].shift) - Cast<double>(bodies.motions[a].shift);
  rows = JointRows(saved->joint, now_a, now_b, between + shift);
  lever_a = now_a.lever;
  lever_b = now_b.lever;
}

Row JointSolver::Link::Impulse() const {
  Row sum =
      axis.whole * (impulses[kSpring] + impulses[kMotor] + (impulses[kLower] - impulses[kUpper])) +
      swing.whole * -impulses[kSwing];
  for (uint32_t i = 0; i < rows.lock_count; ++i)
    sum = sum + rows.locks[i] * impulses[rows.places[i]];
  return sum;
}

void JointSolver::Link::AddToTotals(const Row& impulse) {
  total_linear = total_linear + impulse.linear;
  total_angular = total_angular + (impulse.arm_b - Cross(lever_b, impulse.linear));
}

// The speeds with which the locks' errors close. What their load does not explain closes slowly, or
// a jump of one body would fling the other.
LockValues JointSolver::Link::Corrections(const RowBodies& pair, const SolverJob& job) const {
  const auto is_angular = [&](uint32_t i) { return rows.places[i] >= 3; };
  // Of the linear locks, then of the angular ones.
  const auto sizes = [&](const LockValues& values) {
    std::array<double, 2> squares{};
    for (uint32_t i = 0; i < rows.lock_count; ++i)
      squares[is_angular(i) ? 1 : 0] += values[i] * values[i];
    return std::pair(std::sqrt(squares[0]), std::sqrt(squares[1]));
  };
  LockValues speeds{}, sags{};
  for (uint32_t i = 0; i < rows.lock_count; ++i) speeds[i] = -job.bias_rate * rows.errors[i];
  const auto [linear, angular] = sizes(speeds);
  if (linear <= job.max_depenetration_speed && angular <= kMostTurnBack) return speeds;

  const Row response = pair.Response(Impulse());
  for (uint32_t i = 0; i < rows.lock_count; ++i)
    sags[i] = job.softness * Dot(rows.locks[i], response);
  const auto [linear_sag, angular_sag] = sizes(sags);
  const auto share = [](double most, double size) { return size > most ? most / size : 1; };
  for (uint32_t i = 0; i < rows.lock_count; ++i) {
    speeds[i] *= is_angular(i) ? share(kMostTurnBack + angular_sag, angular)
                               : share(job.max_depenetration_speed + linear_sag, linear);
  }
  return speeds;
}

void JointSolver::Load(std::span<Joints::Item* const> joints, Actors& actors,
                       const SolverBodies& bodies, float substep) {
  links_.resize(joints.size());
  for (size_t i = 0; i < joints.size(); ++i) {
    SavedJoint& saved = joints[i]->saved;
    const Joint& joint = saved.joint;
    // Also gives the index of a body, and its centre.
    const auto end_on = [&](uint32_t slot, const Vec3d& anchor, const Quatd& frame, uint32_t& index,
                            Vec3d& centre) {
      index = 0;
      centre = anchor;
      if (slot == kNoActor) return JointEnd{{0, 0, 0}, frame};
      const ActorState& state = actors.states[slot];
      const Quatd rotation = Normalized(Cast<double>(state.pose.rotation));
      index = state.solver_index;
      centre = state.centre;
      return JointEnd{state.pose.position - centre + Rotate(rotation, anchor), rotation * frame};
    };
    Link& link = links_[i];
    const Quatd frame = FrameAlong(joint.axis);
    const Quatd rest = Normalized(Cast<double>(joint.rest_rotation.value_or(Quat{0, 0, 0, 1})));
    Vec3d centre_a, centre_b;
    link.saved = &saved;
    link.end_a = end_on(joints[i]->other_slot, joint.connected_anchor.value_or(Vec3d{0, 0, 0}),
                        rest * frame, link.a, centre_a);
    link.end_b = end_on(joints[i]->slot, Cast<double>(joint.anchor), frame, link.b, centre_b);
    link.between = centre_b - centre_a;
    link.total_linear = link.total_angular = {0, 0, 0};
    std::ranges::transform(saved.forces, link.impulses.begin(),
                           [&](double force) { return force * substep; });

    if ((joint.motor && joint.motor->speed != 0 && joint.motor->max_force != 0.0F) ||
        std::max(link.a, link.b) > bodies.awake_count) {
      const uint32_t driven = bodies.can_push(link.b) ? joints[i]->slot : joints[i]->other_slot;
      actors.states.Edit(driven).restless = true;
    }
  }
}

void JointSolver::NoteSpins(const SolverBodies& bodies) {
  const auto spin = [&](uint32_t index) {
    return Cast<double>(NoLongerThan(bodies.motions[index].spin, bodies.drives[index].max_spin));
  };
  for (Link& link : links_) {
    link.spin_a = spin(link.a);
    link.spin_b = spin(link.b);
  }
}

void JointSolver::WarmStart(SolverBodies& bodies) {
  for (Link& link : links_) {
    link.Follow(bodies);
    RowBodies pair(bodies, link.a, link.b);
    const Joint& joint = link.saved->joint;
    link.locks.Factor(link.rows, pair);
    link.axis = UsesAxis(joint) ? link.locks.Free(link.rows.axis, link.rows, pair) : FreeRow{};
    link.swing =
        joint.max_swing ? link.locks.Free(link.rows.swing_axis, link.rows, pair) : FreeRow{};
    pair.Apply(link.Impulse());
  }
}

void JointSolver::Solve(SolverBodies& bodies, const SolverJob& job) {
  const double leak = job.softness / (1.0 + job.softness);
  for (Link& link : links_) {
    const Joint& joint = link.saved->joint;
    const JointRows& rows = link.rows;
    RowBodies pair(bodies, link.a, link.b);

    Row speeds = pair.Speeds();
    // The anchors go along arcs, and a substep's chord is what must not part them.
    if (joint.type != JointType::kSlider) {
      const auto inwards = [&](const Vec3d& spin, const Vec3d& lever) {
        return Cross(spin, Cross(spin, lever)) * (job.substep / 2.0);
      };
      speeds.linear =
          speeds.linear + (inwards(link.spin_b, link.lever_b) - inwards(link.spin_a, link.lever_a));
    }
    LockValues changes = link.Corrections(pair, job);
    for (uint32_t i = 0; i < rows.lock_count; ++i) changes[i] -= Dot(rows.locks[i], speeds);
    link.locks.Solve(changes);
    Row change{};
    for (uint32_t i = 0; i < rows.lock_count; ++i) {
      double& impulse = link.impulses[rows.places[i]];
      const double more = changes[i] * (1 - leak) - impulse * leak;
      impulse += more;
      change = change + rows.locks[i] * more;
    }
    pair.Apply(change);

    if (UsesAxis(joint))
      SolveAxis(joint, rows.position, {rows.axis, link.axis, pair, link.impulses}, job);
    if (joint.max_swing) {
      FreeRowSolver{rows.swing_axis, link.swing, pair, link.impulses}.Solve(
          kSwing, -1, [&](const RowState& state) {
            return state.OfStop(*joint.max_swing - rows.swing, kMostTurnBack, job);
          });
    }
    link.AddToTotals(link.Impulse());
  }
}

void JointSolver::Stiffen(SolverBodies& bodies) {
  for (Link& link : links_) {
    const RowBodies pair(bodies, link.a, link.b);
    link.locks.Factor(link.rows, pair);
    link.stiffened_speeds = pair.Speeds();
  }
}

void JointSolver::Resist(SolverBodies& bodies) {
  for (Link& link : links_) {
    const JointRows& rows = link.rows;
    RowBodies pair(bodies, link.a, link.b);
    const Row lost = link.stiffened_speeds + pair.Speeds() * -1;
    LockValues impulses{};
    for (uint32_t i = 0; i < rows.lock_count; ++i) impulses[i] = Dot(rows.locks[i], lost);
    link.locks.Solve(impulses);
    Row whole{};
    for (uint32_t i = 0; i < rows.lock_count; ++i) whole = whole + rows.locks[i] * impulses[i];
    pair.Apply(whole);
    link.AddToTotals(whole);
  }
}

Status JointSolver::Store(const SolverBodies& bodies, const SolverJob& job,
                          Column<JointOutcome>& outcomes) {
  outcomes.clear();
  for (Link& link : links_) {
    const Joint& joint = link.saved->joint;
    const bool is_finite = RememberForces(link.impulses, job, link.saved->forces);
    link.Follow(bodies);
    const double position = link.rows.position;
    const Vec3d force = link.total_linear / job.interval,
                torque = link.total_angular / job.interval;
    const bool broke = (joint.break_force && Length(force) > *joint.break_force) ||
                       (joint.break_torque && Length(torque) > *joint.break_torque);
    if (!is_finite || !FitsFloat(Length(force) + Length(torque) + std::fabs(position))) {
      return OutOfRange("joint", joint.id);
    }
    outcomes.push_back(
        {joint.id, static_cast<float>(position), Cast<float>(force), Cast<float>(torque), broke});
  }
  return {};
}

}  // namespace hullwire::dynamics
