#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "absl/strings/string_view.h"
#include "hullwire/core/base/column.h"
#include "server/wire/polite_copy.h"

namespace hullwire::server {

// Lends a request's packed columns as spans: in place where they happen to be aligned, else from
// one copy in memory that it keeps warm.
class ColumnReader {
 public:
  // Ends the life of the spans that it has lent.
  void Reset() { used_ = 0; }

  template <class T>
  std::span<const T> Read(absl::string_view packed) {
    if (packed.empty()) return {};
    const void* values = packed.data();
    if (reinterpret_cast<uintptr_t>(values) % alignof(T) != 0) {
      if (used_ == copies_.size()) copies_.emplace_back();
      Column<std::byte>& copy = copies_[used_++];
      copy.clear();
      PoliteCopy(copy.Extend(packed.size()), values, packed.size());
      values = copy.data();
    }
    return {static_cast<const T*>(values), packed.size() / sizeof(T)};
  }

  size_t capacity_bytes() const {
    size_t bytes = 0;
    for (const Column<std::byte>& copy : copies_) bytes += copy.capacity_bytes();
    return bytes;
  }

 private:
  std::vector<Column<std::byte>> copies_;
  size_t used_ = 0;
};

}  // namespace hullwire::server
