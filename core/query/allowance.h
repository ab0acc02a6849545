#pragma once

#include <cstdint>

#include "hullwire/core/base/function_ref.h"

namespace hullwire {

// Tells a routine whose work has no small bound when to give up: the query is past a limit or was
// cancelled, so it will fail and what the routine has found no longer matters.
class Allowance {
 public:
  // `may_go_on` is given the work that the routine's thread has not reported yet. Borrows it.
  explicit Allowance(FunctionRef<bool(uint64_t work)> may_go_on) : may_go_on_(may_go_on) {}

  // Cheap enough for an inner loop. Once true, it stays so.
  bool IsSpent(uint64_t work) {
    if (work >= next_look_ && !spent_) {
      spent_ = !may_go_on_(work);
      next_look_ = work + kWorkBetweenLooks;
    }
    return spent_;
  }

 private:
  static constexpr uint64_t kWorkBetweenLooks = 200'000;

  FunctionRef<bool(uint64_t)> may_go_on_;
  uint64_t next_look_ = kWorkBetweenLooks;
  bool spent_ = false;
};

}  // namespace hullwire
