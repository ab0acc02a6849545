#pragma once

#include <cstdint>
#include <initializer_list>

#include "absl/status/status.h"
#include "absl/strings/str_cat.h"

namespace hullwire::client::internal {

struct ColumnLength {
  const char* name;
  int64_t length;
  int64_t expected;
};

// Views index columns without checks, so a response whose lengths disagree never reaches them.
inline absl::Status CheckLengths(const char* message, std::initializer_list<ColumnLength> columns) {
  for (const ColumnLength& column : columns) {
    if (column.length == column.expected) continue;
    return absl::InternalError(absl::StrCat("the response's ", message, ".", column.name, " has ",
                                            column.length, " values, not ", column.expected));
  }
  return absl::OkStatus();
}

}  // namespace hullwire::client::internal
