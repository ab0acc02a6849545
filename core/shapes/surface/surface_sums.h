#pragma once

#include <cmath>

#include "hullwire/core/math/select.h"
#include "hullwire/core/shapes/shape.h"
#include "hullwire/core/shapes/surface/triangle_tree.h"

namespace hullwire {

// Adds up a surface's summary, triangle by triangle.
class SurfaceSums {
 public:
  // Measuring from the middle keeps the terms small, wherever the origin is.
  explicit SurfaceSums(const Bounds& bounds)
      : bounds_(bounds), middle_((Cast<double>(bounds.min) + Cast<double>(bounds.max)) / 2) {}

  void Add(const Triangle& triangle, bool bounds_volume) {
    Vec3d corner_sum{0, 0, 0};
    for (const Vec3& corner : triangle.corners) {
      reach_squared_ = Max(reach_squared_, LengthSquared(Cast<double>(corner)));
      corner_sum = corner_sum + (Cast<double>(corner) - middle_);
    }
    const Vec3d normal = AreaNormal(triangle);
    const double area = Length(normal);
    doubled_area_ += area;
    area_moment_ = area_moment_ + corner_sum * area;
    if (!bounds_volume) return;
    const double volume = Dot(Cast<double>(triangle.corners[0]) - middle_, normal);
    sixfold_volume_ += volume;
    volume_moment_ = volume_moment_ + corner_sum * volume;
  }

  double area() const { return doubled_area_ / 2; }

  // Less the counts, and whether it is solid.
  ShapeSummary summary() const {
    ShapeSummary result{};
    result.bounds_min = Cast<double>(bounds_.min);
    result.bounds_max = Cast<double>(bounds_.max);
    result.volume = Max(sixfold_volume_, 0) / 6;
    result.reach = std::sqrt(reach_squared_);
    result.centroid = middle_;
    if (doubled_area_ > 0) result.centroid = middle_ + area_moment_ / (3 * doubled_area_);
    if (sixfold_volume_ > 0) {
      // A volume that is only rounding, or that of a mere sheet, has its centre anywhere.
      const Vec3d centre = middle_ + volume_moment_ / (4 * sixfold_volume_);
      if (Min(Max(centre, result.bounds_min), result.bounds_max) == centre)
        result.centroid = centre;
    }
    return result;
  }

 private:
  Bounds bounds_;
  Vec3d middle_;
  double reach_squared_ = 0;
  double doubled_area_ = 0;
  double sixfold_volume_ = 0;
  Vec3d area_moment_{0, 0, 0};
  Vec3d volume_moment_{0, 0, 0};
};

}  // namespace hullwire
