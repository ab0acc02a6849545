// The bytes that the process has allocated, kept by its replacement of malloc (app/allocator.cc).
// Any thread may call these, and none of them allocates.
#pragma once

#include <semaphore.h>

#include <cstddef>
#include <cstdint>

namespace hullwire::server {

// Negative for what is freed.
void CountHeap(int64_t bytes);

// To within a megabyte or two.
size_t HeapBytes();

// Posts `alarm` once, when the heap next grows and is above `bytes`. Null disarms it.
void SetHeapAlarm(size_t bytes, sem_t* alarm);

}  // namespace hullwire::server
