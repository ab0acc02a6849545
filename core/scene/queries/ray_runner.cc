#include "hullwire/core/scene/queries/ray_runner.h"

#include <algorithm>
#include <cstring>
#include <optional>
#include <tuple>

#include "hullwire/core/query/ray/cast_ray.h"

namespace hullwire {
namespace {

constexpr uint64_t kWorkPerRay = 200;
constexpr double kEndOfWalk = -1;

template <class T>
void AppendVector(const Vector3<T>& vector, Column<T>& column) {
  std::memcpy(column.Extend(3), &vector, sizeof vector);
}

Ray RayAt(const Rays& rays, size_t index) {
  const double* const from = &rays.origins[3 * index];
  const float* const by = &rays.displacements[3 * index];
  return Ray::Of({from[0], from[1], from[2]}, {by[0], by[1], by[2]});
}

void AddRow(size_t index, const Ray& ray, const BodyHit& hit, RayHits& hits) {
  hits.rays.push_back(static_cast<uint32_t>(index));
  hits.bodies.push_back(hit.body);
  hits.parts.push_back(hit.part);
  hits.fractions.push_back(static_cast<float>(hit.fraction));
  AppendVector(ray.At(hit.fraction), hits.points);
  AppendVector(Cast<float>(hit.fraction > 0 ? hit.normal : ray.Backwards()), hits.normals);
}

}  // namespace

void RayRunner::FindAll(const Ray& ray, const Sight& sight, const History& history,
                        RayEffort& effort) {
  history.ForEachAlong(sight.time, {ray.origin, ray.displacement}, [&](const SeenBody& body) {
    if (effort.Spend(kRayWorkPerBody)) return kEndOfWalk;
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
                    const Kernels& kernels, QueryBudget& budget, RayHits& hits) {
  const size_t rows_before = hits.rays.size();
  const auto rows = [&] { return hits.rays.size() - rows_before; };
  of_body_.clear();
  of_ray_.clear();
  const auto may_go_on = [&](uint64_t work) {
    // Up to half of a solid's crossings are ways out, which make no rows.
    return budget.MayGoOn(work, rows() + of_ray_.size() + of_body_.size() / 2);
  };
  Allowance allowance(may_go_on);
  RayEffort effort{allowance, kernels};

  for (size_t index = first; index < end && !effort.Spend(0);) {
    uint32_t indices[kMostRaysAtOnce];
    uint32_t waiting = 0;
    nearest_.Clear();
    for (; index < end && waiting < kMostRaysAtOnce && !effort.Spend(kWorkPerRay); ++index) {
      const std::optional<Sight> sight = Sight::Of(rays.view, index, scene);
      const Ray ray = RayAt(rays, index);
      if (!sight) {
        hits.expired.push_back(static_cast<uint32_t>(index));
      } else if (rays.all_hits) {
        FindAll(ray, *sight, scene.history, effort);
        for (const BodyHit& hit : of_ray_) AddRow(index, ray, hit, hits);
        of_ray_.clear();
      } else {
        nearest_.Add(ray, *sight);
        indices[waiting++] = static_cast<uint32_t>(index);
      }
    }
    nearest_.Find(scene.history, effort);
    for (uint32_t i = 0; i < waiting; ++i) {
      if (const auto& hit = nearest_.hit(i)) AddRow(indices[i], nearest_.ray(i), *hit, hits);
    }
  }
  budget.Spend(effort.work, rows());
}

}  // namespace hullwire
