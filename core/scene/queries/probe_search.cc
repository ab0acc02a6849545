#include "hullwire/core/scene/queries/probe_search.h"

#include <limits>
#include <optional>

#include "hullwire/core/math/closest_points.h"
#include "hullwire/core/query/ray/ball_span.h"
#include "hullwire/core/shapes/placed_bounds.h"
#include "hullwire/core/shapes/solid_bounds.h"

namespace hullwire {
namespace {

constexpr uint64_t kWorkPerSearch = 250;
constexpr uint64_t kWorkPerBody = 30;
constexpr double kEndOfWalk = -1;

// Of a ball about the shape's origin that holds it, with room for the error of any answer.
double BallRadius(const Shape& shape, const Vec3d& position) {
  if (HasTerrain(shape)) return std::numeric_limits<double>::infinity();
  return shape.summary().reach + BoundsSlack(shape, position, 0);
}

double Gap(const WorldBounds& a, const WorldBounds& b) {
  return Length(Max(Max(a.min - b.max, b.min - a.max), Vec3d{0, 0, 0}));
}

// The box that holds the probe as it turns, carried along its way. None if it has no finite size.
std::optional<BoxCast> CastOf(const PlacedProbe& probe, double distance) {
  const Vec3d& start = probe.start.position;
  const WorldBounds box = SolidBounds(*probe.shape, probe.start, {start, probe.end.rotation}, 0);
  const Vec3d half = (box.max - box.min) * 0.5 + Vec3d{distance, distance, distance};
  if (!(half.x + half.y + half.z <= kMaxWorldCoordinate)) return std::nullopt;
  return BoxCast{(box.min + box.max) * 0.5, probe.end.position - start, half};
}

}  // namespace

void ProbeSearch::ForEach(const PlacedProbe& probe, const Sight& sight, const ProbeRange& range,
                          Ranking ranking,
                          FunctionRef<double(const SeenBody&, double rank)> visit) {
  work += kWorkPerSearch;
  if (allowance.IsSpent(work)) return;
  const bool moves = range.fraction > 0;
  const Vec3d& start = probe.start.position;
  const Vec3d travel = moves ? probe.end.position - start : Vec3d{0, 0, 0};
  // Answers are floats, and may lie this far on the near side of the truth.
  const double distance = range.distance + 2 * DistanceBound(0.0, 0.0, range.distance) +
                          kPlaneRounding * Length(travel);
  const double fraction = Min(range.fraction * (1 + kBoundsClearance), 1);
  const double own_radius = BallRadius(*probe.shape, start);

  // rank_of(offset of the probe, sum of the radii, body) gives none for a body that is out of
  // range.
  double limit = 0;
  const auto offer = [&](const SeenBody& body, const auto& rank_of) {
    work += kWorkPerBody;
    if (allowance.IsSpent(work)) return kEndOfWalk;
    if (!sight.Sees(*body.traits)) return limit;
    const std::optional<double> rank = rank_of(
        start - body.pose.position, own_radius + BallRadius(*body.shape, body.pose.position), body);
    if (rank) limit = Min(limit, visit(body, *rank));
    return limit;
  };

  const std::optional<BoxCast> cast =
      moves && ranking != Ranking::kNearest ? CastOf(probe, distance) : std::nullopt;
  if (cast) {
    const auto by_time = [&](const Vec3d& offset, double radii, const SeenBody& /*body*/) {
      const std::optional<LineSpan> span = SpanInBall(offset, travel, radii + distance);
      return span && span->Meets(limit) ? std::optional(Max(span->enter, 0)) : std::nullopt;
    };
    limit = fraction;
    history.ForEachAlong(sight.time, *cast,
                         [&](const SeenBody& body) { return offer(body, by_time); });
    return;
  }

  const WorldBounds bounds = moves ? SolidBounds(*probe.shape, probe.start, probe.end, 0)
                                   : SolidBounds(*probe.shape, probe.start, 0);
  const auto by_gap = [&](const Vec3d& offset, double radii, const SeenBody& body) {
    const double share = moves ? ShareClosestToOrigin(offset, offset + travel) : 0;
    const double gap = Max(Length(offset + travel * share) - radii, 0);
    if (gap > limit) return std::optional<double>();
    if (ranking == Ranking::kNone || distance == 0) return std::optional(gap);
    return std::optional(Max(gap, Gap(bounds, SolidBounds(*body.shape, body.pose, 0))));
  };
  limit = distance;
  if (distance == 0) {
    history.ForEachOverlap(sight.time, bounds,
                           [&](const SeenBody& body) { return offer(body, by_gap) >= 0; });
  } else {
    history.ForEachNear(sight.time, bounds, distance,
                        [&](const SeenBody& body) { return offer(body, by_gap); });
  }
}

}  // namespace hullwire
