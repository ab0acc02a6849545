#include "hullwire/core/query/convex/separation.h"

#include "hullwire/core/query/convex/gjk.h"

namespace hullwire {

std::optional<Separation> Separate(const ConvexPair& pair, double limit,
                                   ConvexWorkspace& workspace) {
  const double radii = pair.a.radius + pair.b.radius;
  const GjkResult found = Gjk(pair, {-1, limit + radii}, workspace.work);
  if (found.kind == GjkResult::Kind::kBeyond) return std::nullopt;
  const Separation cores = found.kind == GjkResult::Kind::kApart
                               ? found.separation
                               : workspace.polytope.Penetration(pair, found, workspace.work);
  if (cores.distance > limit + radii) return std::nullopt;
  return Separation{Min(cores.distance - radii, limit), cores.normal,
                    cores.point + cores.normal * pair.a.radius};
}

bool AreWithin(const ConvexPair& pair, double limit, ConvexWorkspace& workspace) {
  const double between_cores = limit + (pair.a.radius + pair.b.radius);
  const GjkResult found = Gjk(pair, {between_cores, between_cores}, workspace.work);
  if (found.kind == GjkResult::Kind::kApart) return found.separation.distance <= between_cores;
  return found.kind != GjkResult::Kind::kBeyond;
}

}  // namespace hullwire
