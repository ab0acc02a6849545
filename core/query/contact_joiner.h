#pragma once

#include <array>
#include <cstddef>
#include <span>

#include "hullwire/core/base/column.h"
#include "hullwire/core/base/function_ref.h"
#include "hullwire/core/parallel/worker_pool.h"
#include "hullwire/core/query/contact_columns.h"

namespace hullwire {

// Appends the contacts of a batch's chunks on all workers. On one, this alone would keep two
// workers from being twice as fast. It keeps its memory.
class ContactJoiner {
 public:
  // Calls `pause` between stretches of work.
  void Append(std::span<const Contacts> chunks, WorkerPool& pool, FunctionRef<void()> pause,
              Contacts& whole);

 private:
  // Where each chunk starts in each column.
  Column<std::array<size_t, kContactColumns>> starts_;
};

}  // namespace hullwire
