#pragma once

#include <cstddef>

#include "hullwire/core/base/column.h"
#include "hullwire/core/query/ray/ray.h"
#include "hullwire/core/scene/queries/nearest_hits.h"
#include "hullwire/core/scene/queries/query_budget.h"
#include "hullwire/core/scene/queries/sight.h"

namespace hullwire {

// Casts rays through a scene. It holds one thread's memory, on cache lines of its own.
class alignas(64) RayRunner {
 public:
  // Appends the answers to the checked rays from `first` up to `end`, unless the budget runs out.
  void Run(const Rays& rays, size_t first, size_t end, const SceneReader& scene,
           const Kernels& kernels, QueryBudget& budget, RayHits& hits);

  size_t capacity_bytes() const {
    return sizeof(*this) + of_body_.capacity_bytes() + of_ray_.capacity_bytes();
  }

 private:
  void FindAll(const Ray& ray, const Sight& sight, const History& history, RayEffort& effort);

  NearestHits nearest_;
  Column<RayHit> of_body_;
  Column<BodyHit> of_ray_;
};

}  // namespace hullwire
