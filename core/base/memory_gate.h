// Lets a program hold the core to a budget of memory. It installs a gate, and replaces operator new
// by one that calls AdmitAllocation. Where no gate is installed nothing is ever refused.
#pragma once

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <new>
#include <utility>

#include "hullwire/core/base/result.h"

namespace hullwire {

// Work that takes more than this is bulk.
inline constexpr size_t kSmallWorkBytes = size_t{2} << 20;

enum class MemoryClass : uint8_t {
  // Small work, and steps that add no bodies. It may use room that is kept from the other.
  kUrgent,
  // Large work, and whatever adds to what is held for long.
  kBulk,
};

// Any thread may call it. None of its methods may use operator new.
class MemoryGate {
 public:
  // Whether there is room. If so, it is set aside until Release.
  virtual bool Reserve(size_t bytes, MemoryClass kind) = 0;
  virtual void Release(size_t bytes) = 0;
  // Whether what grows by itself, as a history does, should stop.
  virtual bool IsScarce() const = 0;
  // The message of the error that a refusal leads to.
  virtual const char* refusal() const = 0;

 protected:
  ~MemoryGate() = default;
};

// A process has one allocator, and so one gate. It may be null, and must not change during work.
void InstallMemoryGate(MemoryGate* gate);
bool IsMemoryScarce();
Error OutOfMemory();

// Room for memory that is about to be taken where nothing may fail.
class MemoryReservation {
 public:
  MemoryReservation() = default;
  // It is bulk if it is large.
  explicit MemoryReservation(size_t bytes)
      : MemoryReservation(bytes,
                          bytes > kSmallWorkBytes ? MemoryClass::kBulk : MemoryClass::kUrgent) {}
  MemoryReservation(size_t bytes, MemoryClass kind);
  MemoryReservation(MemoryReservation&& other) noexcept
      : bytes_(std::exchange(other.bytes_, 0)), refused_(other.refused_) {}
  ~MemoryReservation();

  bool refused() const { return refused_; }

 private:
  size_t bytes_ = 0;
  bool refused_ = false;
};

// Which of a thread's allocations may be refused. At first, none.
struct RefusalRule {
  // What the work has allocated so far, on all its threads. Null: none may be.
  std::atomic<size_t>* taken = nullptr;
  size_t least_bytes = 0;
  // Of the work once it is large.
  MemoryClass when_large = MemoryClass::kBulk;
};

// Puts this thread under a rule while it lives. With none, it guards code that cannot be unwound.
class RefusalScope {
 public:
  explicit RefusalScope(const RefusalRule& rule = {});
  ~RefusalScope();
  RefusalScope(const RefusalScope&) = delete;
  RefusalScope& operator=(const RefusalScope&) = delete;

  static RefusalRule current();

 private:
  RefusalRule outer_;
};

// For operator new, which holds the result while it allocates. A refusal is std::bad_alloc.
MemoryReservation AdmitAllocation(size_t bytes);

// Returns work(), or else give_up() once one of its allocations has failed. Within other such work,
// it counts as a part of that.
template <class Work, class GiveUp>
auto Refusably(const Work& work, const GiveUp& give_up, RefusalRule rule = {}) -> decltype(work()) {
  std::atomic<size_t> taken = 0;
  const RefusalRule outer = RefusalScope::current();
  rule.taken = outer.taken != nullptr ? outer.taken : &taken;
  if (outer.taken != nullptr) rule.when_large = outer.when_large;
  try {
    const RefusalScope refusable(rule);
    return work();
  } catch (const std::bad_alloc&) {
    const RefusalScope unrefusable;
    return give_up();
  }
}

}  // namespace hullwire
