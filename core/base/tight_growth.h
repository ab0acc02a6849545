#pragma once

#include <algorithm>
#include <cstddef>

#include "hullwire/core/base/column.h"

namespace hullwire {

// As Column::resize, but it grows by an eighth and not twofold, for memory that is accounted for.
template <class T>
void ResizeTightly(Column<T>& column, size_t size) {
  const size_t capacity = column.capacity_bytes() / sizeof(T);
  if (size > capacity) [[unlikely]] {
    Column<T> grown;
    grown.resize(std::max(size, capacity + capacity / 8 + 8));
    std::copy(column.begin(), column.end(), grown.begin());
    column = std::move(grown);
  }
  column.resize(size);
}

template <class T>
void PushTightly(Column<T>& column, const T& value) {
  const size_t index = column.size();
  ResizeTightly(column, index + 1);
  column[index] = value;
}

// Grows a column to at least `size` with copies of `fill`.
template <class T>
void FillTo(Column<T>& column, size_t size, const T& fill) {
  const size_t before = column.size();
  if (size <= before) return;
  ResizeTightly(column, size);
  std::fill(column.begin() + before, column.end(), fill);
}

}  // namespace hullwire
