// Counts heap allocations, for tests that warm code makes none.
#pragma once

#include <cstdint>

namespace hullwire::testing {

// Calls of any operator new so far, on all threads. Under a sanitizer, calls of malloc too.
uint64_t AllocationCount();

template <class Action>
uint64_t AllocationsDuring(Action&& action) {
  const uint64_t before = AllocationCount();
  action();
  return AllocationCount() - before;
}

}  // namespace hullwire::testing
