// Rays against hulls, one plane per lane. A ray is inside from the last plane that it enters until
// the first that it leaves.
#pragma once

#include <cstddef>

#include "hullwire/core/kernels/hull_ray.h"
#include "hullwire/core/kernels/stages/support.h"

namespace hullwire::HULLWIRE_ISA {

[[gnu::flatten]] inline void ClipRays(HullRay* rays, size_t count) {
  for (HullRay* ray = rays; ray != rays + count; ++ray) {
    const Vec3s origin = Splat(ray->origin), direction = Splat(ray->direction);
    const float* const planes = ray->hull->planes;
    const size_t stride = ray->hull->face_stride;
    Floats leaves = kInfinity;
    const Lowest last_entered = FindLowest<kFaceRun>(stride, [&](size_t first) {
      const Vec3s normal = LoadColumns(planes, stride, first);
      // Adding zero turns -0 into 0, so a parallel plane is left at once or never. Min passes over
      // the NaN of one that holds the ray.
      const Floats rise = Dot(normal, direction) + 0;
      const Floats way = (Load(planes + 3 * stride + first) - Dot(normal, origin)) / rise;
      const Mask entering = rise < 0;
      leaves = Min(Select(entering, kInfinity, way), leaves);
      return Select(entering, -way, kInfinity);
    });
    const Floats way = Max(-last_entered.value, Floats(0));
    ray->way = First(Select(way > MinAcross(leaves), kInfinity, way));
    ray->face = last_entered.index;
  }
}

}  // namespace hullwire::HULLWIRE_ISA
