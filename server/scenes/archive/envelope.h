// The frame around an archive's contents, which tells a foreign, newer, truncated or corrupt one
// apart. docs/storage.md specifies it, and no release may change it.
#pragma once

#include <cstddef>
#include <string>

#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"
#include "hullwire/core/base/function_ref.h"

namespace hullwire::server {

// `append_contents` adds to the string that it is given.
std::string Seal(FunctionRef<void(std::string&)> append_contents);

// What can be told from an archive's first bytes, however few or many have come.
absl::Status CheckArchiveStart(absl::string_view start, size_t max_bytes);

// The contents, which borrow `archive`.
absl::StatusOr<absl::string_view> Unseal(absl::string_view archive);

}  // namespace hullwire::server
