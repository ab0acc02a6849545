#include "hullwire/core/scene/queries/slide/deflection.h"

#include <algorithm>
#include <optional>
#include <span>

#include "hullwire/core/math/tolerances.h"
#include "hullwire/core/query/sweep/sliding_tolerances.h"

namespace hullwire::slide {

bool Deflection::Add(const Vec3d& normal, bool is_ground) {
  if (count_ == kMaxPlanes) return false;
  planes_[count_++] = {normal, is_ground};
  return true;
}

Vec3d Deflection::AlongPlane(const Plane& plane, const Vec3d& wish) const {
  const Vec3d& normal = plane.normal;
  const double cosine = rules_.Height(normal);
  if (plane.is_ground) return wish - rules_.up * (Dot(normal, wish) / cosine);
  Vec3d way = wish;
  const Vec3d away = rules_.Level(normal);
  if (cosine > 0 && LengthSquared(away) > 0) {
    // Pushing against a steep slope neither climbs it nor slows a fall.
    const double push = Dot(away, wish) + cosine * Max(rules_.Height(wish), 0);
    way = wish - away * (Min(push, 0) / LengthSquared(away));
  }
  return way - normal * Min(Dot(normal, way), 0);
}

Vec3d Deflection::AlongCrease(const Plane& one, const Plane& other, const Vec3d& wish) const {
  // Across their difference, which keeps its precision as the two turn parallel.
  const double side = Dot(one.normal, other.normal) < 0 ? -1 : 1;
  const Vec3d crease = Cross(one.normal, other.normal - one.normal * side);
  if (LengthSquared(crease) <= kTurnRounding * kTurnRounding) return {0, 0, 0};
  if (one.is_ground || other.is_ground) {
    const Vec3d level = rules_.Level(crease);
    return crease * (Dot(level, wish) / LengthSquared(level));
  }
  const Vec3d way = crease * (Dot(crease, wish) / LengthSquared(crease));
  const double rise = rules_.Height(way), most = Max(rules_.Height(wish), 0);
  return rise > most + kLevelSine * Length(way) ? way * (most / rise) : way;
}

bool Deflection::IsOpen(const Vec3d& way) const {
  const double rounding = kTurnRounding / 2 * Length(way);
  return std::ranges::all_of(std::span(planes_, count_), [&](const Plane& plane) {
    return Dot(plane.normal, way) >= -rounding;
  });
}

Vec3d Deflection::Turn(const Vec3d& wish) const {
  if (IsOpen(wish)) return wish;
  std::optional<Vec3d> best;
  const auto offer = [&](Vec3d way, const Vec3d& normal) {
    // What is left of a wish that runs nearly straight into a plane is mostly rounding.
    way = way - normal * Dot(normal, way);
    if (LengthSquared(way) <= kTurnRounding * kTurnRounding * LengthSquared(wish)) way = {0, 0, 0};
    if (IsOpen(way) && (!best || LengthSquared(way - wish) < LengthSquared(*best - wish)))
      best = way;
  };
  for (const Plane& plane : std::span(planes_, count_)) {
    if (Dot(plane.normal, wish) < 0) offer(AlongPlane(plane, wish), plane.normal);
  }
  if (best) return *best;
  for (size_t second = 1; second < count_; ++second) {
    for (const Plane& first : std::span(planes_, second)) {
      offer(AlongCrease(first, planes_[second], wish), first.normal);
    }
  }
  return best.value_or(Vec3d{0, 0, 0});
}

}  // namespace hullwire::slide
