// What the core's jobs share.
#pragma once

#include <span>
#include <utility>
#include <vector>

#include "hullwire/core/base/result.h"
#include "hullwire/core/shapes/definition.h"
#include "hullwire/core/shapes/shape.h"
#include "pair_workload.h"
#include "rounds.h"

namespace hullwire::bench {

inline void Check(const Status& status) {
  if (!status.ok()) Fail(status.error().message);
}

template <class T>
T OrFail(Result<T> result) {
  if (!result.ok()) Fail(result.error().message);
  return *std::move(result);
}

ShapeDefinition Define(const FileShape& shape);

struct CookedShapes {
  explicit CookedShapes(std::span<const FileShape> shapes);

  std::vector<ShapePtr> owners;
  std::vector<const Shape*> pointers;
};

// Adds the calls of operator new, on any thread, to the figure `allocations`.
void TimeAndCountAllocations(Round& round, const Step& step);

}  // namespace hullwire::bench
