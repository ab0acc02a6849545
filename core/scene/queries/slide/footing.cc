#include "hullwire/core/scene/queries/slide/footing.h"

#include <cmath>
#include <numbers>
#include <tuple>

#include "hullwire/core/math/tolerances.h"
#include "hullwire/core/math/trigonometry.h"
#include "hullwire/core/query/sweep/sliding_tolerances.h"

namespace hullwire::slide {
namespace {

// Whether the normal is the surface's own, so that there is no need to probe.
bool IsPlain(const Rules& rules, const Obstacle& obstacle, const Vec3d& normal) {
  const Vec3d face = obstacle.FaceNormal();
  return LengthSquared(rules.Level(normal)) <= kLevelSine * kLevelSine ||
         LengthSquared(Cross(face, normal)) < kLevelSine * kLevelSine * LengthSquared(face);
}

}  // namespace

Rules Rules::Of(const Slides& slides) {
  const Vec3d size = Abs(slides.up);
  const double cosine = SineAndCosine(slides.max_slope_degrees * (std::numbers::pi / 180)).cosine;
  return {Normalized(slides.up / Max(Max(size.x, size.y), size.z)),
          Max(cosine - kSlopeRounding, kUprightCosine), slides.step_height, slides.skin};
}

std::optional<Vec3d> Footing::TopAt(const Obstacle& obstacle, const Gap& gap) const {
  const Vec3d& normal = gap.plane.normal;
  if (rules.Height(normal) < kUprightCosine) return std::nullopt;
  const std::optional<Vec3d> top =
      IsPlain(rules, obstacle, normal)
          ? normal
          : clearance.NormalAt(gap.point + rules.up * (kProbeSkins * rules.skin));
  return top && rules.IsGentle(*top) ? top : std::nullopt;
}

bool Footing::IsSlope(const Obstacle& obstacle, const Gap& gap) const {
  const Vec3d& normal = gap.plane.normal;
  if (IsPlain(rules, obstacle, normal)) return true;
  // Seen from a direction that is too steep, only a gentle face is nearer than the edge.
  const double cosine = rules.least_cosine / 2;
  const Vec3d out =
      rules.up * cosine + Normalized(rules.Level(normal)) * std::sqrt(1 - cosine * cosine);
  const std::optional<Vec3d> front =
      clearance.NormalAt(gap.point + out * (kProbeSkins * rules.skin));
  return front && rules.IsGentle(*front);
}

bool Footing::Carries(const Gap& gap, const Vec3d& position) const {
  return rules.IsGentle(gap.plane.normal) ||
         rules.Height(gap.point) <= SoleHeight(position) + rules.step_height + rules.skin;
}

std::optional<Ground> Footing::GroundAt(const Vec3d& position) const {
  std::optional<Ground> ground;
  // Ties go by the normal, since the order of the obstacles is not fixed.
  std::tuple<double, double, double, double> nearest;
  clearance.ForEachNear(position, 2 * rules.skin, [&](const Obstacle& obstacle, const Gap& gap) {
    if (!Carries(gap, position)) return;
    const std::optional<Vec3d> top = TopAt(obstacle, gap);
    if (!top) return;
    const Vec3d normal = rules.IsGentle(gap.plane.normal) ? gap.plane.normal : *top;
    const std::tuple rank{gap.plane.At(position), normal.x, normal.y, normal.z};
    const double height = rules.Height(gap.point);
    if (!ground || rank < nearest) {
      nearest = rank;
      ground = {normal, ground ? ground->height : height};
    }
    ground->height = Min(ground->height, height);
  });
  return ground;
}

}  // namespace hullwire::slide
