#include "hullwire/core/scene/queries/slide/terrain_rim.h"

#include "hullwire/core/query/sweep/under_terrain.h"
#include "hullwire/core/shapes/surface/height_surface.h"

namespace hullwire::slide {

std::optional<Stop> StopAtRim(const Setting& setting, const Terrain& terrain, const Vec3d& from,
                              const Vec3d& way, const Window& part) {
  const auto& [field, place, leaf, child] = terrain.leaf;
  const Vec3d middle = setting.mover.Middle();
  const Vec3d start = Apply(Inverse(place), from + middle), by = RotateBack(place.rotation, way);
  const int up = static_cast<const HeightSurface*>(field->surface())->grid().up;
  Vec3d outward = -by;
  outward[up] = 0;
  if (LengthSquared(outward) == 0) return std::nullopt;
  parts::PartWorkspace& workspace = setting.workspace;
  const PairMotion motion(*field, {}, workspace.point, {{start}, {start + by}});
  const std::optional<Window> passage = FirstPassageUnderTerrain(
      *field, workspace.point, motion, part, workspace.allowance, workspace.convex.work);
  if (!passage) return std::nullopt;

  // The rim is slid along. The side of a hole is met head on.
  const Vec3d entry = start + by * passage->start;
  const ShapeSummary& summary = field->summary();
  for (const int axis : {0, 3 - up}) {
    const double rim = by[axis] > 0 ? summary.bounds_min[axis] : summary.bounds_max[axis];
    if (by[axis] != 0 && Abs(entry[axis] - rim) <= terrain.leaf.flush()) {
      outward = kIdentityTransform.rotation[axis] * -by[axis];
    }
  }
  const Vec3d normal = Rotate(place.rotation, Normalized(outward)), point = Apply(place, entry);
  const GapPlane plane{normal, Dot(normal, point - middle)};
  const Obstacle side{{point, point},
                      plane,
                      true,
                      false,
                      {terrain.body, child.value_or(0), leaf, ~0U},
                      nullptr,
                      {point, point, point},
                      point};
  return Stop{Max(passage->start + setting.skin / Dot(normal, way), 0), {plane, point}, side};
}

}  // namespace hullwire::slide
