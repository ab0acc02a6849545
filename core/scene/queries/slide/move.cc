#include "hullwire/core/scene/queries/slide/move.h"

#include <algorithm>

#include "hullwire/core/query/sweep/sliding_tolerances.h"
#include "hullwire/core/scene/queries/slide/deflection.h"

namespace hullwire::slide {
namespace {

// A move that needs more ends where it has got to.
constexpr int kMaxLegs = 1024;
constexpr uint64_t kWorkPerLeg = 100;

class Move {
 public:
  Move(const Setting& setting, const Rules& rules, const Vec3d& displacement, Clearance& clearance,
       Column<Meeting>& meetings)
      : setting_(setting),
        rules_(rules),
        displacement_(displacement),
        clearance_(clearance),
        meetings_(meetings),
        footing_{rules, clearance, setting.mover.Extent(-rules.up) + rules.skin},
        slack_(kSkinSlack * rules.skin),
        planes_(rules) {}

  MoveEnd Run() {
    for (int leg = 0; leg < kMaxLegs && !setting_.workspace.Spend(kWorkPerLeg); ++leg) {
      if (!MakeLeg()) break;
    }
    // Ground holds a move up only while it is there.
    const double excess = rules_.Height(position_ - displacement_);
    if (was_held_up_ && excess > slack_) {
      const std::optional<Stop> stop = clearance_.Cast(position_, rules_.up * -excess);
      position_ = position_ - rules_.up * (excess * (stop ? stop->share : 1));
      if (stop && stop->share * excess > slack_) Record(*stop);
    }
    return {position_, footing_.GroundAt(position_)};
  }

 private:
  // Returns whether there is more to go.
  bool MakeLeg() {
    const Vec3d wish = displacement_ * left_;
    const Vec3d whole = planes_.Turn(wish);
    if (LengthSquared(whole) == 0) return false;
    // A ramp lifts a move as far as it reaches, and does not throw it over what lies beyond.
    const bool is_lifted = carrier_ && rules_.Height(whole) > Max(rules_.Height(wish), 0) + slack_;
    const double part = is_lifted ? clearance_.ShareAlong(*carrier_, position_, whole) : 1;
    const Vec3d way = whole * part;
    const std::optional<Stop> stop = clearance_.Cast(position_, way);
    const double share = stop ? stop->share : 1;
    if (stop && !has_looked_down_) LookDown();
    if (is_lifted && is_on_slope_) base_ += rules_.Height(way) * share;
    Advance(way * share, part * share);
    if (stop) return Meet(*stop, whole * (1 - part * share));
    planes_.Clear();
    return part < 1;
  }

  void Advance(const Vec3d& by, double share_of_left) {
    position_ = position_ + by;
    left_ *= 1 - share_of_left;
    if (LengthSquared(by) > slack_ * slack_) planes_.Clear();
  }

  // The move is still at its start. Most need not know what they stand on.
  void LookDown() {
    has_looked_down_ = true;
    const std::optional<Ground> ground = footing_.GroundAt(position_);
    started_on_ground_ = ground.has_value();
    if (ground) StandAt(ground->height);
  }

  void StandAt(double height) {
    base_ = height;
    base_over_sole_ = Max(height - footing_.SoleHeight(position_), 0);
  }

  // The highest point that may be climbed.
  double Reach() const {
    return Min(base_, footing_.SoleHeight(position_) + base_over_sole_) + rules_.step_height +
           2 * slack_;
  }

  // `rest` is what the stop cut off the leg. Returns whether there is more to go.
  bool Meet(const Stop& stop, const Vec3d& rest) {
    Record(stop);
    const Gap& gap = stop.gap;
    const Vec3d& normal = gap.plane.normal;
    const bool has_top = footing_.TopAt(stop.obstacle, gap).has_value();
    if (has_top) {
      const bool is_slope = footing_.IsSlope(stop.obstacle, gap);
      const bool is_known = carrier_ && carrier_->name == stop.obstacle.name && !is_on_slope_;
      if (is_slope || is_known || (started_on_ground_ && rules_.Height(gap.point) <= Reach())) {
        carrier_ = stop.obstacle;
        is_on_slope_ = is_slope;
        was_held_up_ = true;
        StandAt(rules_.Height(gap.point));
        return planes_.Add(normal, true);
      }
    }
    if (started_on_ground_ && rules_.step_height > 0 && StepUp(normal, rules_.Level(rest))) {
      return true;
    }
    if (!has_top || !footing_.Carries(gap, position_)) return planes_.Add(normal, false);
    // A ledge that is too high to climb still carries what comes down on it.
    was_held_up_ = true;
    return planes_.Add(normal, true) && planes_.Add(Normalized(rules_.Level(normal)), false);
  }

  // Goes up, on and down again, if that gets past a wall and ends on ground within reach.
  bool StepUp(const Vec3d& wall, Vec3d way) {
    const Vec3d away = rules_.Level(wall);
    const double reach = Reach(), headroom = reach - footing_.SoleHeight(position_);
    if (Dot(away, way) >= -slack_ || headroom <= slack_) return false;
    const std::optional<Stop> ceiling = clearance_.Cast(position_, rules_.up * headroom);
    const double rise = headroom * (ceiling ? ceiling->share : 1);
    const Vec3d top = position_ + rules_.up * rise;
    const auto gain = [&](double share) { return -Dot(away, way) * share; };

    std::optional<Stop> ahead = clearance_.Cast(top, way);
    if (ahead && gain(ahead->share) <= 2 * slack_) {
      // Stairs may run along a wall that the move also pushes against.
      const Vec3d side = rules_.Level(ahead->gap.plane.normal);
      if (LengthSquared(side) == 0) return false;
      way = way - side * (Dot(side, way) / LengthSquared(side));
      if (gain(1) <= 2 * slack_) return false;
      ahead = clearance_.Cast(top, way);
    }
    const double farthest = ahead ? ahead->share : 1;
    if (ahead && gain(farthest) <= 2 * slack_) return false;

    // Going far may end on the next stair, which is out of reach from here.
    const double nearest = 2 * rules_.skin / gain(1);
    return StepDown(top, way, farthest, rise, reach) ||
           (nearest < farthest && StepDown(top, way, nearest, rise, reach));
  }

  bool StepDown(const Vec3d& top, const Vec3d& way, double share, double rise, double reach) {
    const Vec3d over = top + way * share;
    const std::optional<Stop> landing = clearance_.Cast(over, rules_.up * -rise);
    const Vec3d end = over - rules_.up * (rise * (landing ? landing->share : 1));
    if (landing && (rules_.Height(landing->gap.point) > reach ||
                    !footing_.TopAt(landing->obstacle, landing->gap))) {
      return false;
    }
    Advance(end - position_, share);
    planes_.Clear();
    was_held_up_ = true;
    if (landing) {
      Record(*landing);
      StandAt(rules_.Height(landing->gap.point));
    }
    return true;
  }

  void Record(const Stop& stop) {
    const ObstacleName& name = stop.obstacle.name;
    setting_.workspace.convex.work += meetings_.size();
    if (std::ranges::count(meetings_, name, &Meeting::name) > 0) return;
    const GapPlane& plane = stop.gap.plane;
    const double distance = plane.At(position_);
    meetings_.push_back(
        {name, 1 - left_, distance, plane.normal, stop.gap.point + plane.normal * distance});
  }

  const Setting& setting_;
  const Rules& rules_;
  const Vec3d displacement_;
  Clearance& clearance_;
  Column<Meeting>& meetings_;
  const Footing footing_;
  const double slack_;

  Vec3d position_{0, 0, 0};
  // The share of the displacement that is still to go.
  double left_ = 1;
  Deflection planes_;
  bool has_looked_down_ = false;
  bool started_on_ground_ = false;
  bool was_held_up_ = false;
  // The ground that it last met.
  std::optional<Obstacle> carrier_;
  bool is_on_slope_ = false;
  // The height of the ground that it last stood on, from which a step is measured.
  double base_ = 0;
  double base_over_sole_ = 0;
};

}  // namespace

MoveEnd MakeMove(const Setting& setting, const Rules& rules, const Vec3d& displacement,
                 Clearance& clearance, Column<Meeting>& meetings) {
  meetings.clear();
  clearance.Start(setting, displacement, rules.up * rules.step_height);
  return Move(setting, rules, displacement, clearance, meetings).Run();
}

}  // namespace hullwire::slide
