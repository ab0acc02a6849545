#pragma once

#include <atomic>
#include <cstddef>
#include <cstdint>

#include "hullwire/core/base/result.h"
#include "hullwire/core/scene/queries/scene_querier.h"

namespace hullwire {

// Counts what one call uses against what its request has left. Any thread may call it, until Close.
class QueryBudget {
 public:
  // Borrows `context`.
  explicit QueryBudget(QueryContext& context)
      : context_(context),
        limits_(context.collider.options().limits),
        work_(context.work),
        rows_(context.rows),
        points_(context.points) {}

  void Spend(uint64_t work, size_t rows = 0, size_t points = 0) {
    work_ += work;
    rows_ += rows;
    points_ += points;
  }
  uint64_t work_left() const { return work_ < limits_.max_work ? limits_.max_work - work_ : 0; }

  // Also asks whether the query was cancelled. If not, Close fails once the rest has been spent.
  bool MayGoOn(uint64_t unspent_work = 0, size_t unspent_rows = 0);

  // Tells the context what was used. An error starts with `field`.
  Status Close(const char* field);

 private:
  QueryContext& context_;
  const QueryLimits& limits_;
  std::atomic<uint64_t> work_;
  std::atomic<size_t> rows_;
  std::atomic<size_t> points_;
  std::atomic<bool> cancelled_ = false;
  std::atomic<bool> has_too_many_rows_ = false;
};

}  // namespace hullwire
