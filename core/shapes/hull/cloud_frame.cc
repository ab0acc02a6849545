#include "hullwire/core/shapes/hull/cloud_frame.h"

#include <cstdint>

#include "hullwire/core/math/tolerances.h"

namespace hullwire {
namespace {

// The longest of measure(point), the first on a tie.
template <class Measure>
Vec3d Longest(std::span<const Vec3d> points, Measure measure) {
  Vec3d longest{0, 0, 0};
  double squared = 0;
  for (const Vec3d& point : points) {
    const Vec3d candidate = measure(point);
    if (LengthSquared(candidate) > squared) {
      longest = candidate;
      squared = LengthSquared(candidate);
    }
  }
  return longest;
}

// At least half as long as the cloud's diameter, and usually the diameter itself.
struct Chord {
  Vec3d start;
  Vec3d along;
};

Chord LongChord(std::span<const Vec3d> points) {
  const Vec3d start = points[0] + Longest(points, [&](const Vec3d& p) { return p - points[0]; });
  return {start, Longest(points, [&](const Vec3d& p) { return p - start; })};
}

// A unit vector square to `unit`, and to `other` too if that spans a plane with it.
Vec3d SquareToBoth(const Vec3d& unit, const Vec3d& other) {
  const Vec3d rough = Cross(unit, other);
  const Vec3d square = rough - unit * Dot(unit, rough);
  return LengthSquared(square) > 0 ? Normalized(square) : AnyPerpendicular(unit);
}

// Bell-shaped, so that even among a million coplanar points the few highest are well apart.
int64_t Joggle(uint64_t key) {
  const uint64_t bits = Scramble(key);
  constexpr uint64_t kThird = (1 << 21) - 1;
  const auto sum = static_cast<double>((bits & kThird) + (bits >> 21 & kThird) + (bits >> 43));
  return static_cast<int64_t>((sum / (1.5 * kThird) - 1) * (kJoggle * kLatticeUnit));
}

}  // namespace

CloudFrame::CloudFrame(std::span<const Vec3d> points) {
  const Chord chord = LongChord(points);
  if (LengthSquared(chord.along) > 0) {
    const Vec3d x = Normalized(chord.along);
    const Vec3d aside = Longest(
        points, [&](const Vec3d& p) { return p - chord.start - x * Dot(x, p - chord.start); });
    const Vec3d z = SquareToBoth(x, aside);
    axes_ = {x, Cross(z, x), z};
  }
  Measure(points);
}

CloudFrame::CloudFrame(std::span<const Vec3d> points, const Vec3d& normal) {
  const Vec3d y = SquareToBoth(normal, LongChord(points).along);
  axes_ = {Cross(y, normal), y, normal};
  Measure(points);
}

void CloudFrame::Measure(std::span<const Vec3d> points) {
  centre_ = points[0];
  Vec3d low{0, 0, 0}, high{0, 0, 0};
  for (const Vec3d& point : points) {
    low = Min(low, ToFrame(point));
    high = Max(high, ToFrame(point));
  }
  centre_ = FromFrame((low + high) / 2);
  half_extents_ = (high - low) / 2;
}

LatticePoint CloudFrame::ToLattice(const Vec3d& local) const {
  const Vec3d in_frame = ToFrame(local);
  LatticePoint point{0, 0, 0};
  for (int index = 0; index < 3; ++index) {
    // A flat cloud's thickness is rounding noise, which the centre's own rounding can exceed.
    if (std::abs(in_frame[index]) < 2 * half_extents_[index]) {
      point[index] = static_cast<int64_t>(in_frame[index] / half_extents_[index] * kLatticeUnit);
    }
  }
  return point;
}

Vec3d CloudFrame::FromLattice(const LatticePoint& point) const {
  return FromFrame(Stretched(Cast<double>(point), step()));
}

Vec3d CloudFrame::NormalFromLattice(const Vec3d& normal) const {
  const Vec3d& half = half_extents_;
  return Normalized(Rotate(axes_, Stretched(normal, {1 / half.x, 1 / half.y, 1 / half.z})));
}

std::vector<LatticePoint> CloudFrame::Joggled(std::span<const Vec3d> points) const {
  std::vector<LatticePoint> joggled;
  joggled.reserve(points.size());
  for (const Vec3d& point : points) {
    const uint64_t key = 3 * joggled.size();
    joggled.push_back(ToLattice(point) +
                      LatticePoint{Joggle(key), Joggle(key + 1), Joggle(key + 2)});
  }
  return joggled;
}

}  // namespace hullwire
