#include "hullwire/core/query/convex/gjk.h"

#include <cmath>
#include <limits>

#include "hullwire/core/math/closest_points.h"
#include "hullwire/core/math/tolerances.h"

namespace hullwire {
namespace {

constexpr double kInfinity = std::numeric_limits<double>::infinity();

// Polytopes need a dozen steps and round shapes a few dozen; rounding ends the rest.
constexpr int kMaxSteps = 256;
constexpr int kMaxIdleSteps = 8;
constexpr uint64_t kWorkPerStep = 60;

// The point of a simplex that is closest to the origin, as a blend of its corners.
struct Blend {
  Vec3d position;
  double weights[4];
};

Blend BlendOfTriangle(const Simplex& simplex, int i, int j, int k) {
  const TrianglePoint point = TrianglePointClosestToOrigin(
      simplex.points[i].position, simplex.points[j].position, simplex.points[k].position);
  Blend blend{point.position, {0, 0, 0, 0}};
  blend.weights[i] = point.weights[0];
  blend.weights[j] = point.weights[1];
  blend.weights[k] = point.weights[2];
  return blend;
}

// The last corner is the newest, and the answer leans on it, or else there was no progress.
Blend BlendOfTetrahedron(const Simplex& simplex) {
  const Vec3d& tip = simplex.points[3].position;
  const Vec3d legs[3] = {simplex.points[0].position - tip, simplex.points[1].position - tip,
                         simplex.points[2].position - tip};
  const double volume = Dot(legs[0], Cross(legs[1], legs[2]));
  const double size = LengthSquared(legs[0]) * LengthSquared(legs[1]) * LengthSquared(legs[2]);
  const bool flat = volume * volume <= kCoplanar * kCoplanar * size;

  Blend inside{{0, 0, 0}, {0, 0, 0, 1}}, best = inside;
  double least = kInfinity;
  for (int left_out = 0; left_out < 3; ++left_out) {
    const int i = (left_out + 1) % 3, j = (left_out + 2) % 3;
    const double weight = flat ? -1 : -Dot(tip, Cross(legs[i], legs[j])) / volume;
    inside.weights[left_out] = weight;
    inside.weights[3] -= weight;
    if (weight >= 0) continue;
    const Blend blend = BlendOfTriangle(simplex, 3, i, j);
    if (LengthSquared(blend.position) < least) {
      least = LengthSquared(blend.position);
      best = blend;
    }
  }
  if (std::isfinite(least)) return best;
  return inside.weights[3] >= 0 ? inside : BlendOfTriangle(simplex, 0, 1, 2);
}

Blend ClosestBlend(const Simplex& simplex) {
  if (simplex.size == 4) return BlendOfTetrahedron(simplex);
  if (simplex.size == 3) return BlendOfTriangle(simplex, 2, 0, 1);
  const Vec3d &start = simplex.points[0].position, &end = simplex.points[1].position;
  const double share = ShareClosestToOrigin(start, end);
  return {start + (end - start) * share, {1 - share, share, 0, 0}};
}

// Drops the corners that the blend does not lean on, and returns its point of A.
Vec3d KeepBlended(const Blend& blend, Simplex& simplex) {
  Vec3d on_a{0, 0, 0};
  int kept = 0;
  for (int i = 0; i < simplex.size; ++i) {
    on_a = on_a + simplex.points[i].on_a * blend.weights[i];
    simplex.points[kept] = simplex.points[i];
    kept += blend.weights[i] > 0 ? 1 : 0;
  }
  simplex.size = kept;
  return on_a;
}

}  // namespace

GjkResult Gjk(const ConvexPair& pair, const GjkLimits& limits, uint64_t& work) {
  using Kind = GjkResult::Kind;
  const double touching = kTouching * pair.scale();
  GjkResult result;
  Simplex& simplex = result.simplex;
  Separation& best = result.separation;

  // Any point of the difference will do for a start.
  Vec3d closest = Apply(pair.b_in_a, pair.b.points[0]) - pair.a.points[0];
  best = {-kInfinity, {0, 1, 0}, pair.a.points[0]};
  simplex.points[0] = {closest, best.point};
  simplex.size = 1;

  // Stopping early must agree with what the whole search would have said.
  const double within = limits.within - 2 * kConverged * pair.scale();
  const double beyond = Max(limits.beyond, touching);
  double distance = Length(closest);
  // How much less than `distance` the gap along `closest` is.
  double shortfall = kInfinity;
  int idle_steps = 0;
  for (int step = 0; step < kMaxSteps && distance > touching && distance > within; ++step) {
    work += kWorkPerStep;
    const DifferencePoint lowest = pair.Lowest(closest);
    const double gap = Dot(closest, lowest.position) / distance;
    shortfall = distance - gap;
    if (gap > best.distance) best = {gap, closest * (1 / distance), best.point};
    if (gap > beyond) {
      result.kind = Kind::kBeyond;
      return result;
    }
    if (distance - gap <= Min(kConverged * pair.scale(), distance / 2)) break;

    // The start is no corner of the difference, so it would only slow the steps after it.
    if (step == 0) {
      simplex.points[0] = lowest;
      closest = lowest.position;
      best.point = lowest.on_a;
      distance = Length(closest);
      shortfall = kInfinity;
      continue;
    }
    simplex.points[simplex.size++] = lowest;
    const Blend blend = ClosestBlend(simplex);
    const double shorter = Length(blend.position);
    // Between nearly parallel faces a step can turn the normal without a gain that doubles show.
    if (!(shorter < distance) &&
        (++idle_steps > kMaxIdleSteps || !(shorter < distance + kCoplanar * pair.scale()))) {
      break;
    }
    best.point = KeepBlended(blend, simplex);
    closest = blend.position;
    distance = shorter;
    shortfall = kInfinity;
  }
  // On a round surface an earlier normal can have the best gap, yet miss the point's partner.
  if (distance > touching && shortfall < Length(best.normal * distance - closest)) {
    best.normal = closest * (1 / distance);
  }

  if (distance <= within) {
    result.kind = Kind::kWithin;
  } else {
    result.kind = distance > touching && best.distance > 0 ? Kind::kApart : Kind::kOverlapping;
  }
  best.distance = distance;
  return result;
}

}  // namespace hullwire
