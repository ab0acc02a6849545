#include "server/memory/system_memory.h"

#include <fcntl.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <fstream>
#include <string>
#include <vector>

#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_split.h"

namespace hullwire::server {
namespace {

// An idle daemon takes nearly half of it.
constexpr size_t kLeastBudget = size_t{64} << 20;

size_t PageBytes() { return static_cast<size_t>(sysconf(_SC_PAGESIZE)); }

}  // namespace

std::optional<size_t> CgroupMemoryLimit(const std::filesystem::path& root) {
  std::optional<size_t> tightest;
  const auto consider = [&](const std::filesystem::path& group) {
    // No limit is written as "max" in version 2, and as nearly 2^63 in version 1.
    for (const char* file : {"memory.max", "memory.high", "memory.limit_in_bytes"}) {
      size_t limit = 0;
      std::ifstream(group / file) >> limit;
      if (limit > 0 && limit < tightest.value_or(size_t{1} << 62)) tightest = limit;
    }
  };

  // See CgroupCoreQuota.
  std::ifstream memberships(root / "proc/self/cgroup");
  for (std::string line; std::getline(memberships, line);) {
    const std::vector<std::string> fields = absl::StrSplit(line, absl::MaxSplits(':', 2));
    if (fields.size() != 3) continue;
    const std::string& controllers = fields[1];
    if (!controllers.empty() && !absl::StrContains("," + controllers + ",", ",memory,")) continue;

    std::filesystem::path group = root / "sys/fs/cgroup" / (controllers.empty() ? "" : "memory");
    consider(group);
    for (const auto& level : std::filesystem::path(fields[2]).relative_path()) {
      group /= level;
      consider(group);
    }
  }
  return tightest;
}

absl::StatusOr<size_t> ChooseMemoryBudget(size_t setting) {
  if (setting >= kLeastBudget) return setting;
  if (setting != 0) {
    return absl::InvalidArgumentError(absl::StrCat("--memory-budget-bytes is ", setting,
                                                   "; it must be 0, or at least ", kLeastBudget));
  }
  const size_t machine = static_cast<size_t>(sysconf(_SC_PHYS_PAGES)) * PageBytes();
  const size_t of_cgroup = CgroupMemoryLimit("/").value_or(machine) / 10 * 9;
  return std::max(kLeastBudget, std::min(of_cgroup, machine / 4 * 3));
}

ResidentGauge::ResidentGauge() : file_(open("/proc/self/statm", O_RDONLY | O_CLOEXEC)) {}

ResidentGauge::~ResidentGauge() {
  if (file_ >= 0) close(file_);
}

// It is the second number, in pages.
size_t ResidentGauge::Read() const {
  std::array<char, 64> text{};
  const char* const end =
      text.data() + std::max<ssize_t>(pread(file_, text.data(), text.size(), 0), 0);
  const char* const space = std::find(text.cbegin(), end, ' ');
  size_t pages = 0;
  if (space != end) std::from_chars(space + 1, end, pages);
  return pages * PageBytes();
}

}  // namespace hullwire::server
