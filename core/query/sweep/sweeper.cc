#include "hullwire/core/query/sweep/sweeper.h"

#include <cstdint>
#include <optional>

#include "hullwire/core/query/sweep/convex_sweeper.h"
#include "hullwire/core/query/sweep/filtered_sweep.h"
#include "hullwire/core/query/sweep/moment_rows.h"
#include "hullwire/core/query/sweep/part_walk.h"
#include "hullwire/core/query/sweep/safe_step.h"
#include "hullwire/core/query/sweep/under_terrain.h"
#include "hullwire/core/shapes/compound/compound.h"
#include "hullwire/core/shapes/solid_bounds.h"

namespace hullwire {
namespace {

constexpr Window kWholeMotion{0, 1};
// An equally close moment counts as another only if it lies this share of the parts' sizes earlier.
constexpr double kDistinctMoments = 1e-3;

bool HasSolidMesh(const Shape& shape) {
  return shape.compound() != nullptr ? shape.compound()->has_solid_mesh()
                                     : shape.kind() == ShapeKind::kMesh && shape.summary().solid;
}

// A margin that gives the same first hit, and is never huge.
double FiniteMargin(double margin, const PairMotion& motion) {
  return margin > motion.scale() ? Min(margin, motion.SurelyReached({0, 0})) : margin;
}

// What a search that gave up reports as the distance.
enum class Unsettled : uint8_t { kRemainingGap, kMargin };

double MaxDistance(double margin, const Impact& impact, Unsettled unsettled) {
  return unsettled == Unsettled::kRemainingGap ? Max(margin, impact.distance) : margin;
}

template <class Moment>
struct Found {
  Moment moment;
  KeptPair parts;
};

}  // namespace

class Sweeper::State {
 public:
  explicit State(PartCollider& parts) : parts_(parts) {}

  // If the pair hits, returns a fraction that no hit comes before.
  std::optional<double> FirstHit(const PairQuestion& question, const PairMotion& motion,
                                 const Window& window, Unsettled unsettled) {
    if (!question.a.is_convex() || !question.b.is_convex()) {
      return FirstHitOfParts(question, motion, window, unsettled) ? std::optional(window.start)
                                                                  : std::nullopt;
    }
    const double margin = FiniteMargin(question.margin, motion);
    const std::optional<Window> near = motion.Near(margin, window);
    if (!near) return std::nullopt;
    const MovingPair pair{MovingPart::Whole(question.a), MovingPart::Whole(question.b), motion};
    const std::optional<Impact> impact =
        convex_.FirstImpact(pair, margin, *near, question.workspace);
    if (!impact) return std::nullopt;
    if (question.detail != Detail::kFlags) {
      WriteContact(question, pair, *impact, MaxDistance(question.margin, *impact, unsettled));
    }
    return impact->fraction;
  }

  bool FirstFilteredHit(const PairQuestion& question, const PairMotion& motion,
                        SweepFilter filter) {
    return filtered_.FirstHit(question, motion, FiniteMargin(question.margin, motion), filter);
  }

  bool ClosestApproach(const PairQuestion& question, const PairMotion& motion) {
    // The flag is that of a first hit, so that it depends on neither the detail nor the question.
    PairQuestion flag = question, touch = question;
    flag.detail = Detail::kFlags;
    touch.margin = 0;
    Window window = kWholeMotion;
    if (question.margin > 0 || question.detail == Detail::kFlags) {
      const std::optional<double> start = FirstHit(flag, motion, window, Unsettled::kMargin);
      if (!start || question.detail == Detail::kFlags) return start.has_value();
      window.start = *start;
    }
    question.out.KeepLeastDistant();
    if (FirstHit(touch, motion, window, Unsettled::kMargin)) return true;
    if (question.margin == 0) return false;

    const std::optional<Found<Approach>> closest = Closest(question, motion, window);
    // Only a spent allowance leaves none.
    if (!closest) return false;
    const Approach& approach = closest->moment;
    const MovingPair pair = closest->parts.In(motion);
    const double max_distance = Min(approach.assured.value_or(question.margin), question.margin);
    if (const auto earlier = AsCloseEarlier(question, pair, approach, window.start)) {
      WriteContact(question, earlier->parts.In(motion), {earlier->moment.fraction, 0, {}, {}},
                   max_distance);
    } else {
      WriteContact(question, pair, {approach.fraction, 0, {}, {}}, max_distance);
    }
    return true;
  }

  size_t capacity_bytes() const {
    return sizeof(*this) + convex_.capacity_bytes() + filtered_.capacity_bytes();
  }

 private:
  bool FirstHitOfParts(const PairQuestion& question, const PairMotion& motion, const Window& window,
                       Unsettled unsettled) {
    const Shape &a = question.a, &b = question.b;
    const double margin = FiniteMargin(question.margin, motion);
    const std::optional<Window> near = motion.Near(margin, window);
    // What lies inside something need not come near any triangle, nor stay within a terrain's
    // reach.
    const bool has_terrain = HasTerrain(a) || HasTerrain(b);
    const bool may_start_inside =
        has_terrain || (near && near->start == 0 && (HasSolidMesh(a) || HasSolidMesh(b)));
    if (may_start_inside && WriteIfHitting(question, motion, {0, 0}, parts_)) return true;

    const bool any = question.detail == Detail::kFlags;
    const std::optional<Found<Impact>> first =
        near ? FirstImpact(question, motion, margin, *near, any) : std::nullopt;
    if (first && any) return true;
    if (has_terrain) {
      const std::optional<Window> passage = FirstPassageUnderTerrain(
          a, b, motion, {window.start, first ? first->moment.fraction : window.end},
          question.allowance, question.workspace.work);
      if (passage && WriteIfHitting(question, motion, *passage, parts_)) return true;
    }
    if (!first) return false;
    WriteContactsOfParts(question, first->parts.In(motion), first->moment,
                         MaxDistance(question.margin, first->moment, unsettled), parts_);
    return true;
  }

  // With `any`, it need not be the first.
  std::optional<Found<Impact>> FirstImpact(const PairQuestion& question, const PairMotion& motion,
                                           double margin, const Window& window, bool any) {
    std::optional<Found<Impact>> first;
    WalkGoal goal{margin, window};
    const auto visit = [&](const MovingPair& pair, const Window& during) {
      const std::optional<Impact> impact =
          convex_.FirstImpact(pair, margin, during, question.workspace);
      if (!impact || (first && impact->fraction >= first->moment.fraction)) return;
      first = {*impact, KeptPair(pair)};
      goal.window.end = impact->fraction;
      goal.reached = any || impact->fraction == window.start;
    };
    WalkParts(question.a, question.b, motion, goal, visit, question.allowance,
              question.workspace.work);
    return first;
  }

  // For bodies that never touch.
  std::optional<Found<Approach>> Closest(const PairQuestion& question, const PairMotion& motion,
                                         const Window& window) {
    const double reached = motion.SurelyReached(window);
    WalkGoal goal{reached, motion.Near(reached, window).value_or(window), true};
    std::optional<Found<Approach>> best;
    std::optional<double> assured;
    const auto visit = [&](const MovingPair& pair, const Window& during) {
      const std::optional<Approach> approach =
          convex_.Closest(pair, goal.distance, during, question.workspace);
      if (!approach) return;
      if (approach->assured) assured = Min(*approach->assured, assured.value_or(reached));
      if (approach->distance >= goal.distance) return;
      best = {*approach, KeptPair(pair)};
      goal.distance = approach->distance;
    };
    WalkParts(question.a, question.b, motion, goal, visit, question.allowance,
              question.workspace.work);
    if (best) best->moment.assured = assured;
    return best;
  }

  // A pair that passes in parallel is as close for a long time, of which the start is reported.
  std::optional<Found<Impact>> AsCloseEarlier(const PairQuestion& question, const MovingPair& pair,
                                              const Approach& approach, double start) {
    const double distance = Max(approach.distance, 0);
    const double way =
        kDistinctMoments * (pair.a.CoreRadius() + pair.b.CoreRadius() + pair.radii() + distance);
    const double speed = SpeedBound(pair, pair.At(start));
    if (speed * (approach.fraction - start) <= way) return std::nullopt;
    const double end = approach.fraction - way / speed;
    const std::optional<Window> near = pair.motion.Near(distance, {start, end});
    if (!near) return std::nullopt;
    std::optional<Found<Impact>> first = FirstImpact(question, pair.motion, distance, *near, false);
    return first && first->moment.distance <= distance ? first : std::nullopt;
  }

  PartCollider& parts_;
  ConvexSweeper convex_;
  FilteredSweeper filtered_{parts_, convex_};
};

Sweeper::Sweeper(PartCollider& parts) : state_(std::make_unique<State>(parts)) {}
Sweeper::~Sweeper() = default;

bool Sweeper::FirstHit(const PairQuestion& question, const PoseChange& a, const PoseChange& b) {
  const PairMotion motion(question.a, a, question.b, b);
  return state_->FirstHit(question, motion, kWholeMotion, Unsettled::kRemainingGap).has_value();
}

bool Sweeper::FirstFilteredHit(const PairQuestion& question, const PoseChange& a,
                               const PoseChange& b, SweepFilter filter) {
  return state_->FirstFilteredHit(question, {question.a, a, question.b, b}, filter);
}

bool Sweeper::ClosestApproach(const PairQuestion& question, const PoseChange& a,
                              const PoseChange& b) {
  return state_->ClosestApproach(question, {question.a, a, question.b, b});
}

size_t Sweeper::capacity_bytes() const { return state_->capacity_bytes(); }

}  // namespace hullwire
