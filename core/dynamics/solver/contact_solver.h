#pragma once

#include <algorithm>
#include <cstddef>
#include <span>

#include "hullwire/core/base/result.h"
#include "hullwire/core/dynamics/contacts/touch.h"
#include "hullwire/core/dynamics/solver/colouring.h"
#include "hullwire/core/parallel/worker_pool.h"

namespace hullwire::dynamics {

// An interval's manifolds in the kernels' records, and the passes over them.
class ContactSolver {
 public:
  // Also fills in the job's arrays of contacts, and marks the bodies that a surface drives.
  void Load(std::span<const Touch> touches, Actors& actors, SolverBodies& bodies, SolverJob& job);

  // For a pass that writes to no body.
  void RunInAnyOrder(SolverKernels::Pass pass, const SolverJob& job, WorkerPool* pool) const;
  bool Aim(SolverKernels::Aim aim, const SolverJob& job, WorkerPool* pool) const;
  void RunByColours(SolverKernels::Pass pass, const SolverJob& job, WorkerPool* pool) const;

  // After the kernels' `finish`.
  Status Store(std::span<Touch> touches, const SolverJob& job, float held_gap) const;

  bool may_bounce() const { return may_bounce_; }
  size_t batch_count() const { return colouring_.batches().size(); }
  // One of each per manifold.
  std::span<const SolverContact<float>> contacts() const { return contacts_; }
  std::span<const SolvedContact<float>> solved() const { return solved_; }

  size_t memory_bytes() const;

 private:
  Column<SolverContact<float>> contacts_;
  Column<SolvedContact<float>> solved_;
  Column<ContactLink> links_;
  Colouring colouring_;
  Column<BatchRows> rows_;
  bool may_bounce_ = false;
};

// Calls run(first, end) on parts of a range of batches, on the pool if that is worth it.
template <class Run>
void ForEachChunk(size_t first, size_t end, WorkerPool* pool, const Run& run) {
  if (pool == nullptr || pool->workers() == 1 || end - first < 2 * kBatchesPerChunk) {
    return run(first, end);
  }
  pool->ForEach((end - first + kBatchesPerChunk - 1) / kBatchesPerChunk, [&](size_t chunk, size_t) {
    const size_t start = first + chunk * kBatchesPerChunk;
    run(start, std::min(start + kBatchesPerChunk, end));
  });
}

}  // namespace hullwire::dynamics
