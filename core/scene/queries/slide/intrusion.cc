#include "hullwire/core/scene/queries/slide/intrusion.h"

#include <algorithm>
#include <cmath>
#include <optional>
#include <tuple>

#include "hullwire/core/query/sweep/sliding_tolerances.h"
#include "hullwire/core/scene/queries/slide/clearance.h"

namespace hullwire::slide {
namespace {

// Obstacles on further surfaces are never come closer to.
constexpr size_t kMaxIntrusions = 16;

// Whether the mover's middle is still outside the plane, so that lifting it passes through nothing.
bool IsShallow(const Setting& setting, const GapPlane& plane, const Vec3d& position) {
  const Mover& mover = setting.mover;
  const Vec3d size = mover.bounds.max - mover.bounds.min;
  const double thickness = Min(Min(Min(size.x, size.y), size.z),
                               mover.Extent(plane.normal) + mover.Extent(-plane.normal));
  return -plane.At(position) <= thickness / 2 + kSkinSlack * setting.skin;
}

// A corner that is sunk beside a seam is quicker to part from either triangle sideways. The plane
// of the surface that is nearest to the mover's middle then stands in.
GapPlane WithoutGhost(Clearance& clearance, const Setting& setting, const Obstacle& obstacle,
                      const Gap& gap, const Vec3d& position) {
  const Vec3d& normal = gap.plane.normal;
  if (setting.mover.convex->radius > 0 || gap.plane.At(position) > kSkinSlack * setting.skin)
    return gap.plane;
  const std::optional<Vec3d> open =
      clearance.NormalAt(gap.point + normal * (kProbeSkins * setting.skin));
  if (open && LengthSquared(*open - normal) <= kSeamSine * kSeamSine) return gap.plane;

  const Vec3d middle = position + setting.mover.Middle();
  GapPlane best = gap.plane;
  std::optional<std::tuple<double, ObstacleName>> nearest;
  clearance.ForEachNear(position, setting.skin, [&](const Obstacle& other, const Gap& /*gap*/) {
    const GapPlane seen = other.Measure(setting.Probe(), middle, setting.workspace.convex).plane;
    const GapPlane plane = obstacle.PlaneAlong(seen.normal, setting.mover);
    const bool is_flush = Abs(plane.offset - other.PlaneAlong(seen.normal, setting.mover).offset) <=
                          kSkinSlack * setting.skin;
    const std::tuple rank{seen.At(middle), other.name};
    if (!is_flush || !IsShallow(setting, plane, position) || (nearest && rank >= *nearest)) return;
    nearest = rank;
    best = plane;
  });
  // It takes two parts in that plane to make a seam.
  bool is_seam = false;
  clearance.ForEachNear(position, setting.skin, [&](const Obstacle& other, const Gap& /*gap*/) {
    const double offset = other.PlaneAlong(best.normal, setting.mover).offset;
    is_seam |=
        other.name != obstacle.name && Abs(offset - best.offset) <= kSkinSlack * setting.skin;
  });
  return is_seam ? best : gap.plane;
}

}  // namespace

void FindIntrusions(Clearance& clearance, const Setting& setting, const Vec3d& position,
                    Column<Intrusion>& found) {
  // The least gap, less what rounding may have taken from it.
  const double skin = setting.skin, slack = kSkinSlack * skin, least = skin - slack * 9 / 8;
  const auto is_explained = [&](const Obstacle& obstacle) {
    return std::ranges::any_of(found, [&](const Intrusion& known) {
      const Vec3d lifted = position + known.lift;
      return known.name == obstacle.name ||
             (known.is_shallow &&
              obstacle.Measure(setting.mover, lifted, setting.workspace.convex).plane.At(lifted) >=
                  least);
    });
  };
  found.clear();
  while (found.size() < kMaxIntrusions) {
    std::optional<Stop> deepest;
    clearance.ForEachNear(position, least, [&](const Obstacle& obstacle, const Gap& gap) {
      if (deepest && std::tuple(gap.plane.At(position), obstacle.name) >=
                         std::tuple(deepest->gap.plane.At(position), deepest->obstacle.name)) {
        return;
      }
      if (!obstacle.is_way_out && !is_explained(obstacle)) deepest = {0, gap, obstacle};
    });
    if (!deepest) return;
    const GapPlane plane =
        WithoutGhost(clearance, setting, deepest->obstacle, deepest->gap, position);
    // The levels are fixed, two slacks apart, so that no run of moves can creep into a wall.
    const double lift = skin - plane.At(position);
    const double depth = (2 * std::ceil((least - plane.At(position)) / (2 * slack)) + 1) * slack;
    found.push_back({deepest->obstacle.name, plane.normal, plane.normal * lift,
                     skin - (depth - lift), IsShallow(setting, plane, position)});
  }
}

}  // namespace hullwire::slide
