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

// Growth counts from the heap's lowest since the alarm was set, because what is freed may stay
// resident beside what is then allocated.

// Above `bytes`, or past `growth`, a thread pauses whenever it has made the heap grow. That keeps
// what nothing can refuse from outrunning the thread that answers the alarm.
void SetHeapBrake(size_t bytes, size_t growth);

// Posts `alarm` once, past `growth`. Null disarms it.
void SetHeapAlarm(size_t growth, sem_t* alarm);

}  // namespace hullwire::server
