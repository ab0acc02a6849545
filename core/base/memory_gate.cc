#include "hullwire/core/base/memory_gate.h"

#include <exception>

namespace hullwire {
namespace {

// operator new takes no context, so these cannot be passed to it.
constinit std::atomic<MemoryGate*> installed = nullptr;
constinit thread_local RefusalRule thread_rule;

MemoryGate* Gate() { return installed.load(std::memory_order_acquire); }

}  // namespace

void InstallMemoryGate(MemoryGate* gate) { installed = gate; }

bool IsMemoryScarce() { return Gate() != nullptr && Gate()->IsScarce(); }

Error OutOfMemory() {
  const RefusalScope unrefusable;
  return ResourceExhausted(Gate() != nullptr ? Gate()->refusal() : "there is not enough memory");
}

MemoryReservation::MemoryReservation(size_t bytes, MemoryClass kind) {
  if (Gate() == nullptr) return;
  refused_ = !Gate()->Reserve(bytes, kind);
  if (!refused_) bytes_ = bytes;
}

MemoryReservation::~MemoryReservation() {
  if (bytes_ > 0) Gate()->Release(bytes_);
}

RefusalScope::RefusalScope(const RefusalRule& rule) : outer_(std::exchange(thread_rule, rule)) {}

RefusalScope::~RefusalScope() { thread_rule = outer_; }

RefusalRule RefusalScope::current() { return thread_rule; }

MemoryReservation AdmitAllocation(size_t bytes) {
  const RefusalRule& rule = thread_rule;
  if (rule.taken == nullptr) return {};
  const size_t taken = rule.taken->fetch_add(bytes, std::memory_order_relaxed) + bytes;
  if (bytes < rule.least_bytes || std::uncaught_exceptions() > 0) return {};
  MemoryReservation room(bytes, taken > kSmallWorkBytes ? rule.when_large : MemoryClass::kUrgent);
  if (room.refused()) throw std::bad_alloc();
  return room;
}

}  // namespace hullwire
