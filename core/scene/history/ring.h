#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

namespace hullwire {

// A queue whose values keep their number, which counts all that were ever pushed.
template <class T>
class Ring {
 public:
  explicit Ring(uint64_t first = 0) : first_(first), end_(first) {}

  uint64_t first() const { return first_; }
  uint64_t end() const { return end_; }
  size_t size() const { return end_ - first_; }
  T& operator[](uint64_t number) { return values_[number & mask_]; }
  const T& operator[](uint64_t number) const { return values_[number & mask_]; }
  T& back() { return (*this)[end_ - 1]; }
  const T& back() const { return (*this)[end_ - 1]; }
  size_t capacity_bytes() const { return values_.size() * sizeof(T); }

  void Push(T value) {
    if (size() == values_.size()) {
      std::vector<T> grown(std::max<size_t>(2 * values_.size(), 2));
      for (uint64_t i = first_; i < end_; ++i) grown[i % grown.size()] = std::move((*this)[i]);
      values_ = std::move(grown);
      mask_ = values_.size() - 1;
    }
    (*this)[end_++] = std::move(value);
  }
  T Pop() { return std::move((*this)[first_++]); }

 private:
  std::vector<T> values_;
  uint64_t mask_ = 0;
  uint64_t first_;
  uint64_t end_;
};

}  // namespace hullwire
