#include "hullwire/core/query/sweep/filtered_sweep.h"

#include <optional>

#include "hullwire/core/math/tolerances.h"
#include "hullwire/core/query/sweep/moment_rows.h"
#include "hullwire/core/query/sweep/part_walk.h"
#include "hullwire/core/query/sweep/sliding_tolerances.h"
#include "hullwire/core/query/sweep/under_terrain.h"
#include "hullwire/core/query/sweep/way_out.h"
#include "hullwire/core/shapes/solid_bounds.h"

namespace hullwire {
namespace {

constexpr Vec3d kNoLift{0, 0, 0};

struct Hit {
  Impact impact;
  KeptPair parts;
  // Of B, in the sweep that found it.
  Vec3d lift;
};

void KeepEarlier(std::optional<Hit>& kept, const Hit& hit) {
  if (!kept || hit.impact.fraction < kept->impact.fraction) kept = hit;
}

void Write(const PairQuestion& question, const PairMotion& motion, const Hit& hit) {
  const MovingPair pair = hit.parts.In(motion);
  const Impact& impact = hit.impact;
  if (hit.lift == kNoLift) {
    WriteContact(question, pair, impact, Max(question.margin, impact.distance));
    return;
  }
  // As they really stand, two parts may have passed each other, or be quicker to part sideways.
  const PairMotion lifted_motion = motion.WithBMoved(hit.lift);
  const MovingPair lifted{pair.a, pair.b, lifted_motion};
  const Vec3d lift =
      lifted.At(impact.fraction).b_in_a.translation - pair.At(impact.fraction).b_in_a.translation;
  WriteContact(question, lifted, impact,
               Min(impact.distance - Dot(lift, impact.normal), question.margin));
}

class FilteredSweep {
 public:
  FilteredSweep(const PairQuestion& question, const PairMotion& motion, double margin,
                double tolerance, SweepFilter filter, const Burial& leaving,
                const ConvexSweeper& convex, const RestingContacts& rests)
      : question_(question),
        motion_(motion),
        margin_(margin),
        tolerance_(tolerance),
        new_parts_only_(filter == SweepFilter::kNewParts),
        leaving_(leaving),
        convex_(convex),
        rests_(rests) {}

  std::optional<Hit> Find() {
    const std::optional<Window> near = motion_.Near(margin_, {0, 1});
    if (!near) return std::nullopt;
    goal_ = {margin_, *near};
    for (const Rest& rest : rests_.all()) {
      if (!new_parts_only_ && !goal_.reached) TryFromStart(rest);
    }
    Walk(goal_, [&](const MovingPair& pair, const Window& during) { Visit(pair, during); });
    const bool takes_slope =
        slope_ &&
        (!first_ || (first_is_surface_ && slope_->impact.fraction < first_->impact.fraction));
    return takes_slope ? slope_ : first_;
  }

 private:
  void Walk(const WalkGoal& goal, PartVisitor visit) const {
    WalkParts(question_.a, question_.b, motion_, goal, visit, question_.allowance,
              question_.workspace.work);
  }

  std::optional<Hit> Sweep(const MovingPair& pair, const Vec3d& lift, double level,
                           const Window& window) const {
    const PairMotion lifted = motion_.WithBMoved(lift);
    const std::optional<Impact> impact =
        convex_.FirstImpact({pair.a, pair.b, lifted}, level, window, question_.workspace);
    return impact ? std::optional(Hit{*impact, KeptPair(pair), lift}) : std::nullopt;
  }

  std::optional<Separation> Measure(const MovingPair& pair, double fraction, double limit) const {
    return Separate({pair.a.convex, pair.b.convex, pair.At(fraction).b_in_a}, limit,
                    question_.workspace);
  }

  // When two parts that hit at the start come closer than they were. Once their cores meet, the
  // distance no longer tells: that of a point from a triangle is the same on both sides.
  std::optional<Hit> Deepening(const MovingPair& pair, const Vec3d& normal, double distance,
                               double by) const {
    if (distance + pair.radii() > 2 * tolerance_)
      return Sweep(pair, kNoLift, distance - by, {0, 1});
    return Sweep(pair, normal * (by - distance), 0, {0, 1});
  }

  // What is moved into from the start is hit then, and not a tolerance later.
  void TryFromStart(const Rest& rest) {
    const MovingPair pair = rest.parts.In(motion_);
    const std::optional<Hit> whole = Deepening(pair, rest.normal, rest.distance, tolerance_);
    if (!whole) return;
    const std::optional<Hit> half = Deepening(pair, rest.normal, rest.distance, tolerance_ / 2);
    if (!half || half->impact.fraction > kSteadyApproach * whole->impact.fraction) return;
    if (rest.distance <= margin_) {
      const Transform to_part =
          pair.a.in_body != nullptr ? Inverse(*pair.a.in_body) : kIdentityTransform;
      Keep({{0, rest.distance, Rotate(to_part.rotation, rest.normal), Apply(to_part, rest.point)},
            rest.parts,
            kNoLift},
           false);
    } else if (const std::optional<Hit> touch = Sweep(pair, kNoLift, margin_, {0, 1})) {
      Keep(*touch, false);
    }
  }

  // Whether two parts that touch then are closing along the normal of `rest`.
  bool IsDescending(const Rest& rest, const MovingPair& pair, double fraction) const {
    Vec3d point{0, 0, 0};
    if (!motion_.is_straight()) {
      const std::optional<Separation> touch = Measure(pair, fraction, margin_ + tolerance_);
      if (!touch) return true;
      point = pair.a.in_body != nullptr ? Apply(*pair.a.in_body, touch->point) : touch->point;
    }
    return Dot(rest.normal, motion_.At(fraction).VelocityAt(point)) < -tolerance_;
  }

  // Whether the pair is still on the surface of `rest`, and has not left it to land again.
  bool IsStillOn(const Rest& rest, double fraction) {
    if (fraction == 0 || rest.lift <= 3 * tolerance_) return true;
    const auto holds = [&](const MovingPair& pair) {
      if (Continues(rest, pair, tolerance_) == Continuation::kNone) return false;
      // Parts with no thickness cross without any depth.
      const double level = margin_ > 2 * tolerance_ ? margin_ - tolerance_ : -tolerance_;
      const std::optional<Separation> found = Measure(pair, fraction, margin_);
      return found && found->distance <= level;
    };
    if (holds(carrier_.value_or(rest.parts).In(motion_))) return true;
    WalkGoal goal{margin_, {fraction, fraction}};
    Walk(goal, [&](const MovingPair& pair, const Window& /*during*/) {
      if (!holds(pair)) return;
      carrier_ = KeptPair(pair);
      goal.reached = true;
    });
    return goal.reached;
  }

  void Visit(const MovingPair& pair, const Window& during) {
    std::optional<Hit> hit = Sweep(pair, kNoLift, margin_, during);
    if (!hit) return;
    const double touch = hit->impact.fraction;
    if (leaving_.any()) {
      const std::optional<Separation> met = Measure(pair, touch, margin_ + tolerance_);
      const Vec3d& normal = hit->impact.normal;
      if (met &&
          leaving_.IsWayOut(pair, touch > 0 && normal != Vec3d{} ? normal : met->normal, touch))
        return;
    }
    const auto put_off = [&](const std::optional<Hit>& later) {
      if (later && later->impact.fraction > hit->impact.fraction) hit = later;
      return later.has_value();
    };
    const std::optional<Separation> start =
        rests_.all().empty() ? std::nullopt : Measure(pair, 0, margin_);
    if (start && new_parts_only_) return;

    bool is_surface = false, rises = true;
    std::optional<Hit> through = hit;
    for (const Rest& rest : rests_.all()) {
      const Continuation continuation = Continues(rest, pair, tolerance_);
      if (continuation == Continuation::kNone) continue;
      // The underside of a sunk mesh first touches the floor as it comes out.
      const bool skims = margin_ <= 2 * tolerance_ && continuation == Continuation::kLevel &&
                         !IsDescending(rest, pair, touch);
      if (!skims && !IsStillOn(rest, touch)) continue;
      if (!put_off(Sweep(pair, rest.normal * rest.lift, margin_, {0, goal_.window.end}))) return;
      is_surface = true;
      rises &= continuation == Continuation::kRising;
      if (new_parts_only_ && through) {
        through = Sweep(pair, rest.normal * rest.lift_to_middle, margin_, {0, 1});
      }
    }
    // A part of a sunk surface has a ghost normal, or lies over the corner that goes deeper, so the
    // lift decides. Only in a turn is the distance of parts that are apart more exact.
    const bool is_decided =
        start && is_surface && hit->impact.fraction > 0 &&
        (motion_.is_straight() || start->distance + pair.radii() <= 2 * tolerance_);
    if (start && !is_decided) {
      const Vec3d normal = pair.a.in_body != nullptr
                               ? Rotate(pair.a.in_body->rotation, start->normal)
                               : start->normal;
      if (!put_off(Deepening(pair, normal, start->distance, tolerance_))) return;
    }
    if (!new_parts_only_ || !is_surface) {
      Keep(*hit, false);
      return;
    }
    // A floor that is pressed a little deeper must not hide a wall.
    if (rises) KeepEarlier(slope_, *hit);
    if (put_off(through)) Keep(*hit, true);
  }

  void Keep(const Hit& hit, bool is_surface) {
    if (first_ && hit.impact.fraction >= first_->impact.fraction) return;
    first_ = hit;
    first_is_surface_ = is_surface;
    goal_.window.end = Min(goal_.window.end, hit.impact.fraction);
    goal_.reached = question_.detail == Detail::kFlags || hit.impact.fraction <= goal_.window.start;
  }

  const PairQuestion& question_;
  const PairMotion& motion_;
  const double margin_;
  // A body that gets no deeper than this has not moved into a surface.
  const double tolerance_;
  const bool new_parts_only_;
  // The surface of what a body starts in lets it out.
  const Burial leaving_;
  const ConvexSweeper& convex_;
  const RestingContacts& rests_;

  WalkGoal goal_{};
  std::optional<Hit> first_;
  bool first_is_surface_ = false;
  // Among new parts, a rise of the surface that is slid along. It yields to any wall.
  std::optional<Hit> slope_;
  // The parts that last showed the pair to be on its surface.
  std::optional<KeptPair> carrier_;
};

}  // namespace

bool FilteredSweeper::FirstHit(const PairQuestion& question, const PairMotion& motion,
                               double margin, SweepFilter filter) {
  const Shape &a = question.a, &b = question.b;
  const double tolerance = kFlush * motion.scale() + motion.Arrival(margin);
  const bool approaching = filter == SweepFilter::kApproaching;
  const bool has_terrain = HasTerrain(a) || HasTerrain(b);
  parts::PartWorkspace workspace{question.workspace, question.allowance, *point_};
  const Burial burial =
      approaching || has_terrain ? BurialAtStart(a, b, motion, tolerance, workspace) : Burial{};
  question.out.KeepLeastDistant();
  if (approaching && burial.sinks && WriteIfHitting(question, motion, {0, 0}, parts_)) {
    return true;
  }

  const Burial leaving = approaching ? burial : Burial{};
  rests_.Find(a, b, motion, margin, tolerance, leaving, workspace);
  const std::optional<Hit> hit =
      FilteredSweep(question, motion, margin, tolerance, filter, leaving, convex_, rests_).Find();
  if (hit && question.detail == Detail::kFlags) return true;
  if (has_terrain && !burial.any() && rests_.all().empty()) {
    const std::optional<Window> passage =
        FirstPassageUnderTerrain(a, b, motion, {0, hit ? hit->impact.fraction : 1},
                                 question.allowance, question.workspace.work);
    if (passage && WriteIfHitting(question, motion, *passage, parts_)) return true;
  }
  if (hit) Write(question, motion, *hit);
  return hit.has_value();
}

}  // namespace hullwire
