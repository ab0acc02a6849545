#pragma once

#include <random>
#include <string>

#include "absl/strings/str_cat.h"

namespace hullwire::cli {

// A scene that a killed command leaves behind expires after this long.
inline constexpr double kAbandonedSeconds = 60;

// "demo-1f3a09c2": no user's, and no other run's.
inline std::string UniqueName(const std::string& prefix) {
  return absl::StrCat(prefix, "-", absl::Hex(std::random_device()(), absl::kZeroPad8));
}

}  // namespace hullwire::cli
