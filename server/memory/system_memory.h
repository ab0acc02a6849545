// What the system gives this process, and what it has taken.
#pragma once

#include <cstddef>
#include <filesystem>
#include <optional>

#include "absl/status/statusor.h"

namespace hullwire::server {

// The tightest limit of the process's cgroups and their parents, in version 1 or 2. `root` stands
// for "/".
std::optional<size_t> CgroupMemoryLimit(const std::filesystem::path& root);

// The setting, or for 0 the most that is safe. The kernel's memory for sockets and threads counts
// against a cgroup too, and a whole machine has other programs.
absl::StatusOr<size_t> ChooseMemoryBudget(size_t setting);

// Reads the process's resident memory, without allocating. Any thread may call it.
class ResidentGauge {
 public:
  ResidentGauge();
  ~ResidentGauge();
  ResidentGauge(const ResidentGauge&) = delete;
  ResidentGauge& operator=(const ResidentGauge&) = delete;

  // 0 where there is no /proc.
  size_t Read() const;

 private:
  int file_;
};

}  // namespace hullwire::server
