#pragma once

#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

#include "hullwire/core/base/tight_growth.h"

namespace hullwire {

inline constexpr uint32_t kNoId = ~0U;

// Values with small ids, which are used again once released.
template <class T>
class Pool {
 public:
  size_t size() const { return values_.size() - free_.size(); }
  // Above every id.
  size_t id_count() const { return values_.size(); }
  T& operator[](uint32_t id) { return values_[id]; }
  const T& operator[](uint32_t id) const { return values_[id]; }
  size_t capacity_bytes() const { return values_.capacity() * sizeof(T) + free_.capacity_bytes(); }

  uint32_t Add(T value) {
    if (!free_.empty()) {
      const uint32_t id = free_[free_.size() - 1];
      free_.resize(free_.size() - 1);
      values_[id] = std::move(value);
      return id;
    }
    if (values_.size() == values_.capacity()) values_.reserve(values_.size() / 8 * 9 + 16);
    values_.push_back(std::move(value));
    return static_cast<uint32_t>(values_.size() - 1);
  }
  void Release(uint32_t id) {
    values_[id] = T{};
    PushTightly(free_, id);
  }

 private:
  std::vector<T> values_;
  Column<uint32_t> free_;
};

}  // namespace hullwire
