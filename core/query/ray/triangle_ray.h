// Watertight crossings of triangles, after Woop, Benthin and Wald (2013). Corners are sheared so
// that the ray becomes an axis. Each rounds the same way in all of its triangles, and the tests
// that follow are exact, so no ray slips between neighbours.
#pragma once

#include <optional>

#include "hullwire/core/math/product_difference.h"
#include "hullwire/core/math/select.h"
#include "hullwire/core/query/ray/ray.h"
#include "hullwire/core/shapes/surface/surface.h"

namespace hullwire {

class ShearedRay {
 public:
  struct Crossing {
    // It may lie beyond either end of the ray.
    double fraction;
    // Towards the side from which the corners run counter-clockwise.
    bool from_behind;
  };

  // The ray has some length. A crossing within `touching` of its origin is at the fraction 0.
  ShearedRay(const Ray& ray, double touching);

  // Edges and corners count, and all triangles that share one give the same fraction for it. A
  // triangle that is seen edge-on is not crossed.
  std::optional<Crossing> Through(const Triangle& triangle) const {
    const auto sheared = [&](int corner) {
      return RotateBack(shear_, Cast<double>(triangle.corners[corner]) - origin_);
    };
    const auto area = [](const Vec3d& p, const Vec3d& q) {
      return ProductDifference(p.x, q.y, p.y, q.x);
    };
    const Vec3d a = sheared(0), b = sheared(1), c = sheared(2);
    const double of_a = area(b, c), of_b = area(c, a), of_c = area(a, b);
    const double least = Min(Min(of_a, of_b), of_c), most = Max(Max(of_a, of_b), of_c);
    if ((least < 0) == (most > 0)) return std::nullopt;
    return Crossing{FractionAt({a, Abs(of_a)}, {b, Abs(of_b)}, {c, Abs(of_c)}),
                    (most > 0) == (way_ > 0)};
  }

 private:
  struct WeighedCorner {
    Vec3d position;
    double weight;
  };

  double FractionAt(WeighedCorner a, WeighedCorner b, WeighedCorner c) const;

  Vec3d origin_;
  // Its rows. The last is the axis along which the ray goes farthest, by `way_`.
  Matrix3<double> shear_{};
  double way_;
  double touching_;
};

}  // namespace hullwire
