#include "hullwire/core/query/ray/triangle_ray.h"

#include <tuple>
#include <utility>

namespace hullwire {

ShearedRay::ShearedRay(const Ray& ray, double touching) : origin_(ray.origin), touching_(touching) {
  const Vec3d size = Abs(ray.displacement);
  const int of_two = size.y > size.x ? 1 : 0;
  const int z = size.z > size[of_two] ? 2 : of_two, x = (z + 1) % 3, y = (z + 2) % 3;
  way_ = ray.displacement[z];
  // Without a division, a ray that is aimed at a corner in round numbers meets it exactly.
  shear_.x[x] = shear_.y[y] = way_;
  shear_.x[z] = -ray.displacement[x];
  shear_.y[z] = -ray.displacement[y];
  shear_.z[z] = 1;
}

double ShearedRay::FractionAt(WeighedCorner a, WeighedCorner b, WeighedCorner c) const {
  // Corners with no weight go last, and the others in an order that no triangle chooses.
  const auto put_in_order = [](WeighedCorner& first, WeighedCorner& second) {
    const auto key = [](const WeighedCorner& corner) {
      return std::tuple(corner.weight == 0, corner.position.z, corner.position.x,
                        corner.position.y);
    };
    if (key(second) < key(first)) std::swap(first, second);
  };
  put_in_order(a, b);
  put_in_order(b, c);
  put_in_order(a, b);
  if (c.weight == 0 && b.weight > 0) {
    // On an edge, the areas would depend on the third corner.
    a.weight = Abs(b.position.x) + Abs(b.position.y);
    b.weight = Abs(a.position.x) + Abs(a.position.y);
  }
  const double start = a.position.z;
  const double depth =
      start + ((b.position.z - start) * b.weight + (c.position.z - start) * c.weight) /
                  (a.weight + b.weight + c.weight);
  return Abs(depth) <= touching_ ? 0 : depth / way_;
}

}  // namespace hullwire
