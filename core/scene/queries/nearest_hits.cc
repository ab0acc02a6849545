#include "hullwire/core/scene/queries/nearest_hits.h"

#include "hullwire/core/math/tolerances.h"
#include "hullwire/core/query/ray/cast_ray.h"
#include "hullwire/core/query/ray/hull_ray.h"
#include "hullwire/core/shapes/solid_bounds.h"

namespace hullwire {

bool MayHit(const Ray& ray, const SeenBody& body, double limit) {
  if (!body.shape->is_convex() && HasTerrain(*body.shape)) return true;
  const Vec3d offset = body.pose.position - ray.origin;
  const double middle = Dot(offset, ray.displacement) * (ray.per_length * ray.per_length);
  const double nearest = Min(NotBelowZero(middle), limit);
  const double reach = body.shape->summary().reach;
  const double radius =
      reach + DistanceBound(reach, reach, 0.0) + kPlaneRounding * nearest * ray.length;
  return LengthSquared(ray.displacement * nearest - offset) <= radius * radius;
}

void NearestHits::Add(const Ray& ray, const Sight& sight) {
  rays_[count_] = ray;
  sights_[count_] = sight;
  times_[count_] = {sight.time, count_};
  hits_[count_].reset();
  bundle_.Set(count_, ray.origin, Cast<float>(ray.displacement));
  ++count_;
}

void NearestHits::Find(const History& history, RayEffort& effort) {
  history.ForEachOnRays({times_, count_}, bundle_, [&](std::span<const SeenOnRay> seen) {
    if (effort.Spend(kRayWorkPerBody * seen.size())) return false;
    Try(seen, effort);
    return true;
  });
}

// Ties go to the lowest id.
bool NearestHits::IsNearer(const SeenOnRay& seen, double fraction) {
  const double limit = bundle_.limit(seen.ray);
  if (fraction != limit) return fraction < limit;
  const std::optional<BodyHit>& known = hits_[seen.ray];
  return !known || seen.body.traits->id < known->body;
}

void NearestHits::Take(const SeenOnRay& seen, const Pose& pose, const RayHit& in_body) {
  hits_[seen.ray] = {in_body.fraction, Rotate(ToTransform(pose).rotation, in_body.normal),
                     seen.body.traits->id, in_body.part};
  bundle_.limit(seen.ray) = in_body.fraction;
}

[[gnu::flatten]] void NearestHits::Try(std::span<const SeenOnRay> seen, RayEffort& effort) {
  const SeenOnRay* likely[kMostPairsAtOnce];
  size_t likely_count = 0;
  for (const SeenOnRay& one : seen) {
    __builtin_prefetch(one.body.traits);
    __builtin_prefetch(one.body.shape->polytope());
    likely[likely_count] = &one;
    likely_count += MayHit(rays_[one.ray], one.body, bundle_.limit(one.ray)) ? 1 : 0;
  }

  // A loop of their own lets the rotations overlap.
  alignas(Pose) std::byte room[kMostPairsAtOnce * sizeof(Pose)];
  auto* const poses = reinterpret_cast<Pose*>(room);
  for (size_t i = 0; i < likely_count; ++i) poses[i] = likely[i]->pose();

  // Hulls wait for the kernel. Their places in the two lists are never ahead of the loop.
  HullRay clips[kMostPairsAtOnce];
  double starts[kMostPairsAtOnce];
  size_t clip_count = 0;
  for (size_t i = 0; i < likely_count; ++i) {
    const SeenOnRay* const one = likely[i];
    if (!sights_[one->ray].Sees(*one->body.traits)) continue;
    const Shape& shape = *one->body.shape;
    const Ray ray = rays_[one->ray].InFrame(ToTransform(poses[i]));
    const double limit = bundle_.limit(one->ray);
    if (ray.length == 0 || !IsClipped(shape)) {
      const std::optional<RayHit> hit = NearestHit(shape, ray, limit, effort);
      if (hit && IsNearer(*one, hit->fraction)) Take(*one, poses[i], *hit);
      continue;
    }
    const BallStretch stretch = StretchInBall(shape, ray, limit);
    likely[clip_count] = one;
    poses[clip_count] = poses[i];
    clips[clip_count] = ToHullRay(shape, ray, stretch.start);
    starts[clip_count] = stretch.start;
    clip_count += stretch.exists ? 1 : 0;
    effort.work += shape.polytope()->face_count;
  }

  effort.kernels.clip_rays(clips, clip_count);
  for (size_t i = 0; i < clip_count; ++i) {
    const Ray& ray = rays_[likely[i]->ray];
    if (IsNearer(*likely[i], FractionOf(clips[i], ray, starts[i]))) {
      Take(*likely[i], poses[i], ToHit(clips[i], ray, starts[i]));
    }
  }
}

}  // namespace hullwire
