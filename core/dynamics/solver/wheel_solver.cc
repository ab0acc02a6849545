#include "hullwire/core/dynamics/solver/wheel_solver.h"

#include <algorithm>
#include <numbers>
#include <utility>

#include "hullwire/core/dynamics/solver/remembered_forces.h"

namespace hullwire::dynamics {
namespace {

enum Place : uint8_t { kSpring, kStop, kForwards, kSideways };

// Of a suspension that is left to its defaults.
constexpr double kBounceRate = 2 * std::numbers::pi * 1.5, kBounceDampingRatio = 0.5;
// A slip is reported against a speed of at least this share of the radius a second.
constexpr double kLeastRollingRate = 0.1;

// Where `excess` is the slip over that of the peak. Below the peak, it is the slope that counts.
double GripAt(const SlipCurve& curve, double excess) {
  const double share =
      (excess - 1) * curve.peak_slip / (double{curve.slide_slip} - curve.peak_slip);
  return curve.peak_grip +
         (double{curve.slide_grip} - curve.peak_grip) * std::clamp(share, 0.0, 1.0);
}

double Inertia(const Wheel& wheel) { return 0.5 * wheel.mass * wheel.radius * wheel.radius; }

RowState StateOf(const Row& row, const RowBodies& bodies, double impulse) {
  return {Dot(row, bodies.Speeds()), Dot(row, bodies.Response(row)) + bodies.Least(row), impulse};
}

}  // namespace

double WheelSolver::Hub::Extension(const RowBodies& bodies) const {
  return ground.extension + leverage * Dot(lift, bodies.Travels());
}

void WheelSolver::Hub::Carry(RowBodies& bodies, const SolverJob& job) {
  const double extension = Extension(bodies), stretch = extension - saved->wheel.travel;
  const auto set = [&](Place place, double impulse) {
    bodies.Apply(lift * (impulse - std::exchange(impulses[place], impulse)));
  };
  const double square = leverage * leverage;
  const double of_spring =
      StateOf(lift, bodies, impulses[kSpring])
          .OfSpring(stretch / leverage, stiffness * square, damping * square, job.substep);
  set(kSpring, stretch < 0 ? Max(of_spring, 0) : 0);
  set(kStop, StateOf(lift, bodies, impulses[kStop])
                 .OfStop(extension / leverage, job.max_depenetration_speed, job));
}

double WheelSolver::Hub::SpinAfter(double impulse, double time) const {
  const Wheel& wheel = saved->wheel;
  const double free =
      spin_speed + (wheel.motor_torque * time - impulse * wheel.radius) / Inertia(wheel);
  const double braked = wheel.brake_torque * time / Inertia(wheel);
  return free - std::clamp(free, -braked, braked);
}

void WheelSolver::Hub::Grip(RowBodies& bodies, double time) {
  const Wheel& wheel = saved->wheel;
  const double load = impulses[kSpring] + impulses[kStop], radius = wheel.radius;
  const RowState along = StateOf(forwards, bodies, impulses[kForwards]);
  const RowState across = StateOf(sideways, bodies, impulses[kSideways]);
  const double rolling = along.speed - belt[0];

  // Both slips count as one, each against its own peak. The last substep's give each curve's
  // secant, which is then solved as a viscous drag.
  const double peak_slips[2] = {wheel.longitudinal.peak_slip, wheel.lateral.peak_slip};
  const double sliding =
      Length(Vec3d{slip_speeds[0] / peak_slips[0], slip_speeds[1] / peak_slips[1], 0});
  const double scale = Max(sliding, std::fabs(rolling));
  const double excess = sliding > std::fabs(rolling) ? sliding / Max(std::fabs(rolling), 1e-30) : 1;
  const double limits[2] = {load * GripAt(wheel.longitudinal, excess),
                            load * GripAt(wheel.lateral, excess)};
  const auto dragged = [&](int axis, double free_slip, double response) {
    return limits[axis] > 0 ? -free_slip / (response + peak_slips[axis] * scale / limits[axis]) : 0;
  };

  // The brake holds the wheel if it can, and otherwise drags it.
  const double free_rolling = rolling - along.response * along.impulse;
  double forward = dragged(0, free_rolling, along.response);
  if (const double held = SpinAfter(forward, time); held != 0) {
    const double of_wheel = radius * radius / Inertia(wheel);
    const double free_tread = held * radius + forward * of_wheel;
    forward = dragged(0, free_rolling - free_tread, along.response + of_wheel);
  }
  const double free_drift = across.speed - belt[1] - across.response * across.impulse;
  double side = dragged(1, free_drift, across.response);

  const auto used = [&](int axis, double impulse) {
    return limits[axis] > 0 ? impulse / limits[axis] : 0;
  };
  if (const double use = Length(Vec3d{used(0, forward), used(1, side), 0}); use > 1) {
    forward /= use;
    side /= use;
  }
  bodies.Apply(forwards * (forward - along.impulse) + sideways * (side - across.impulse));
  impulses[kForwards] = forward;
  impulses[kSideways] = side;
  spin_speed = SpinAfter(forward, time);
  slip_speeds = {spin_speed * radius - (free_rolling + along.response * forward),
                 free_drift + across.response * side};
}

void WheelSolver::Load(std::span<Wheels::Item* const> wheels, std::span<const WheelGround> grounds,
                       Actors& actors, const SolverBodies& bodies, float substep,
                       float sleep_speed) {
  hubs_.resize(wheels.size());
  if (wheels.empty()) return;
  counts_.resize(1 + bodies.awake_count);
  std::fill(counts_.begin(), counts_.end(), 0);
  for (const Wheels::Item* item : wheels) ++counts_[actors.states[item->slot].solver_index];
  for (size_t i = 0; i < wheels.size(); ++i) {
    SavedWheel& saved = wheels[i]->saved;
    const Wheel& wheel = saved.wheel;
    const uint32_t slot = wheels[i]->slot;
    const WheelGround& ground = grounds[i];
    ActorState& state = actors.states.Edit(slot);
    state.restless |= wheel.motor_torque != 0 && std::fabs(wheel.motor_torque) > wheel.brake_torque;
    Hub& hub = hubs_[i];
    hub = {};
    hub.saved = &saved;
    hub.b = state.solver_index;
    hub.ground = ground;
    hub.spin_angle = saved.spin_angle;
    hub.spin_speed = saved.spin_speed;
    if (ground.slot == kNoActor) continue;

    const ActorState& below = actors.states[ground.slot];
    hub.a = below.solver_index;
    hub.ground_id = actors.fixed[ground.slot].id;
    const Vec3d heading =
        Rotate(TurnBy(ground.up * wheel.steer_angle),
               Rotate(ToMatrix(Cast<double>(state.pose.rotation)), Cast<double>(wheel.forward)));
    const Vec3d forwards = Normalized(Cross(Cross(ground.up, heading), ground.normal));
    const Vec3d sideways = Cross(ground.normal, forwards);
    const Vec3d lever_a = ground.point - below.centre, lever_b = ground.point - state.centre;
    hub.lift = RowAlong(ground.normal, lever_a, lever_b);
    hub.forwards = RowAlong(forwards, lever_a, lever_b);
    hub.sideways = RowAlong(sideways, lever_a, lever_b);
    const Vec3d belt =
        Cast<double>(Rotate(below.axes, actors.fixed[ground.slot].material.surface_velocity));
    hub.belt[0] = Dot(belt, forwards);
    hub.belt[1] = Dot(belt, sideways);
    hub.leverage = 1 / Dot(ground.normal, ground.up);
    state.restless |= hub.a > bodies.awake_count || belt != Vec3d{0, 0, 0} ||
                      std::fabs(saved.spin_speed) * wheel.radius > sleep_speed;

    const double carried = double{actors.fixed[slot].mass} / counts_[hub.b];
    hub.stiffness = wheel.stiffness ? *wheel.stiffness : carried * kBounceRate * kBounceRate;
    hub.damping = wheel.damping ? *wheel.damping
                                : 2 * kBounceDampingRatio * std::sqrt(hub.stiffness * carried);
    std::ranges::transform(saved.forces, hub.impulses.begin(),
                           [&](double force) { return force * substep; });
    std::ranges::copy(saved.slip_speeds, hub.slip_speeds.begin());
  }
}

void WheelSolver::WarmStart(SolverBodies& bodies) const {
  for (const Hub& hub : hubs_) {
    if (hub.ground.slot == kNoActor) continue;
    const auto& impulses = hub.impulses;
    RowBodies(bodies, hub.a, hub.b)
        .Apply(hub.lift * (impulses[kSpring] + impulses[kStop]) +
               hub.forwards * impulses[kForwards] + hub.sideways * impulses[kSideways]);
  }
}

void WheelSolver::Solve(SolverBodies& bodies, const SolverJob& job) {
  for (Hub& hub : hubs_) {
    if (hub.ground.slot == kNoActor) {
      hub.spin_speed = hub.SpinAfter(0, job.substep);
    } else {
      RowBodies pair(bodies, hub.a, hub.b);
      hub.Carry(pair, job);
      hub.Grip(pair, job.substep);
      hub.total_load += hub.impulses[kSpring] + hub.impulses[kStop];
    }
    const double fastest = job.max_speed / double{hub.saved->wheel.radius};
    hub.spin_speed = std::clamp(hub.spin_speed, -fastest, fastest);
    hub.spin_angle += hub.spin_speed * job.substep;
  }
}

Status WheelSolver::Store(SolverBodies& bodies, const SolverJob& job,
                          Column<WheelOutcome>& outcomes) {
  outcomes.clear();
  for (const Hub& hub : hubs_) {
    SavedWheel& saved = *hub.saved;
    const Wheel& wheel = saved.wheel;
    saved.spin_angle = static_cast<float>(Wrapped(hub.spin_angle));
    saved.spin_speed = static_cast<float>(hub.spin_speed);
    const bool is_finite = RememberForces(hub.impulses, job, saved.forces);
    saved.slip_speeds = {static_cast<float>(hub.slip_speeds[0]),
                         static_cast<float>(hub.slip_speeds[1])};

    WheelOutcome outcome{};
    outcome.id = wheel.id;
    outcome.extension = wheel.travel;
    outcome.spin_angle = saved.spin_angle;
    outcome.spin_speed = saved.spin_speed;
    const RowBodies pair(bodies, hub.a, hub.b);
    if (hub.ground.slot != kNoActor && hub.Extension(pair) <= wheel.travel) {
      const double rolling = Max(std::fabs(Dot(hub.forwards, pair.Speeds()) - hub.belt[0]),
                                 kLeastRollingRate * wheel.radius);
      // The point goes along the ground with the body.
      const Vec3d shift = Cast<double>(bodies.motions[hub.b].shift), normal = hub.ground.normal;
      const Vec3d over_ground = shift - Cast<double>(bodies.motions[hub.a].shift);
      outcome.extension = static_cast<float>(Max(hub.Extension(pair), 0));
      outcome.grounded = true;
      outcome.ground = hub.ground_id;
      outcome.point = hub.ground.point + shift - normal * Dot(over_ground, normal);
      outcome.normal = Cast<float>(normal);
      outcome.load = static_cast<float>(hub.total_load / job.interval);
      outcome.longitudinal_slip = static_cast<float>(hub.slip_speeds[0] / rolling);
      outcome.lateral_slip = static_cast<float>(hub.slip_speeds[1] / rolling);
    }
    if (!is_finite ||
        !std::isfinite(outcome.extension + outcome.spin_angle + outcome.spin_speed + outcome.load +
                       outcome.longitudinal_slip + outcome.lateral_slip + saved.slip_speeds[0] +
                       saved.slip_speeds[1])) {
      return OutOfRange("wheel", wheel.id);
    }
    saved.compression = std::max(wheel.travel - outcome.extension, 0.0F);
    outcomes.push_back(outcome);
  }
  return {};
}

}  // namespace hullwire::dynamics
