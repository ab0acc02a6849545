#include "hullwire/core/dynamics/solver/solver.h"

#include <cmath>
#include <limits>

#include "hullwire/core/dynamics/tolerances.h"

namespace hullwire::dynamics {
namespace {

// A bounce must reach its speed in one go, while an overlap has many intervals.
constexpr int kBouncePasses = 6;
constexpr int kOverlapPasses = 2;
// A joint hands a push on by the share of the lighter body, in each pass.
constexpr int kBouncePassesWithJoints = 32;

// In each substep, and then once an interval.
constexpr uint64_t kWorkPerBatch = 250, kWorkPerJoint = 500, kWorkPerWheel = 200;
constexpr uint64_t kWorkPerInterval = 2000, kWorkPerBody = 150, kWorkPerTouch = 100;

}  // namespace

uint32_t PartsOf(double seconds, double longest) {
  const double parts = std::ceil(seconds / longest - kTimeRounding);
  return static_cast<uint32_t>(std::clamp<double>(parts, 1, std::numeric_limits<uint32_t>::max()));
}

SolverJob Solver::MakeJob(double seconds, uint32_t substeps) const {
  // The springs follow the setting and not the substep, so uneven steps do not shake a stack.
  const double substep = seconds / substeps;
  const double frequency = kRadiansPerSubstep * options_.substeps_per_second;
  const double damped = 2 * kDampingRatio + substep * frequency;
  SolverJob job{};
  job.substep = static_cast<float>(substep);
  job.interval = static_cast<float>(seconds);
  job.trust = static_cast<float>(Min(2 * substep * options_.substeps_per_second, 1));
  job.bias_rate = static_cast<float>(frequency / damped);
  job.softness = static_cast<float>(1 / (substep * frequency * damped));
  job.max_speed = options_.max_speed;
  job.max_depenetration_speed = options_.max_depenetration_speed;
  job.bounce_threshold = options_.bounce_threshold;
  job.slip_speed = options_.contact_offset / kSlipSeconds;
  job.slop = kSlop * options_.contact_offset;
  return job;
}

void Solver::Push(int passes, const SolverJob& job, WorkerPool* pool) {
  joints_.Stiffen(bodies_);
  for (int pass = 0; pass < passes; ++pass) {
    contacts_.RunByColours(kernels_.push, job, pool);
    joints_.Resist(bodies_);
  }
}

// By moving bodies, which leaves them no speed.
void Solver::PartOverlaps(const SolverJob& job, WorkerPool* pool) {
  if (!contacts_.Aim(kernels_.aim_overlaps, job, pool)) return;
  std::fill(bodies_.motions.begin(), bodies_.motions.end(), kNoMotion);
  Push(kOverlapPasses, job, pool);
  for (size_t i = 0; i < strides_.size(); ++i) {
    const BodyMotion<float>& push = bodies_.motions[i + 1];
    const Vec3d half_turn = Cast<double>(push.spin) / 2;
    strides_[i].shift = strides_[i].shift + Cast<double>(push.velocity);
    strides_[i].turn = Quatd{half_turn.x, half_turn.y, half_turn.z, 1} * strides_[i].turn;
  }
}

Status Solver::Solve(const Interval& interval, StepBudget& budget) {
  WorkerPool* const pool = budget.pool();
  const uint32_t substeps = PartsOf(interval.seconds, 1.0 / options_.substeps_per_second);
  SolverJob job = MakeJob(interval.seconds, substeps);
  bodies_.Load(actors_, interval.awake, interval.movers, job.substep);
  contacts_.Load(interval.touches, actors_, bodies_, job);
  const uint64_t work_per_substep =
      kWorkPerBatch * (contacts_.batch_count() + bodies_.batch_count()) +
      kWorkPerJoint * interval.joints.size() + kWorkPerWheel * interval.wheels.size();
  Status spent =
      budget.Spend(kWorkPerInterval + substeps * work_per_substep +
                   kWorkPerBody * interval.awake.size() + kWorkPerTouch * interval.touches.size());
  if (!spent.ok()) return spent;
  joints_.Load(interval.joints, actors_, bodies_, job.substep);
  wheels_.Load(interval.wheels, interval.grounds, actors_, bodies_, job.substep,
               options_.sleep_speed);
  job.motions = bodies_.motions.data();
  job.free_motions = bodies_.free_motions.data();
  job.yields = bodies_.yields.data();
  job.drives = bodies_.drives.data();

  joints_.NoteSpins(bodies_);
  contacts_.RunInAnyOrder(kernels_.prepare, job, pool);
  ForEachChunk(0, bodies_.batch_count(), pool,
               [&](size_t first, size_t end) { kernels_.start_bodies(job, first, end); });
  contacts_.RunByColours(kernels_.warm_start, job, pool);
  for (uint32_t substep = 1; substep <= substeps; ++substep) {
    joints_.WarmStart(bodies_);
    wheels_.WarmStart(bodies_);
    joints_.Solve(bodies_, job);
    wheels_.Solve(bodies_, job);
    contacts_.RunByColours(kernels_.solve, job, pool);
    joints_.NoteSpins(bodies_);
    ForEachChunk(0, bodies_.batch_count(), pool, [&](size_t first, size_t end) {
      kernels_.move_bodies(job, first, end, substep < substeps);
    });
  }
  if (contacts_.may_bounce() && contacts_.Aim(kernels_.aim_bounces, job, pool)) {
    Push(interval.joints.empty() ? kBouncePasses : kBouncePassesWithJoints, job, pool);
  }
  contacts_.RunInAnyOrder(kernels_.finish, job, pool);
  Status stored = joints_.Store(bodies_, job, joint_outcomes_);
  if (stored.ok()) stored = wheels_.Store(bodies_, job, wheel_outcomes_);
  if (stored.ok())
    stored = contacts_.Store(interval.touches, job, kHeldGap * options_.contact_offset);
  if (!stored.ok()) return stored;

  strides_.resize(interval.awake.size());
  for (size_t i = 0; i < interval.awake.size(); ++i) {
    const BodyMotion<float>& motion = bodies_.motions[i + 1];
    ActorState& state = actors_.states.Edit(interval.awake[i]);
    state.velocity = motion.velocity;
    state.spin = motion.spin;
    state.LimitSpeeds(options_.max_speed, actors_.fixed[interval.awake[i]]);
    strides_[i] = {Cast<double>(motion.shift), Cast<double>(motion.turn)};
  }
  PartOverlaps(job, pool);
  for (Stride& stride : strides_) stride.turn = Normalized(stride.turn);
  return {};
}

size_t Solver::memory_bytes() const {
  return bodies_.memory_bytes() + contacts_.memory_bytes() + joints_.memory_bytes() +
         wheels_.memory_bytes() + strides_.capacity_bytes() + joint_outcomes_.capacity_bytes() +
         wheel_outcomes_.capacity_bytes();
}

}  // namespace hullwire::dynamics
