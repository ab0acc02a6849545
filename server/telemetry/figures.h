// What the daemon counts. Any thread may add to a figure, and that takes no lock or allocation.
#pragma once

#include <algorithm>
#include <array>
#include <atomic>
#include <chrono>
#include <cstddef>
#include <cstdint>

namespace hullwire::server {

class Counter {
 public:
  void Add(uint64_t amount = 1) { value_.fetch_add(amount, std::memory_order_relaxed); }
  uint64_t value() const { return value_.load(std::memory_order_relaxed); }

 private:
  std::atomic<uint64_t> value_ = 0;
};

// Of durations.
class Histogram {
 public:
  // Each bucket's largest duration. One more bucket takes the rest.
  static constexpr auto kBoundsInMicroseconds =
      std::to_array<int64_t>({10, 25, 50, 100, 250, 500, 1'000, 2'500, 5'000, 10'000, 25'000,
                              50'000, 100'000, 250'000, 1'000'000, 5'000'000, 30'000'000});

  void Add(std::chrono::nanoseconds duration) {
    const auto bound =
        std::ranges::lower_bound(kBoundsInMicroseconds, (duration.count() + 999) / 1000);
    buckets_[bound - kBoundsInMicroseconds.begin()].Add();
    nanoseconds_.Add(duration.count());
  }

  // Without those of the buckets before it.
  uint64_t count(size_t bucket) const { return buckets_[bucket].value(); }
  double seconds() const { return static_cast<double>(nanoseconds_.value()) / 1e9; }

 private:
  Counter nanoseconds_;
  std::array<Counter, kBoundsInMicroseconds.size() + 1> buckets_;
};

}  // namespace hullwire::server
