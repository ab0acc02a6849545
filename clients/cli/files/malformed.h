#pragma once

#include <string>
#include <string_view>

#include "absl/status/status.h"
#include "absl/strings/str_cat.h"

namespace hullwire::cli {

// What is wrong with a file. ReadMeshFile puts the path in front.
template <class... Parts>
absl::Status Malformed(const Parts&... cause) {
  return absl::InvalidArgumentError(absl::StrCat(cause...));
}

inline absl::Status Within(const std::string& place, const absl::Status& status) {
  return {status.code(), absl::StrCat(place, ": ", status.message())};
}

// A word of a file, which may be of any length.
inline std::string Quoted(std::string_view word) {
  constexpr size_t kLongest = 60;
  return '"' + std::string(word.substr(0, kLongest)) + (word.size() > kLongest ? "...\"" : "\"");
}

}  // namespace hullwire::cli
