// Tells ground from walls. A contact's normal is not enough: a round end meets a stair's edge with
// any normal, so the surface round the contact's point is probed.
#pragma once

#include <cstdint>
#include <optional>

#include "hullwire/core/scene/queries/queries.h"
#include "hullwire/core/scene/queries/slide/clearance.h"

namespace hullwire::slide {

// What all moves of a query share.
struct Rules {
  // `slides` has been checked.
  static Rules Of(const Slides& slides);

  double Height(const Vec3d& vector) const { return Dot(vector, up); }
  Vec3d Level(const Vec3d& vector) const { return vector - up * Height(vector); }
  bool IsGentle(const Vec3d& normal) const { return Height(normal) >= least_cosine; }

  // Unit.
  Vec3d up;
  // Of the steepest ground.
  double least_cosine;
  double step_height;
  double skin;
};

struct Ground {
  // Of the nearest.
  Vec3d normal;
  // Of the lowest point that carries the mover.
  double height;
};

// It borrows everything.
struct Footing {
  // The normal of the ground at a contact, if there is ground on top of its point.
  std::optional<Vec3d> TopAt(const Obstacle& obstacle, const Gap& gap) const;
  // For a contact with a top: whether gentle ground also leads up to it. If not, it is a ledge.
  bool IsSlope(const Obstacle& obstacle, const Gap& gap) const;
  // For a contact with a top: whether it carries the mover, which does not slip off.
  bool Carries(const Gap& gap, const Vec3d& position) const;
  // Within two skins.
  std::optional<Ground> GroundAt(const Vec3d& position) const;

  // Of the mover's lowest point, less its skin.
  double SoleHeight(const Vec3d& position) const { return rules.Height(position) - sole_depth; }

  const Rules& rules;
  Clearance& clearance;
  double sole_depth;
};

}  // namespace hullwire::slide
