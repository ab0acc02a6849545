#pragma once

#include <cstddef>
#include <optional>

#include "hullwire/core/base/column.h"
#include "hullwire/core/base/function_ref.h"
#include "hullwire/core/scene/queries/slide/intrusion.h"
#include "hullwire/core/scene/queries/slide/surroundings.h"

namespace hullwire::slide {

// Says how far the mover can go in a straight line and keep its skin. It keeps its memory between
// moves.
class Clearance {
 public:
  // `setting` lasts until the next call. The move is expected to take this way, and perhaps to rise
  // by `step` on it.
  void Start(const Setting& setting, const Vec3d& way, const Vec3d& step);

  std::optional<Stop> Cast(const Vec3d& from, const Vec3d& way);
  // The share of a way along an obstacle after which the gap has grown by a skin, or 1.
  double ShareAlong(const Obstacle& obstacle, const Vec3d& from, const Vec3d& way);

  // Calls visit(obstacle, gap) for each within `distance`, which is at most two skins. It may call
  // NormalAt.
  void ForEachNear(const Vec3d& position, double distance,
                   FunctionRef<void(const Obstacle&, const Gap&)> visit);
  // Out of the surface that is nearest to a point, which is within a skin of one that the mover is
  // near. None if the point lies on a surface or in a convex body.
  std::optional<Vec3d> NormalAt(const Vec3d& point);

  // Whether the move met more than kMaxObstacles at one place. It then has no answer.
  bool is_crowded() const { return is_crowded_; }
  size_t capacity_bytes() const {
    return surroundings_.capacity_bytes() + intrusions_.capacity_bytes();
  }

 private:
  // Where a way first comes as close to an obstacle as it may.
  struct Crossing {
    double share;
    // Where it is still a skin away.
    double stop_share;
    Gap gap;
  };
  struct Way {
    Vec3d from;
    Vec3d by;
    double start;
    double end;

    Vec3d At(double share) const { return from + by * share; }
  };

  bool CoverAt(const Vec3d& position);
  std::optional<Crossing> Cross(Obstacle& obstacle, const Way& way, double level);
  std::optional<Crossing> CrossUnlessSlidAlong(Obstacle& obstacle, const Way& way);
  std::optional<Stop> CastWithin(Way way);
  Gap Measure(Obstacle& obstacle, const Vec3d& position);

  const Setting* setting_ = nullptr;
  double slack_ = 0;
  // A way is searched in pieces that start at this length.
  double stride_ = 0;
  bool has_cast_ = false;
  bool starts_intruding_ = false;
  bool is_crowded_ = false;
  Surroundings surroundings_;
  Column<Intrusion> intrusions_;
  Vec3d intrusions_at_{};
};

}  // namespace hullwire::slide
