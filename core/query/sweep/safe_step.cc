// The gap between two shapes along any unit normal is at most their distance. Let the normal turn
// steadily. The gap between any two points is then at least its tangent line less a parabola, and
// the least of these over all pairs of points is a concave function of time that two support
// queries evaluate. Up to its root, the shapes are apart. Any spin of the normal gives a true
// bound; the one that follows the closest features gives a tight one.
#include "hullwire/core/query/sweep/safe_step.h"

#include <cmath>

#include "hullwire/core/math/tolerances.h"
#include "hullwire/core/query/sweep/part_support.h"

namespace hullwire {
namespace {

constexpr int kMaxRootSteps = 6;
// The root is close enough once the chord to it loses less than this share of the step.
constexpr double kRootSlack = 1e-3;
// No other normal is tried after a step that closes this share of the gap.
constexpr double kGoodStep = 0.7;
constexpr uint64_t kWorkPerBound = 80, kWorkPerRootStep = 40;

// A ball round one core, as it swings about its pivot. None of the lengths changes with time.
struct Swing {
  Swing(const MovingPart& part, const Vec3d& centre_in_a, const Vec3d& pivot, const Vec3d& its_spin)
      : spin(its_spin),
        centre(centre_in_a),
        rate(Length(its_spin)),
        radius(part.CoreRadius()),
        arm(Length(centre - pivot)),
        centre_speed(Length(Cross(spin, centre - pivot))) {}

  double top_speed() const { return centre_speed + rate * radius; }

  Vec3d spin;
  Vec3d centre;
  double rate;
  double radius;
  double arm;
  double centre_speed;
};

Swing SwingOfA(const MovingPair& pair, const Instant& now) {
  return {pair.a, pair.a.Centre(), now.pivot_a, now.spin_a};
}

Swing SwingOfB(const MovingPair& pair, const Instant& now) {
  return {pair.b, Apply(now.b_in_a, pair.b.Centre()), now.pivot_b, now.spin_b};
}

// A point of each core, in A's frame.
struct PointPair {
  Vec3d on_a;
  Vec3d on_b;
};

struct Step {
  double time;
  // The points that would close the gap first.
  PointPair limit;
};

class GapBound {
 public:
  GapBound(const MovingPair& pair, const Instant& now, const Vec3d& normal, double level,
           double horizon)
      : pair_(pair),
        now_(now),
        normal_(normal),
        level_(level + pair.radii()),
        horizon_(horizon),
        a_(SwingOfA(pair, now)),
        b_(SwingOfB(pair, now)),
        nearest_(Extremes(normal, normal)) {}

  double room() const { return Room(nearest_); }

  // `spin` is the normal's. There must be room.
  Step StepWith(const Vec3d& spin, uint64_t& work) const {
    work += kWorkPerBound;
    const Vec3d tilt_a = Cross(spin - a_.spin, normal_), tilt_b = Cross(spin - b_.spin, normal_);
    const double of_pivots =
        Dot(Cross(spin, normal_), now_.pivot_b - now_.pivot_a) + Dot(normal_, now_.velocity);
    const auto slope_of = [&](const PointPair& points) {
      return of_pivots + Dot(tilt_b, points.on_b - now_.pivot_b) -
             Dot(tilt_a, points.on_a - now_.pivot_a);
    };
    const double curvature = Curvature(spin);

    // Each pair of points gives a parabola above the bound, so its root is at or past the bound's.
    Step step{Root(room(), slope_of(nearest_), curvature, horizon_), nearest_};
    for (int round = 1;; ++round) {
      work += kWorkPerRootStep;
      const double time = step.time;
      const PointPair points = Extremes(normal_ + tilt_a * time, normal_ + tilt_b * time);
      const double slope = slope_of(points);
      const double shortfall = (curvature * time / 2 - slope) * time - Room(points);
      if (shortfall <= 0) return {time, points};
      if (shortfall <= kRootSlack * room() || round == kMaxRootSteps) {
        return {time * room() / (room() + shortfall), points};
      }
      step = {Root(Max(Room(points), room()), slope, curvature, time), points};
    }
  }

 private:
  double Room(const PointPair& points) const {
    return Dot(normal_, points.on_b - points.on_a) - level_;
  }

  PointPair Extremes(const Vec3d& along_a, const Vec3d& against_b) const {
    const Transform& b_in_a = now_.b_in_a;
    return {Farthest(pair_.a, along_a),
            Apply(b_in_a, Farthest(pair_.b, -RotateBack(b_in_a.rotation, against_b)))};
  }

  // Of room + slope * time - curvature * time^2 / 2, or `latest` if that is sooner.
  static double Root(double room, double slope, double curvature, double latest) {
    if (room + (slope - curvature * latest / 2) * latest >= 0) return latest;
    const double root = std::sqrt(slope * slope + 2 * curvature * room);
    return Min(slope > 0 ? (slope + root) / curvature : 2 * room / (root - slope), latest);
  }

  // Bounds the second derivative of the gap between any two points. Measured from the pivots it is
  // tight for bodies that turn together, and from the centres for parts far out on their bodies.
  double Curvature(const Vec3d& spin) const {
    const double normal_speed = Length(Cross(spin, normal_));
    const auto most_across_normal = [&](const Vec3d& v, double length) {
      return Min(length, Length(Cross(v, normal_)) + length * normal_speed * horizon_);
    };
    const Vec3d offset = now_.pivot_b - now_.pivot_a;
    const double speed = Length(now_.velocity);
    const double sweep =
        std::sqrt(Max(LengthSquared(Cross(spin, offset)),
                      LengthSquared(Cross(spin, offset + now_.velocity * horizon_))));
    const double centres_speed = speed + a_.centre_speed + b_.centre_speed;
    const double centres_apart = Length(b_.centre - a_.centre) + centres_speed * horizon_;

    double from_pivots = normal_speed * (sweep + 2 * speed);
    double from_centres = normal_speed * (Length(spin) * centres_apart + 2 * centres_speed);
    for (const Swing* swing : {&a_, &b_}) {
      const double slip = Length(spin - swing->spin);
      const double tilt = most_across_normal(spin - swing->spin, slip);
      from_pivots += swing->top_speed() * tilt + (swing->arm + swing->radius) * slip * normal_speed;
      from_centres += swing->radius * (swing->rate * tilt + slip * normal_speed) +
                      swing->centre_speed * most_across_normal(swing->spin, swing->rate);
    }
    return Min(from_pivots, from_centres);
  }

  const MovingPair& pair_;
  const Instant& now_;
  Vec3d normal_;
  // Between the cores.
  double level_;
  double horizon_;
  Swing a_;
  Swing b_;
  PointPair nearest_;
};

// The spin that keeps the normal square to an edge of each, unless they are parallel.
std::optional<Vec3d> SpinOfCrossedEdges(const Instant& now, const Vec3d& normal,
                                        const Vec3d& edge_a, const Vec3d& edge_b) {
  const double crossing = Dot(edge_a, Cross(edge_b, normal));
  if (crossing * crossing <= kParallelSineSquared * LengthSquared(edge_a) * LengthSquared(edge_b)) {
    return std::nullopt;
  }
  const Vec3d normal_velocity = (Cross(edge_b, normal) * Dot(Cross(now.spin_a, normal), edge_a) +
                                 Cross(normal, edge_a) * Dot(Cross(now.spin_b, normal), edge_b)) /
                                crossing;
  return Cross(normal, normal_velocity) + normal * (Dot(normal, now.spin_a + now.spin_b) / 2);
}

}  // namespace

double SpeedBound(const MovingPair& pair, const Instant& now) {
  return Length(now.velocity) + SwingOfA(pair, now).top_speed() + SwingOfB(pair, now).top_speed();
}

double SafeStep(const MovingPair& pair, const Instant& now, const Separation& separation,
                double level, double horizon, uint64_t& work) {
  const Vec3d& normal = separation.normal;
  const GapBound bound(pair, now, normal, level, horizon);
  if (!(bound.room() > 0)) return 0;

  const Vec3d on_a = separation.point - normal * pair.a.convex.radius;
  const Vec3d on_b = on_a + normal * (separation.distance + pair.radii());
  const double closing = Dot(normal, Cross(now.spin_a, on_a - now.pivot_a) -
                                         Cross(now.spin_b, on_b - now.pivot_b) - now.velocity);
  double best = 0;
  const auto suffices = [&](const Step& step) {
    best = Max(step.time, best);
    return best >= horizon || best * closing >= kGoodStep * bound.room();
  };

  // A normal that is fixed in one body suits a face of it, and is stopped by an edge of the other.
  const bool a_first = LengthSquared(now.spin_a) <= LengthSquared(now.spin_b);
  const Vec3d& slower = a_first ? now.spin_a : now.spin_b;
  const Step first = bound.StepWith(slower, work);
  if (suffices(first)) return best;
  const Step second = bound.StepWith(a_first ? now.spin_b : now.spin_a, work);
  if (suffices(second)) return best;
  if (LengthSquared(slower) > 0 && suffices(bound.StepWith({0, 0, 0}, work))) return best;
  const std::optional<Vec3d> spin =
      SpinOfCrossedEdges(now, normal, (a_first ? second : first).limit.on_a - on_a,
                         (a_first ? first : second).limit.on_b - on_b);
  return spin ? Max(bound.StepWith(*spin, work).time, best) : best;
}

}  // namespace hullwire
