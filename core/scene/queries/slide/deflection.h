#pragma once

#include <cstddef>

#include "hullwire/core/scene/queries/slide/footing.h"

namespace hullwire::slide {

// The planes that the mover touches at one place, and the way that they leave it.
class Deflection {
 public:
  explicit Deflection(const Rules& rules) : rules_(rules) {}

  void Clear() { count_ = 0; }
  // Ground lifts a way and keeps its level part. Anything else turns it, and never upwards. Returns
  // false if there is no room for another plane.
  bool Add(const Vec3d& normal, bool is_ground);

  // What is left of `wish`: along one plane, or else the crease of two, or else nothing.
  Vec3d Turn(const Vec3d& wish) const;

 private:
  struct Plane {
    Vec3d normal;
    bool is_ground;
  };
  static constexpr size_t kMaxPlanes = 12;

  Vec3d AlongPlane(const Plane& plane, const Vec3d& wish) const;
  Vec3d AlongCrease(const Plane& one, const Plane& other, const Vec3d& wish) const;
  bool IsOpen(const Vec3d& way) const;

  const Rules& rules_;
  Plane planes_[kMaxPlanes];
  size_t count_ = 0;
};

}  // namespace hullwire::slide
