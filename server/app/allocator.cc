// The daemon's malloc and operator new. They pass everything on to the system's allocator, or to
// one that was preloaded, and count it. So gRPC, SQLite, OpenSSL and Qhull are counted too. Only
// operator new refuses, and only where the code has asked for that (core/base/memory_gate.h).
#include <dlfcn.h>
#include <malloc.h>

#include <algorithm>
#include <cerrno>
#include <cstdlib>
#include <new>

#include "hullwire/core/base/memory_gate.h"
#include "server/memory/heap_count.h"

// NOLINTBEGIN(readability-identifier-naming,readability-inconsistent-declaration-parameter-name)
namespace {

struct Allocator {
  void* (*malloc)(size_t);
  void* (*calloc)(size_t, size_t);
  void* (*realloc)(void*, size_t);
  void* (*memalign)(size_t, size_t);
  int (*posix_memalign)(void**, size_t, size_t);
  void (*free)(void*);
};

// Set by the first allocation, which comes before any thread starts.
constinit Allocator next{};
constinit bool is_looking = false;

template <class Function>
void Find(const char* name, Function& function) {
  function = reinterpret_cast<Function>(dlsym(RTLD_NEXT, name));
}

// False for what dlsym itself asks for in an old C library, which does without.
bool IsReady() {
  if (next.free != nullptr) [[likely]] {
    return true;
  }
  if (is_looking) return false;
  is_looking = true;
  Find("malloc", next.malloc);
  Find("calloc", next.calloc);
  Find("realloc", next.realloc);
  Find("memalign", next.memalign);
  Find("posix_memalign", next.posix_memalign);
  Find("free", next.free);
  return true;
}

// With its header.
int64_t SizeOf(void* memory) {
  // The first time that tcmalloc is asked, it allocates. The compiler thinks that it cannot.
  constinit thread_local volatile bool is_asking = false;
  if (memory == nullptr || is_asking) return 0;
  is_asking = true;
  const size_t size = malloc_usable_size(memory);
  is_asking = false;
  return static_cast<int64_t>(size + sizeof(size_t));
}

void* Counted(void* memory) {
  hullwire::server::CountHeap(SizeOf(memory));
  return memory;
}

void* OrThrow(void* memory) {
  if (memory == nullptr) throw std::bad_alloc();
  return memory;
}

}  // namespace

extern "C" {

void* malloc(size_t size) noexcept { return IsReady() ? Counted(next.malloc(size)) : nullptr; }

void* calloc(size_t count, size_t size) noexcept {
  return IsReady() ? Counted(next.calloc(count, size)) : nullptr;
}

void* realloc(void* memory, size_t size) noexcept {
  if (!IsReady()) return nullptr;
  const int64_t before = SizeOf(memory);
  void* const moved = next.realloc(memory, size);
  if (moved != nullptr || size == 0) hullwire::server::CountHeap(SizeOf(moved) - before);
  return moved;
}

void* memalign(size_t alignment, size_t size) noexcept {
  return IsReady() ? Counted(next.memalign(alignment, size)) : nullptr;
}

void* aligned_alloc(size_t alignment, size_t size) noexcept { return memalign(alignment, size); }

int posix_memalign(void** memory, size_t alignment, size_t size) noexcept {
  const int error = IsReady() ? next.posix_memalign(memory, alignment, size) : ENOMEM;
  if (error == 0) Counted(*memory);
  return error;
}

void free(void* memory) noexcept {
  if (memory == nullptr) return;
  hullwire::server::CountHeap(-SizeOf(memory));
  next.free(memory);
}

}  // extern "C"
// NOLINTEND(readability-identifier-naming,readability-inconsistent-declaration-parameter-name)

// The standard library's array and nothrow forms call these.
void* operator new(size_t size) {
  const hullwire::MemoryReservation room = hullwire::AdmitAllocation(size);
  return OrThrow(malloc(std::max<size_t>(size, 1)));
}

void* operator new(size_t size, std::align_val_t alignment) {
  const hullwire::MemoryReservation room = hullwire::AdmitAllocation(size);
  return OrThrow(memalign(static_cast<size_t>(alignment), std::max<size_t>(size, 1)));
}

void operator delete(void* memory) noexcept { free(memory); }
void operator delete(void* memory, size_t /*size*/) noexcept { free(memory); }
void operator delete(void* memory, std::align_val_t /*alignment*/) noexcept { free(memory); }
void operator delete(void* memory, size_t /*size*/, std::align_val_t /*alignment*/) noexcept {
  free(memory);
}
