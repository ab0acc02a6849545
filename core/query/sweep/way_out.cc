#include "hullwire/core/query/sweep/way_out.h"

#include <limits>

#include "hullwire/core/query/parts/enclosure.h"
#include "hullwire/core/query/parts/near_pairs.h"

namespace hullwire {
namespace {

constexpr uint64_t kWorkPerPiece = 20;

}  // namespace

std::optional<WayOut> FindWayOut(const parts::Body& container, const Vec3d& point,
                                 parts::PartWorkspace& workspace) {
  if (!parts::Encloses(container, point, workspace)) return std::nullopt;
  std::optional<WayOut> nearest;
  parts::NearSearch search{std::numeric_limits<double>::infinity()};
  const parts::Body probe{&workspace.point, {kIdentityTransform.rotation, point}};
  parts::ForEachNearPair(container, probe, search, workspace, [&](const parts::NearPair& pair) {
    const std::optional<Separation> found = Separate(pair.shapes, search.limit, workspace.convex);
    if (!found || (nearest && found->distance >= search.limit)) return;
    search.limit = Max(found->distance, 0);
    // On the surface itself, the normal could point either way.
    const auto& [a, b, c] = pair.shapes.a.points;
    const bool is_outward =
        search.limit <= container.flush() && Dot(found->normal, Cross(b - a, c - a)) > 0;
    nearest = {*pair.triangle_a, Apply(container.place, found->point),
               Rotate(container.place.rotation, is_outward ? found->normal : -found->normal)};
  });
  return nearest;
}

bool Burial::IsWayOut(const MovingPair& pair, const Vec3d& normal, double fraction) const {
  const auto is_behind = [&](const Vec3d& face) {
    return Dot(face, normal) <= kLevelSine * Length(face);
  };
  return (in_a && pair.a.is_of_solid && is_behind(pair.a.TriangleNormal())) ||
         (in_b && pair.b.is_of_solid &&
          is_behind(-Rotate(pair.At(fraction).b_in_a.rotation, pair.b.TriangleNormal())));
}

Burial BurialAtStart(const Shape& a, const Shape& b, const PairMotion& motion, double tolerance,
                     parts::PartWorkspace& workspace) {
  const Instant start = motion.At(0);
  const parts::Body body_a{&a, kIdentityTransform}, body_b{&b, start.b_in_a};
  Burial burial;
  for (const bool a_contains : {true, false}) {
    const auto visit = [&](const parts::Body& container, const parts::Body& inner) {
      const auto sinks = [&](const Vec3d& local) {
        const Vec3d point = Apply(inner.place, local);
        const std::optional<WayOut> way = FindWayOut(container, point, workspace);
        return way &&
               Dot(way->normal, start.VelocityAt(point)) * (a_contains ? 1 : -1) < -tolerance;
      };
      bool is_sinking = inner.shape->is_convex() && sinks(inner.shape->convex().points[0]);
      if (const Surface* surface = inner.shape->surface()) {
        for (const Vec3& point : surface->piece_points()) {
          if (is_sinking || workspace.Spend(kWorkPerPiece)) break;
          is_sinking = sinks(Cast<double>(point));
        }
      }
      (a_contains ? burial.in_a : burial.in_b) = true;
      burial.sinks = is_sinking;
      return !is_sinking;
    };
    if (!parts::ForEachEnclosure(a_contains ? body_a : body_b, a_contains ? body_b : body_a,
                                 workspace, visit)) {
      break;
    }
  }
  return burial;
}

}  // namespace hullwire
