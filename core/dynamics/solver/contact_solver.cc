#include "hullwire/core/dynamics/solver/contact_solver.h"

#include <atomic>

#include "hullwire/core/dynamics/solver/remembered_forces.h"

namespace hullwire::dynamics {
namespace {

float Combined(float a, float b, Combine rule) {
  switch (rule) {
    case Combine::kMinimum:
      return std::min(a, b);
    case Combine::kMultiply:
      return a * b;
    case Combine::kMaximum:
      return std::max(a, b);
    case Combine::kAverage:
      break;
  }
  return (a + b) / 2;
}

void CombineMaterials(const Material& a, const Material& b, SolverContact<float>& contact) {
  const Combine friction = std::max(a.friction_combine, b.friction_combine);
  contact.dynamic_friction = Combined(a.dynamic_friction, b.dynamic_friction, friction);
  contact.static_friction = Combined(a.static_friction.value_or(a.dynamic_friction),
                                     b.static_friction.value_or(b.dynamic_friction), friction);
  contact.bounciness =
      Combined(a.bounciness, b.bounciness, std::max(a.bounce_combine, b.bounce_combine));
}

void Place(const Manifold& manifold, const ActorState& greater, const ActorState& lesser,
           float substep, SolverContact<float>& contact) {
  const Vec3d between = lesser.centre - greater.centre;
  const Vec3 normal = Rotate(greater.axes, manifold.normal);
  const float rise = Rise(manifold, normal, between);
  contact.normal = normal;
  // One that was found ahead has its levers from where the bodies will meet.
  contact.offset =
      manifold.lasts ? Cast<float>(between) : Rotate(greater.axes, Cast<float>(manifold.position));
  contact.friction = manifold.friction_force * substep;
  contact.twist = manifold.friction_torque * substep;
  contact.closing = Dot(greater.acceleration - lesser.acceleration, normal);
  contact.point_count = manifold.point_count;
  for (uint32_t i = 0; i < manifold.point_count; ++i) {
    const ManifoldPoint& point = manifold.points[i];
    const Vec3 lever = Rotate(lesser.axes, point.lever);
    contact.points[i] = {lever, point.base + (rise + Dot(normal, lever))};
    contact.impulses[i] = point.force * substep;
  }
  for (uint32_t i = manifold.point_count; i < kSolverPoints; ++i) {
    contact.points[i] = contact.points[0];
    contact.impulses[i] = 0;
  }
}

// Rows that stood for the interval's start would always lag, and a body that hangs on a corner
// would swing ever harder. The separations stay those of the start.
void MoveToMidway(const ActorState& greater, const ActorState& lesser,
                  SolverContact<float>& contact) {
  const Vec3 half_turn = lesser.turn * 0.5F;
  contact.normal = contact.normal + Cross(greater.turn, contact.normal) * 0.5F;
  contact.offset = contact.offset + (lesser.travel - greater.travel) * 0.5F;
  for (SolverPoint<float>& point : contact.points)
    point.lever = point.lever + Cross(half_turn, point.lever);
}

// Fast enough to matter, and slow enough that a turn's first order serves.
bool Swings(const ActorState& greater, const ActorState& lesser) {
  constexpr float kLeastTurn = 1e-4F, kMostTurn = 0.03F;
  const float square = LengthSquared(greater.turn) + LengthSquared(lesser.turn);
  return square > kLeastTurn * kLeastTurn && square < kMostTurn * kMostTurn;
}

}  // namespace

void ContactSolver::Load(std::span<const Touch> touches, Actors& actors, SolverBodies& bodies,
                         SolverJob& job) {
  contacts_.resize(touches.size() + 1);
  contacts_[touches.size()] = {};
  links_.resize(touches.size());
  may_bounce_ = false;
  for (size_t i = 0; i < touches.size(); ++i) {
    const Touch& touch = touches[i];
    const ActorState &greater = actors.states[touch.greater], &lesser = actors.states[touch.lesser];
    const Material& of_greater = actors.fixed[touch.greater].material;
    const Material& of_lesser = actors.fixed[touch.lesser].material;
    SolverContact<float>& contact = contacts_[i];
    Place(touch.manifold, greater, lesser, job.substep, contact);
    if (touch.manifold.lasts && Swings(greater, lesser)) MoveToMidway(greater, lesser, contact);
    CombineMaterials(of_greater, of_lesser, contact);
    may_bounce_ |= contact.bounciness > 0;
    links_[i] = {greater.solver_index, lesser.solver_index, touch.manifold.point_count};

    constexpr Vec3 kStill{0, 0, 0};
    const bool has_belt =
        of_greater.surface_velocity != kStill || of_lesser.surface_velocity != kStill;
    contact.belt = has_belt ? Rotate(lesser.axes, of_lesser.surface_velocity) -
                                  Rotate(greater.axes, of_greater.surface_velocity)
                            : kStill;
    const bool has_mover = std::max(greater.solver_index, lesser.solver_index) > bodies.awake_count;
    if (!has_belt && !has_mover) continue;
    for (const uint32_t slot : {touch.greater, touch.lesser}) {
      if (actors.states[slot].active) actors.states.Edit(slot).restless = true;
    }
  }
  colouring_.Sort(links_, bodies);
  rows_.resize(batch_count());
  solved_.resize(touches.size());
  job.contacts = contacts_.data();
  job.solved = solved_.data();
  job.batches = colouring_.batches().data();
  job.rows = rows_.data();
}

void ContactSolver::RunInAnyOrder(SolverKernels::Pass pass, const SolverJob& job,
                                  WorkerPool* pool) const {
  ForEachChunk(0, batch_count(), pool, [&](size_t first, size_t end) { pass(job, first, end); });
}

bool ContactSolver::Aim(SolverKernels::Aim aim, const SolverJob& job, WorkerPool* pool) const {
  std::atomic<bool> any = false;
  ForEachChunk(0, batch_count(), pool, [&](size_t first, size_t end) {
    if (aim(job, first, end)) any = true;
  });
  return any;
}

void ContactSolver::RunByColours(SolverKernels::Pass pass, const SolverJob& job,
                                 WorkerPool* pool) const {
  for (uint32_t start = 0; const uint32_t colour_end : colouring_.colour_ends()) {
    ForEachChunk(start, colour_end, pool, [&](size_t first, size_t end) { pass(job, first, end); });
    start = colour_end;
  }
}

Status ContactSolver::Store(std::span<Touch> touches, const SolverJob& job, float held_gap) const {
  const ForceMemory memory(job);
  for (size_t i = 0; i < touches.size(); ++i) {
    Manifold& manifold = touches[i].manifold;
    const SolvedContact<float>& solved = solved_[i];
    float total = 0, load = 0;
    for (uint32_t point = 0; point < kSolverPoints; ++point) {
      float& force = manifold.points[point].force;
      force = memory.After(force, solved.impulses[point]);
      load += force;
      total += solved.totals[point];
    }
    const Vec3 friction = manifold.friction_force =
        memory.After(manifold.friction_force, solved.friction);
    manifold.friction_torque = memory.After(manifold.friction_torque, solved.twist);
    if (!std::isfinite((load + total) + (friction.x + friction.y) +
                       (friction.z + manifold.friction_torque))) {
      return OutOfRange("body", manifold.body_b);
    }
    manifold.held = (manifold.held | (total > 0)) & (solved.least_separation <= held_gap);
  }
  return {};
}

size_t ContactSolver::memory_bytes() const {
  return contacts_.capacity_bytes() + solved_.capacity_bytes() + links_.capacity_bytes() +
         colouring_.memory_bytes() + rows_.capacity_bytes();
}

}  // namespace hullwire::dynamics
