#include "hullwire/core/scene/queries/near_links.h"

#include <algorithm>
#include <limits>
#include <utility>

#include "hullwire/core/kernels/polytope.h"
#include "hullwire/core/shapes/solid_bounds.h"

namespace hullwire {
namespace {

LinkBall<float> OwnBall(const Shape& shape, const Probes& probes) {
  Vec3 centre{0, 0, 0};
  double radius = shape.summary().reach;
  if (const Polytope* const hull = shape.polytope(); hull != nullptr && !probes.end_poses) {
    centre = hull->balls.centre;
    radius = hull->balls.outer_radius;
  }
  if (!shape.is_convex() && HasTerrain(shape)) radius = std::numeric_limits<double>::infinity();
  radius += probes.margin / 2.0;
  return {centre, static_cast<float>(radius + 2 * BoundsSlack(shape, {0, 0, 0}, radius))};
}

size_t Padded(size_t count) { return (count + kWidestLanes - 1) / kWidestLanes * kWidestLanes; }

}  // namespace

void NearLinks::Start(const Probes& probes, const Kernels& kernels) {
  kernels_ = &kernels;
  shapes_.resize(probes.set_size);
  std::ranges::fill(shapes_, nullptr);
  links_.resize(Padded(probes.set_size));
  std::ranges::fill(links_, PlacedLink<float>{{}, {}, 0, {0, 0, 0, 1}});
  balls_.resize(links_.size());
  near_.resize(probes.self_pairs.size() / 2);
  pairs_.resize(2 * Padded(near_.size()));
  std::fill(std::ranges::copy(probes.self_pairs, pairs_.begin()).out, pairs_.end(), 0);
}

std::span<const uint32_t> NearLinks::Find(const Probes& probes, const Batch& batch, size_t first) {
  if (probes.self_pairs.empty()) return {};
  const uint32_t size = probes.set_size;
  const auto start = static_cast<uint32_t>(first);
  PlacedLink<float>* const links = links_.data();
  const bool repeats = probes.bodies.shape_indices.empty() && probes.bodies.shapes.size() == size;
  const bool has_balls = repeats && shapes_[0] != nullptr;
  for (uint32_t i = 0; i < size && !has_balls; ++i) {
    const Shape& shape = batch.shape(start + i);
    if (std::exchange(shapes_[i], &shape) != &shape) links[i].ball = OwnBall(shape, probes);
  }

  const Vec3d origin = batch.position(start);
  for (uint32_t i = 0; i < size; ++i) {
    const Pose pose = batch.pose(start + i);
    links[i].place = Cast<float>(pose.position - origin);
    links[i].rotation = pose.rotation;
  }
  for (uint32_t i = 0; i < size && probes.end_poses; ++i) {
    const Vec3d from = batch.position(start + i), to = batch.end_pose(start + i).position;
    const Vec3d half_way = (to - from) * 0.5;
    const double length = Length(half_way);
    links[i].place = Cast<float>(from - origin + half_way);
    links[i].growth = static_cast<float>(length + 2 * BoundsSlack(*shapes_[i], to, length));
  }
  const LinkSet set{links, size, pairs_.data(), static_cast<uint32_t>(near_.size()), balls_.data()};
  return {near_.data(), kernels_->find_near_links(set, near_.data())};
}

}  // namespace hullwire
