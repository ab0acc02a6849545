#pragma once

#include <optional>
#include <vector>

#include "hullwire/core/math/vector.h"
#include "hullwire/core/shapes/hull/lattice.h"

namespace hullwire {

// Finds the lowest point, along some direction, that is above a few planes and on the lattice.
class LinearProgram {
 public:
  // Starts again with no planes. The answer is most precise close to `near`.
  void Reset(const LatticePoint& near);
  // The point must clear the plane through `on_plane` with this normal, of any length but 0.
  void RequireAbove(const Vec3d& normal, const LatticePoint& on_plane);
  // Nothing if there is no such point, or if rounding keeps it from being found.
  std::optional<LatticePoint> Lowest(const Vec3d& up) const;

 private:
  // Dot(normal, point - near) >= offset, in lattice units.
  struct HalfSpace {
    Vec3d normal;
    double offset;
  };

  LatticePoint near_{0, 0, 0};
  std::vector<HalfSpace> half_spaces_;
};

}  // namespace hullwire
