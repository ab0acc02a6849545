#include "hullwire/core/scene/queries/ray_runner.h"

#include <algorithm>
#include <cstring>
#include <optional>
#include <tuple>

#include "hullwire/core/math/tolerances.h"
#include "hullwire/core/query/ray/cast_ray.h"
#include "hullwire/core/shapes/solid_bounds.h"

namespace hullwire {
namespace {

constexpr uint64_t kWorkPerRay = 200;
constexpr uint64_t kWorkPerBody = 15;
constexpr double kEndOfWalk = -1;

// Rejects most bodies whose boxes a ray meets, for less than it costs to turn the ray.
bool MayHit(const Ray& ray, const SeenBody& body, double limit) {
  const Vec3d offset = body.pose.position - ray.origin;
  const double middle = Dot(offset, ray.displacement) * (ray.per_length * ray.per_length);
  const double nearest = Min(Max(middle, 0), limit);
  const double reach = body.shape->summary().reach;
  const double radius =
      reach + DistanceBound(reach, reach, 0.0) + kPlaneRounding * nearest * ray.length;
  return LengthSquared(ray.displacement * nearest - offset) <= radius * radius ||
         (!body.shape->is_convex() && HasTerrain(*body.shape));
}

template <class T>
void AppendVector(const Vector3<T>& vector, Column<T>& column) {
  std::memcpy(column.Extend(3), &vector, sizeof vector);
}

}  // namespace

void RayRunner::FindNearest(const Ray& ray, const Sight& sight, const History& history,
                            RayEffort& effort) {
  double limit = 1;
  history.ForEachAlong(sight.time, {ray.origin, ray.displacement}, [&](const SeenBody& body) {
    if (effort.Spend(kWorkPerBody)) return kEndOfWalk;
    if (!MayHit(ray, body, limit) || !sight.Sees(*body.traits)) return limit;
    const Transform place = ToTransform(body.pose);
    const std::optional<RayHit> hit = NearestHit(*body.shape, ray.InFrame(place), limit, effort);
    if (!hit || (hit->fraction == limit && !of_ray_.empty() && of_ray_[0].body < body.traits->id)) {
      return limit;
    }
    of_ray_.resize(1);
    of_ray_[0] = {hit->fraction, Rotate(place.rotation, hit->normal), body.traits->id, hit->part};
    limit = hit->fraction;
    return limit;
  });
}

void RayRunner::FindAll(const Ray& ray, const Sight& sight, const History& history,
                        RayEffort& effort) {
  history.ForEachAlong(sight.time, {ray.origin, ray.displacement}, [&](const SeenBody& body) {
    if (effort.Spend(kWorkPerBody)) return kEndOfWalk;
    if (!MayHit(ray, body, 1) || !sight.Sees(*body.traits)) return 1.0;
    const Transform place = ToTransform(body.pose);
    AppendAllHits(*body.shape, ray.InFrame(place), effort, of_body_);
    for (const RayHit& hit : of_body_) {
      of_ray_.push_back(
          {hit.fraction, Rotate(place.rotation, hit.normal), body.traits->id, hit.part});
    }
    of_body_.clear();
    return 1.0;
  });
  std::ranges::sort(of_ray_, [](const BodyHit& a, const BodyHit& b) {
    return std::tie(a.fraction, a.body, a.part) < std::tie(b.fraction, b.body, b.part);
  });
}

void RayRunner::Run(const Rays& rays, size_t first, size_t end, const SceneReader& scene,
                    QueryBudget& budget, RayHits& hits) {
  size_t rows = 0;
  of_body_.clear();
  const auto may_go_on = [&](uint64_t work) {
    // Up to half of a solid's crossings are ways out, which make no rows.
    return budget.MayGoOn(work, rows + (rays.all_hits ? of_ray_.size() : 0) + of_body_.size() / 2);
  };
  Allowance allowance(may_go_on);
  RayEffort effort{allowance};

  for (size_t index = first; index < end; ++index) {
    of_ray_.clear();
    if (effort.Spend(kWorkPerRay)) break;
    const std::optional<Sight> sight = Sight::Of(rays.view, index, scene);
    if (!sight) {
      hits.expired.push_back(static_cast<uint32_t>(index));
      continue;
    }
    const double* const from = &rays.origins[3 * index];
    const float* const by = &rays.displacements[3 * index];
    const Ray ray = Ray::Of({from[0], from[1], from[2]}, {by[0], by[1], by[2]});
    if (rays.all_hits) {
      FindAll(ray, *sight, scene.history, effort);
    } else {
      FindNearest(ray, *sight, scene.history, effort);
    }
    for (const BodyHit& hit : of_ray_) {
      hits.rays.push_back(static_cast<uint32_t>(index));
      hits.bodies.push_back(hit.body);
      hits.parts.push_back(hit.part);
      hits.fractions.push_back(static_cast<float>(hit.fraction));
      AppendVector(ray.At(hit.fraction), hits.points);
      AppendVector(Cast<float>(hit.fraction > 0 ? hit.normal : ray.Backwards()), hits.normals);
    }
    rows += of_ray_.size();
  }
  budget.Spend(effort.work, rows);
}

}  // namespace hullwire
