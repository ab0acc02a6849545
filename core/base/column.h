#pragma once

#include <algorithm>
#include <cstddef>
#include <memory>
#include <new>
#include <span>
#include <type_traits>
#include <utility>

namespace hullwire {

// A growable array of plain values that starts on a cache line. Unlike std::vector it leaves new
// elements unwritten, and it keeps its memory when it shrinks, so a warm one never allocates.
template <class T>
class Column {
  static_assert(std::is_trivially_copyable_v<T>);

 public:
  using value_type = T;
  using const_iterator = const T*;

  Column() = default;
  Column(Column&& other) noexcept { *this = std::move(other); }
  Column& operator=(Column&& other) noexcept {
    values_ = std::move(other.values_);
    size_ = std::exchange(other.size_, 0);
    capacity_ = std::exchange(other.capacity_, 0);
    return *this;
  }

  size_t size() const { return size_; }
  bool empty() const { return size_ == 0; }
  size_t capacity_bytes() const { return capacity_ * sizeof(T); }
  T* data() { return values_.get(); }
  const T* data() const { return values_.get(); }
  T* begin() { return data(); }
  T* end() { return data() + size_; }
  const T* begin() const { return data(); }
  const T* end() const { return data() + size_; }
  T& operator[](size_t index) { return data()[index]; }
  const T& operator[](size_t index) const { return data()[index]; }

  void clear() { size_ = 0; }
  void resize(size_t size) {
    if (size > capacity_) Grow(size);
    size_ = size;
  }
  void push_back(T value) { *Extend(1) = value; }

  // Adds `count` unwritten elements and returns the first.
  T* Extend(size_t count) {
    resize(size_ + count);
    return end() - count;
  }
  void Append(std::span<const T> values) {
    std::copy(values.begin(), values.end(), Extend(values.size()));
  }

  friend bool operator==(const Column& a, const Column& b) {
    return std::equal(a.begin(), a.end(), b.begin(), b.end());
  }

 private:
  static constexpr std::align_val_t kAlignment{64};
  struct Free {
    void operator()(T* values) const { ::operator delete(values, kAlignment); }
  };

  [[gnu::noinline]] void Grow(size_t needed) {
    const size_t capacity = std::max(needed, 2 * capacity_);
    std::unique_ptr<T, Free> grown(
        static_cast<T*>(::operator new(capacity * sizeof(T), kAlignment)));
    std::copy(begin(), end(), grown.get());
    values_ = std::move(grown);
    capacity_ = capacity;
  }

  std::unique_ptr<T, Free> values_;
  size_t size_ = 0;
  size_t capacity_ = 0;
};

}  // namespace hullwire
