#pragma once

#include <cstdint>
#include <random>

namespace hullwire::server {

// Positive, and in all likelihood no other replica's.
inline int64_t RandomTag() {
  std::random_device entropy;
  return std::uniform_int_distribution<int64_t>(1)(entropy);
}

}  // namespace hullwire::server
