// Seeded input for property tests. HULLWIRE_TEST_SEED picks another sequence, and
// HULLWIRE_TEST_EFFORT multiplies the number of cases.
#pragma once

#include <cstddef>
#include <cstdint>
#include <random>
#include <vector>

#include "hullwire/core/math/transform.h"

namespace hullwire::testing {

size_t Cases(size_t usual);

// About a unit `axis`.
Quat Turn(const Vec3d& axis, double angle);

// `inner`, then `outer`, with the rotation rounded to floats.
Pose Compose(const Pose& outer, const Pose& inner);

class Random {
 public:
  // Tests with different salts get different sequences.
  explicit Random(uint64_t salt);

  double Uniform(double low, double high);
  // Evenly spread over the orders of magnitude.
  double Scale(double low, double high);
  size_t Below(size_t count);
  bool Coin() { return Below(2) == 0; }
  Vec3d InCube(double half);
  Vec3d Direction();
  Quat Rotation();
  // One of the 24 that map axes to axes.
  Quat QuarterTurns();
  Pose PoseWithin(double half) { return {InCube(half), Rotation()}; }

  template <class T>
  const T& Pick(const std::vector<T>& values) {
    return values[Below(values.size())];
  }

 private:
  std::mt19937_64 engine_;
};

}  // namespace hullwire::testing
