#pragma once

#include <cstddef>
#include <filesystem>
#include <optional>

namespace hullwire::server {

// The cores that this process may run on, or its cgroup's CPU quota if that is less. At least 1.
size_t AvailableCores();

// The tightest CPU quota, rounded up to whole cores, of this process's cgroup (version 1 or 2) and
// its ancestors. `root` is the directory that holds proc/ and sys/.
std::optional<size_t> CgroupCoreQuota(const std::filesystem::path& root);

}  // namespace hullwire::server
