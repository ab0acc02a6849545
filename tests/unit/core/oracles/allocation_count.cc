#include "tests/unit/core/oracles/allocation_count.h"

#include <algorithm>
#include <atomic>
#include <cstddef>
#include <cstdlib>
#include <new>

#include "hullwire/core/base/memory_gate.h"

#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
#define HULLWIRE_SANITIZED
#elif defined(__has_feature)
#if __has_feature(address_sanitizer) || __has_feature(thread_sanitizer)
#define HULLWIRE_SANITIZED
#endif
#endif

namespace {

std::atomic<uint64_t> allocations{0};

}  // namespace

uint64_t hullwire::testing::AllocationCount() { return allocations.load(); }

#ifdef HULLWIRE_SANITIZED

// The sanitizer keeps its own operator new, and so its checks, and calls this.
// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" void __sanitizer_malloc_hook(const volatile void*, size_t) {
  allocations.fetch_add(1, std::memory_order_relaxed);
}

#else

// The standard library's array and nothrow forms call these.
void* operator new(size_t size, std::align_val_t alignment) {
  const hullwire::MemoryReservation room = hullwire::AdmitAllocation(size);
  allocations.fetch_add(1, std::memory_order_relaxed);
  void* memory = nullptr;
  if (posix_memalign(&memory, std::max(static_cast<size_t>(alignment), sizeof(void*)),
                     std::max<size_t>(size, 1)) != 0) {
    throw std::bad_alloc();
  }
  return memory;
}

void* operator new(size_t size) {
  return operator new(size, std::align_val_t{__STDCPP_DEFAULT_NEW_ALIGNMENT__});
}

void operator delete(void* memory) noexcept { std::free(memory); }
void operator delete(void* memory, size_t) noexcept { std::free(memory); }
void operator delete(void* memory, std::align_val_t) noexcept { std::free(memory); }
void operator delete(void* memory, size_t, std::align_val_t) noexcept { std::free(memory); }

#endif
