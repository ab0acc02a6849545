#pragma once

#include <atomic>
#include <cstddef>

#include "hullwire/core/base/memory_gate.h"

namespace hullwire::testing {

// While it lives, it grants so many requests for memory and then refuses one. Allocations come to
// it only where operator new is replaced, which a sanitized unit test's is not.
class StarvingGate final : MemoryGate {
 public:
  explicit StarvingGate(size_t granted) : granted_(granted) { InstallMemoryGate(this); }
  ~StarvingGate() { InstallMemoryGate(nullptr); }
  StarvingGate(const StarvingGate&) = delete;
  StarvingGate& operator=(const StarvingGate&) = delete;

  bool has_refused() const { return asked_ > granted_; }

 private:
  bool Reserve(size_t /*bytes*/, MemoryClass /*kind*/) override { return asked_++ != granted_; }
  void Release(size_t /*bytes*/) override {}
  bool IsScarce() const override { return false; }
  const char* refusal() const override { return "starved"; }

  size_t granted_;
  std::atomic<size_t> asked_ = 0;
};

}  // namespace hullwire::testing
