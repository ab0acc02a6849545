#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

#include "hullwire/core/dynamics/contacts/wall_guard.h"
#include "hullwire/core/dynamics/solver/contact_solver.h"
#include "hullwire/core/dynamics/solver/joint_solver.h"
#include "hullwire/core/dynamics/solver/wheel_solver.h"

namespace hullwire::dynamics {

// What moves in one interval, and what holds it. Joints and wheels are in ascending order of id.
struct Interval {
  double seconds;
  std::span<const uint32_t> awake;
  std::span<const uint32_t> movers;
  std::span<Touch> touches;
  std::span<Joints::Item* const> joints;
  std::span<Wheels::Item* const> wheels;
  std::span<const WheelGround> grounds;
};

// Takes bodies through one interval, in substeps that each solve every constraint once.
class Solver {
 public:
  // Borrows the first two.
  Solver(const SimulationOptions& options, Actors& actors, InstructionSet instruction_set)
      : options_(options), actors_(actors), kernels_(SolverKernelsFor(instruction_set)) {}

  // It changes the awake bodies' velocities and the constraints' forces, but no pose.
  Status Solve(const Interval& interval, StepBudget& budget);

  // The rest is of the last interval. One per awake body.
  std::span<Stride> strides() { return strides_; }
  const ContactSolver& contacts() const { return contacts_; }
  std::span<const JointOutcome> joint_outcomes() const { return joint_outcomes_; }
  std::span<const WheelOutcome> wheel_outcomes() const { return wheel_outcomes_; }

  size_t memory_bytes() const;

 private:
  SolverJob MakeJob(double seconds, uint32_t substeps) const;
  void Push(int passes, const SolverJob& job, WorkerPool* pool);
  void PartOverlaps(const SolverJob& job, WorkerPool* pool);

  const SimulationOptions& options_;
  Actors& actors_;
  const SolverKernels& kernels_;
  SolverBodies bodies_;
  ContactSolver contacts_;
  JointSolver joints_;
  WheelSolver wheels_;
  Column<Stride> strides_;
  Column<JointOutcome> joint_outcomes_;
  Column<WheelOutcome> wheel_outcomes_;
};

// Into how many equal parts of at most `longest` a time is cut.
uint32_t PartsOf(double seconds, double longest);

}  // namespace hullwire::dynamics
