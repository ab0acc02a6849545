#pragma once

#include <span>

#include "clients/cli/picture/flat.h"
#include "clients/cli/picture/subject.h"

namespace hullwire::cli {

// A parallel projection into a frame.
struct Camera {
  Frame frame{};
  Vec3d right{}, up{}, towards{};
  Vec3d target{};
  // Pixels to a unit of length.
  double scale = 1;

  Dot2 operator()(const Vec3d& point) const;
  Outline operator()(std::span<const Vec3d> points) const;
};

// Each shows the smaller shape and the contact whole, and the larger too if it is not much larger.

// From above and aside, so that neither the contact nor a large face is seen edge on.
Camera Overview(const Subject& subject, const Frame& frame);
// With the deciding axis upwards.
Camera SideView(const Subject& subject, const Camera& overview, const Frame& frame);
// Down the normal, and close on the contact.
Camera ContactView(const Subject& subject, const Camera& side, const Frame& frame);

}  // namespace hullwire::cli
