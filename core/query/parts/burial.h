// The contacts of what lies wholly inside a solid mesh or below a height field.
#pragma once

#include <cstdint>

#include "hullwire/core/base/column.h"
#include "hullwire/core/base/function_ref.h"
#include "hullwire/core/query/parts/body.h"

namespace hullwire::parts {

// Keeps its memory between calls.
class Burials {
 public:
  // Reports one contact for each leaf of `outer` that holds all of `inner`, and else one for each
  // leaf that it holds all or a piece of. `outer` is A in them.
  void Find(const Body& outer, const Body& inner, PartWorkspace& workspace,
            FunctionRef<void(const Touch&)> report);

  size_t capacity_bytes() const { return holds_.capacity_bytes(); }

 private:
  enum class Holds : uint8_t { kUnknown, kSome, kAll };

  // Per leaf of `outer`.
  Column<Holds> holds_;
};

}  // namespace hullwire::parts
