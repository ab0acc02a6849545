#include "tests/unit/core/oracles/random_geometry.h"

#include <cmath>
#include <cstdlib>
#include <numbers>

namespace hullwire::testing {
namespace {

uint64_t Setting(const char* variable) {
  const char* text = std::getenv(variable);
  return text != nullptr ? std::strtoull(text, nullptr, 10) : 1;
}

}  // namespace

size_t Cases(size_t usual) { return usual * Setting("HULLWIRE_TEST_EFFORT"); }

Quat Turn(const Vec3d& axis, double angle) {
  const Vec3d v = axis * std::sin(angle / 2);
  return Cast<float>(Quaternion<double>{v.x, v.y, v.z, std::cos(angle / 2)});
}

Pose Compose(const Pose& outer, const Pose& inner) {
  return {Apply(ToTransform(outer), inner.position),
          Cast<float>(Cast<double>(outer.rotation) * Cast<double>(inner.rotation))};
}

Random::Random(uint64_t salt) : engine_(Setting("HULLWIRE_TEST_SEED") * 1'000'003 + salt) {}

double Random::Uniform(double low, double high) {
  return low + (high - low) * static_cast<double>(engine_() >> 11) * 0x1p-53;
}

double Random::Scale(double low, double high) {
  return std::exp(Uniform(std::log(low), std::log(high)));
}

size_t Random::Below(size_t count) { return engine_() % count; }

Vec3d Random::InCube(double half) {
  return {Uniform(-half, half), Uniform(-half, half), Uniform(-half, half)};
}

Vec3d Random::Direction() {
  for (;;) {
    const Vec3d v = InCube(1);
    if (LengthSquared(v) <= 1 && LengthSquared(v) > 0.01) return Normalized(v);
  }
}

Quat Random::Rotation() {
  for (;;) {
    const Vec3d v = InCube(1);
    const double w = Uniform(-1, 1), length = std::sqrt(LengthSquared(v) + w * w);
    if (length > 1 || length < 0.1) continue;
    return Cast<float>(Quaternion<double>{v.x / length, v.y / length, v.z / length, w / length});
  }
}

Quat Random::QuarterTurns() {
  // Whole numbers, so the rotation is exact however it is normalised.
  Quat turn{0, 0, 0, 1};
  const Quat quarters[] = {{1, 0, 0, 1}, {0, 1, 0, 1}, {0, 0, 1, 1}, {0, 0, 0, 1}};
  for (int i = 0; i < 5; ++i) turn = turn * quarters[Below(4)];
  return turn;
}

}  // namespace hullwire::testing
