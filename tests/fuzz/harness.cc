#include "tests/fuzz/harness.h"

#include <cstdint>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <functional>
#include <iostream>
#include <new>
#include <span>
#include <string_view>

#include "hullwire/core/base/memory_gate.h"
#include "tests/fuzz/zoo.h"

namespace hullwire::fuzz {

void Require(bool holds, absl::string_view what, std::source_location where) {
  if (holds) return;
  std::cerr << where.file_name() << ':' << where.line() << ": " << what << '\n';
  std::abort();
}

Collider& ScalarCollider() {
  static Collider collider({InstructionSet::kScalar, nullptr, kQueryLimits});
  return collider;
}

Collider& WidestCollider() {
  static Collider collider({WidestInstructionSet(), nullptr, kQueryLimits});
  return collider;
}

size_t GrantsFor(absl::string_view input) {
  const size_t hash = std::hash<std::string_view>()({input.data(), input.size()});
  return (hash >> 8) % (size_t{2} << hash % 8);
}

bool Agree(const Status& a, const Status& b) {
  if (a.ok() || b.ok()) return a.ok() == b.ok();
  Require(a.error().code != ErrorCode::kInternal, a.error().message);
  return a.error().code == b.error().code && a.error().message == b.error().message;
}

}  // namespace hullwire::fuzz

// NOLINTBEGIN(readability-identifier-naming,readability-non-const-parameter)
extern "C" int LLVMFuzzerInitialize(int* argc, char*** argv) {
  // Cooked now, and not under some input's gate.
  hullwire::fuzz::ZooShape("a");
  constexpr std::string_view kFlag = "--seeds=";
  for (const std::string_view argument : std::span(*argv, *argc)) {
    if (!argument.starts_with(kFlag)) continue;
    const std::filesystem::path folder = argument.substr(kFlag.size());
    std::filesystem::create_directories(folder);
    size_t index = 0;
    for (const std::string& seed : hullwire::fuzz::Seeds()) {
      std::ofstream(folder / ("seed-" + std::to_string(index++)), std::ios::binary) << seed;
    }
  }
  return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  hullwire::fuzz::Fuzz({reinterpret_cast<const char*>(data), size});
  return 0;
}
// NOLINTEND(readability-identifier-naming,readability-non-const-parameter)

// As the daemon's, so that a gate can refuse them. The sanitizer still watches malloc.
void* operator new(size_t size) {
  const hullwire::MemoryReservation room = hullwire::AdmitAllocation(size);
  return std::malloc(size);
}

void* operator new(size_t size, std::align_val_t alignment) {
  const hullwire::MemoryReservation room = hullwire::AdmitAllocation(size);
  void* memory = nullptr;
  return posix_memalign(&memory, static_cast<size_t>(alignment), size) == 0 ? memory : nullptr;
}

void* operator new(size_t size, const std::nothrow_t& /*tag*/) noexcept {
  return std::malloc(size);
}

void operator delete(void* memory) noexcept { std::free(memory); }
void operator delete(void* memory, size_t /*size*/) noexcept { std::free(memory); }
void operator delete(void* memory, std::align_val_t /*alignment*/) noexcept { std::free(memory); }
void operator delete(void* memory, size_t /*size*/, std::align_val_t /*alignment*/) noexcept {
  std::free(memory);
}
