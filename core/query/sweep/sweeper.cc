#include "hullwire/core/query/sweep/sweeper.h"

#include <optional>

#include "hullwire/core/query/sweep/convex_sweeper.h"
#include "hullwire/core/query/sweep/moment_rows.h"
#include "hullwire/core/query/sweep/part_walk.h"
#include "hullwire/core/query/sweep/safe_step.h"

namespace hullwire {
namespace {

constexpr Window kWholeMotion{0, 1};
// An equally close moment counts as another only if it lies this share of the parts' sizes earlier.
constexpr double kDistinctMoments = 1e-3;

// Whether something can hit it without coming near any of its convex parts.
bool HasHollowInside(const Shape& shape) {
  return !shape.is_convex() && (shape.kind() != ShapeKind::kMesh || shape.summary().solid);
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

  // Returns a fraction that no hit comes before, if there is one. `reports_gap` lets a search that
  // gave up report the gap that remains, and not the margin.
  std::optional<double> FirstHit(const PairQuestion& question, const PairMotion& motion,
                                 const Window& window, bool reports_gap) {
    // A wider margin than this changes nothing, and is not always finite.
    const double margin = question.margin > motion.scale()
                              ? Min(question.margin, motion.SurelyReached({0, 0}))
                              : question.margin;
    const std::optional<Window> near = motion.Near(margin, window);
    if (!near) return std::nullopt;
    const bool has_rows = question.detail != Detail::kFlags;
    const auto max_distance = [&](const Impact& impact) {
      return reports_gap ? Max(question.margin, impact.distance) : question.margin;
    };

    if (question.a.is_convex() && question.b.is_convex()) {
      const MovingPair pair{MovingPart::Whole(question.a), MovingPart::Whole(question.b), motion};
      const std::optional<Impact> impact =
          convex_.FirstImpact(pair, margin, *near, question.workspace);
      if (!impact) return std::nullopt;
      if (has_rows) WriteContact(question, pair, *impact, max_distance(*impact));
      return impact->fraction;
    }

    if (near->start == 0 && (HasHollowInside(question.a) || HasHollowInside(question.b)) &&
        WriteIfHitting(question, motion, 0, parts_)) {
      return 0;
    }
    const std::optional<Found<Impact>> first =
        FirstImpact(question, motion, margin, *near, !has_rows);
    if (!first) return std::nullopt;
    if (!has_rows) return near->start;
    WriteContactsOfParts(question, first->parts.In(motion), first->moment,
                         max_distance(first->moment), parts_);
    return first->moment.fraction;
  }

  bool ClosestApproach(const PairQuestion& question, const PairMotion& motion) {
    // The flag is that of a first hit, so that it depends on neither the detail nor the question.
    PairQuestion flag = question, touch = question;
    flag.detail = Detail::kFlags;
    touch.margin = 0;
    Window window = kWholeMotion;
    if (question.margin > 0 || question.detail == Detail::kFlags) {
      const std::optional<double> start = FirstHit(flag, motion, window, false);
      if (!start || question.detail == Detail::kFlags) return start.has_value();
      window.start = *start;
    }
    question.out.KeepLeastDistant();
    if (FirstHit(touch, motion, window, false)) return true;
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

  size_t capacity_bytes() const { return sizeof(*this) + convex_.capacity_bytes(); }

 private:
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
};

Sweeper::Sweeper(PartCollider& parts) : state_(std::make_unique<State>(parts)) {}
Sweeper::~Sweeper() = default;

bool Sweeper::FirstHit(const PairQuestion& question, const PoseChange& a, const PoseChange& b) {
  return state_->FirstHit(question, {question.a, a, question.b, b}, kWholeMotion, true).has_value();
}

bool Sweeper::ClosestApproach(const PairQuestion& question, const PoseChange& a,
                              const PoseChange& b) {
  return state_->ClosestApproach(question, {question.a, a, question.b, b});
}

size_t Sweeper::capacity_bytes() const { return state_->capacity_bytes(); }

}  // namespace hullwire
