#include "server/config/available_cores.h"

#include <sched.h>

#include <algorithm>
#include <cstdint>
#include <fstream>
#include <string>
#include <thread>
#include <vector>

#include "absl/strings/match.h"
#include "absl/strings/str_split.h"

namespace hullwire::server {
namespace {

// No quota is written as "max" or -1.
std::optional<size_t> QuotaOf(const std::filesystem::path& group) {
  int64_t quota = 0;
  int64_t period = 0;
  if (std::ifstream version_2(group / "cpu.max"); version_2) {
    version_2 >> quota >> period;
  } else {
    std::ifstream(group / "cpu.cfs_quota_us") >> quota;
    std::ifstream(group / "cpu.cfs_period_us") >> period;
  }
  if (quota <= 0 || period <= 0) return std::nullopt;
  return (quota - 1) / period + 1;
}

size_t CoresInAffinity() {
  cpu_set_t allowed;
  if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) return CPU_COUNT(&allowed);
  return std::max(1U, std::thread::hardware_concurrency());
}

}  // namespace

size_t AvailableCores() {
  const size_t cores = CoresInAffinity();
  return std::min(cores, CgroupCoreQuota("/").value_or(cores));
}

std::optional<size_t> CgroupCoreQuota(const std::filesystem::path& root) {
  std::optional<size_t> tightest;
  const auto consider = [&](const std::filesystem::path& group) {
    const std::optional<size_t> quota = QuotaOf(group);
    if (quota && (!tightest || *quota < *tightest)) tightest = quota;
  };

  // Lines read "NUMBER:CONTROLLERS:PATH", with no controllers in version 2. A container may see its
  // own group at the mount point and nothing below it, so missing levels are no error.
  std::ifstream memberships(root / "proc/self/cgroup");
  for (std::string line; std::getline(memberships, line);) {
    const std::vector<std::string> fields = absl::StrSplit(line, absl::MaxSplits(':', 2));
    if (fields.size() != 3) continue;
    const std::string& controllers = fields[1];
    if (!controllers.empty() && !absl::StrContains("," + controllers + ",", ",cpu,")) continue;

    std::filesystem::path group = root / "sys/fs/cgroup" / (controllers.empty() ? "" : "cpu");
    consider(group);
    for (const auto& level : std::filesystem::path(fields[2]).relative_path()) {
      group /= level;
      consider(group);
    }
  }
  return tightest;
}

}  // namespace hullwire::server
