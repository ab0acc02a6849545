#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "hullwire/core/query/ray/ray.h"
#include "hullwire/core/scene/history/history.h"
#include "hullwire/core/scene/queries/sight.h"
#include "hullwire/core/spatial/broad/ray_bundle.h"

namespace hullwire {

inline constexpr uint64_t kRayWorkPerBody = 15;

// In the world's frame.
struct BodyHit {
  double fraction;
  Vec3d normal;
  BodyId body;
  uint32_t part;
};

// Rejects most bodies whose boxes a ray meets, for less than it costs to turn the ray.
bool MayHit(const Ray& ray, const SeenBody& body, double limit);

// Finds the nearest hits of up to kMostRaysAtOnce rays. Each step is taken for all of them before
// the next, so that none waits for memory or a branch.
class NearestHits {
 public:
  void Clear() { count_ = 0; }
  // Its displacement holds floats.
  void Add(const Ray& ray, const Sight& sight);
  // The hits mean nothing if the effort runs out.
  void Find(const History& history, RayEffort& effort);

  // In the order they were added.
  const Ray& ray(uint32_t index) const { return rays_[index]; }
  const std::optional<BodyHit>& hit(uint32_t index) const { return hits_[index]; }

 private:
  void Try(std::span<const SeenOnRay> seen, RayEffort& effort);
  bool IsNearer(const SeenOnRay& seen, double fraction);
  void Take(const SeenOnRay& seen, const Pose& pose, const RayHit& in_body);

  uint32_t count_ = 0;
  RayBundle bundle_;
  Ray rays_[kMostRaysAtOnce];
  Sight sights_[kMostRaysAtOnce];
  TimedRay times_[kMostRaysAtOnce];
  std::optional<BodyHit> hits_[kMostRaysAtOnce];
};

}  // namespace hullwire
