#include "hullwire/core/query/sweep/straight_sweep.h"

#include <limits>

#include "hullwire/core/math/tolerances.h"
#include "hullwire/core/query/sweep/nearest_simplex.h"
#include "hullwire/core/query/sweep/part_support.h"
#include "hullwire/core/query/sweep/portal_cast.h"

namespace hullwire {
namespace {

// Polytopes need a dozen steps and cylinders a few dozen; rounding ends the rest.
constexpr int kMaxSteps = 256;
constexpr int kMaxIdleSteps = 8;
constexpr uint64_t kWorkPerStep = 60;
constexpr double kInfinity = std::numeric_limits<double>::infinity();

// A guess at a direction that separates them. It is not zero.
Vec3d FirstDirection(const MovingPair& pair, const Transform& b_in_a) {
  const Vec3d between = Apply(b_in_a, pair.b.Centre()) - pair.a.Centre();
  Vec3d guess = between;
  if (pair.a.convex.kind == CoreKind::kTriangle) {
    guess = pair.a.TriangleNormal();
  } else if (pair.b.convex.kind == CoreKind::kTriangle) {
    guess = Rotate(b_in_a.rotation, pair.b.TriangleNormal());
  }
  if (!(LengthSquared(guess) >= std::numeric_limits<double>::min())) return {0, 1, 0};
  return Dot(guess, between) < 0 ? -guess : guess;
}

// A search among corners ends by itself. One on a curved surface must be told when it is done.
double CurveTolerance(const MovingPair& pair) {
  const bool curved =
      pair.a.convex.kind == CoreKind::kCylinder || pair.b.convex.kind == CoreKind::kCylinder;
  return curved ? kTouching * (pair.a.convex.reach + pair.b.convex.reach) : 0;
}

}  // namespace

// Every step ends on a plane that still separates the pair, so none can go past the hit.
std::optional<Impact> CastStraight(const MovingPair& pair, double margin, const Window& window,
                                   uint64_t& work) {
  const Instant start = pair.At(window.start);
  const Vec3d& velocity = start.velocity;
  const double scale = pair.motion.scale(), apart = margin + pair.radii();
  const double rounding = kCoplanar * (scale + margin) + pair.motion.blur();
  if (apart == 0 && pair.a.convex.polyhedron != nullptr && pair.b.convex.polyhedron != nullptr) {
    std::optional<Impact> touch;
    if (CastThroughPortal(pair, start, window, rounding, touch, work)) return touch;
  }

  const double curve_tolerance = CurveTolerance(pair);

  Transform b_in_a = start.b_in_a;
  NearestSimplex<Vec3d> simplex;
  Impact impact{window.start, margin, {0, 0, 0}, std::nullopt};
  Vec3d nearest = FirstDirection(pair, b_in_a);
  double distance = Length(nearest), least = kInfinity;
  for (int step = 0, idle_steps = 0; step < kMaxSteps && idle_steps <= kMaxIdleSteps; ++step) {
    work += kWorkPerStep;
    const DifferencePoint lowest = LowestOfDifference(pair, b_in_a, nearest);
    const Vec3d normal = nearest * (1 / distance);
    const double height = Dot(normal, lowest.position), gap = height - apart;
    const bool is_new = simplex.empty() || height < distance - rounding;
    if (is_new) simplex.Add(lowest.position, lowest.on_a);
    if (gap > rounding) {
      const double closing = -Dot(normal, velocity), left = window.end - impact.fraction;
      if (gap - closing * left > rounding) return std::nullopt;
      const double advance = Min(gap / closing, left);
      impact.fraction = Min(impact.fraction + advance, window.end);
      impact.normal = normal;
      b_in_a.translation = b_in_a.translation + velocity * advance;
      simplex.Move(velocity * advance);
      least = kInfinity;
    } else if (!is_new) {
      break;
    }
    nearest = simplex.Reduce();
    distance = Length(nearest);
    if (distance - apart <= 2 * rounding) break;
    // At a shallow angle a small gap is a long way along the travel.
    if (distance - apart < curve_tolerance && (distance - apart) * distance * Length(velocity) <
                                                  -curve_tolerance * Dot(nearest, velocity)) {
      break;
    }
    idle_steps += distance < least ? 0 : 1;
    least = Min(distance, least);
  }

  if (distance - apart > kConverged * scale + 2 * rounding) {
    impact.distance = distance - pair.radii();
  } else if (impact.fraction > window.start &&
             (apart <= kArrived * scale || AreParallel(nearest, impact.normal))) {
    // Round an edge or a corner, the normal of the last step may be too rough for a contact.
    impact.point = simplex.BlendedLabel() + impact.normal * pair.a.convex.radius;
  }
  return impact;
}

// The distance from the origin to all that the difference sweeps through.
std::optional<Approach> PassStraight(const MovingPair& pair, double below, const Window& window,
                                     uint64_t& work) {
  const Instant start = pair.At(window.start);
  const Vec3d travel = start.velocity * window.length();
  const double tolerance =
      kCoplanar * (pair.motion.scale() + below) + pair.motion.blur() + CurveTolerance(pair);

  NearestSimplex<double> simplex;
  Approach best{window.start, kInfinity, std::nullopt};
  Vec3d nearest = FirstDirection(pair, start.b_in_a);
  double distance = Length(nearest);
  for (int step = 0, idle_steps = 0; step < kMaxSteps && idle_steps <= kMaxIdleSteps; ++step) {
    work += kWorkPerStep;
    const bool at_end = Dot(nearest, travel) < 0;
    const Vec3d lowest = LowestOfDifference(pair, start.b_in_a, nearest).position +
                         (at_end ? travel : Vec3d{0, 0, 0});
    const double height = Dot(nearest, lowest) / distance;
    if (height - pair.radii() >= below) return std::nullopt;
    if (!simplex.empty() && height >= distance - tolerance) break;
    simplex.Add(lowest, at_end ? window.end : window.start);
    nearest = simplex.Reduce();
    distance = Length(nearest);
    if (distance - pair.radii() < best.distance) {
      best.fraction = Min(Max(simplex.BlendedLabel(), window.start), window.end);
      best.distance = distance - pair.radii();
    } else {
      ++idle_steps;
    }
    if (distance <= tolerance) break;
  }
  return best.distance < below ? std::optional(best) : std::nullopt;
}

}  // namespace hullwire
