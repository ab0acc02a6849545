// The most that a step takes where it cannot be unwound. Scratch that is warm takes none of it.
#pragma once

#include <bit>
#include <cstddef>

#include "hullwire/core/base/memory_gate.h"
#include "hullwire/core/scene/body_table.h"
#include "hullwire/core/scene/step.h"

namespace hullwire {

// A scene that does not grow goes on when memory is short.
inline MemoryClass ClassOfStep(const StepInput& input, const BodyTable& bodies) {
  size_t added = 0;
  for (const Body& body : input.put) added += bodies.SlotOf(body.id) == kNoSlot ? 1 : 0;
  return added > input.remove.size() ? MemoryClass::kBulk : MemoryClass::kUrgent;
}

// For the table, the log of edits and the bounds.
inline size_t BytesToEdit(const StepInput& input, const BodyTable& bodies) {
  constexpr size_t kPerPut = 1024, kPerRemoved = 256, kPerMoved = 192, kPerSlot = 512;
  size_t bytes = kPerPut * input.put.size() + kPerRemoved * input.remove.size() +
                 kPerMoved * input.moved.size();
  for (const Body& body : input.put) bytes += 2 * sizeof(BodyId) * body.ignore.size();
  // One body more can double every column.
  const size_t slots = bodies.slot_count();
  const bool doubles = bodies.body_count() + input.put.size() > std::bit_ceil(slots);
  return bytes + (doubles ? kPerSlot * slots : 0);
}

// For the history, the pairs that come to rest and the result, and for its caller to encode that.
inline size_t BytesToCommit(const StepInput& input, size_t changed_bodies, size_t result_bytes) {
  constexpr size_t kPerRecorded = 640, kPerReported = 192, kPerReportedPut = 768, kCopies = 4;
  const size_t recorded = kPerRecorded * (changed_bodies + input.remove.size());
  const size_t reported = kPerReported * changed_bodies + kPerReportedPut * input.put.size();
  return recorded + (input.report_poses ? reported : 0) + kCopies * result_bytes;
}

}  // namespace hullwire
