#include "hullwire/core/scene/queries/rays_by_time.h"

#include <algorithm>
#include <cstring>
#include <span>

#include "hullwire/core/math/select.h"

namespace hullwire {
namespace {

constexpr uint32_t kNoRow = ~0U;
constexpr uint32_t kExpired = kNoRow - 1;

// Replaces `to` by the rows of `from` that row_at(i) names.
template <size_t kWidth, class T, class RowAt>
void Pick(const T* from, size_t count, RowAt row_at, Column<T>& to) {
  to.resize(kWidth * count);
  T* const picked = to.data();
  for (size_t i = 0; i < count; ++i) {
    std::memcpy(picked + kWidth * i, from + kWidth * row_at(i), kWidth * sizeof(T));
  }
}

}  // namespace

bool RaysByTime::IsWorthwhile(const Rays& rays) {
  constexpr size_t kManyRays = 1024;
  return !rays.all_hits && rays.view.times.size() >= kManyRays &&
         !std::ranges::is_sorted(rays.view.times);
}

Rays RaysByTime::Sort(const Rays& rays) {
  const std::span<const double> times = rays.view.times;
  const auto [earliest, latest] = std::ranges::minmax(times);
  constexpr double kLastRank = 0xFFFFFFFF;
  order_.resize(times.size());
  for (uint32_t ray = 0; ray < times.size(); ++ray) {
    // Min passes over the NaN of times so far apart that they overflow.
    const double rank = Min((times[ray] - earliest) / (latest - earliest) * kLastRank, kLastRank);
    order_[ray] = {PairKey(static_cast<uint32_t>(rank), ray), {ray, 0}};
  }
  SortByKey(order_, spare_);

  const auto given = [this](size_t i) { return order_[i].slots.a; };
  const auto sorted = [&]<class T>(std::span<const T> column, Column<T>& copy) {
    if (column.size() <= 1) return column;
    Pick<1>(column.data(), column.size(), given, copy);
    return std::span<const T>(copy);
  };
  Pick<3>(rays.origins.data(), times.size(), given, origins_);
  Pick<3>(rays.displacements.data(), times.size(), given, displacements_);
  return {origins_,
          displacements_,
          {sorted(times, times_), sorted(rays.view.masks, masks_),
           sorted(rays.view.ignore_groups, ignore_groups_), rays.view.include_triggers}};
}

void RaysByTime::Restore(const RayHits& sorted, RayHits& hits) {
  row_of_ray_.resize(order_.size());
  std::ranges::fill(row_of_ray_, kNoRow);
  for (uint32_t row = 0; row < sorted.rays.size(); ++row) {
    row_of_ray_[order_[sorted.rays[row]].slots.a] = row;
  }
  for (const uint32_t ray : sorted.expired) row_of_ray_[order_[ray].slots.a] = kExpired;
  for (uint32_t ray = 0; ray < row_of_ray_.size(); ++ray) {
    if (row_of_ray_[ray] == kNoRow) continue;
    (row_of_ray_[ray] == kExpired ? hits.expired : hits.rays).push_back(ray);
  }
  const size_t rows = hits.rays.size();
  const auto row_at = [&](size_t i) { return row_of_ray_[hits.rays[i]]; };
  Pick<1>(sorted.bodies.data(), rows, row_at, hits.bodies);
  Pick<1>(sorted.parts.data(), rows, row_at, hits.parts);
  Pick<1>(sorted.fractions.data(), rows, row_at, hits.fractions);
  Pick<3>(sorted.points.data(), rows, row_at, hits.points);
  Pick<3>(sorted.normals.data(), rows, row_at, hits.normals);
}

size_t RaysByTime::capacity_bytes() const {
  return order_.capacity_bytes() + spare_.capacity_bytes() + origins_.capacity_bytes() +
         displacements_.capacity_bytes() + times_.capacity_bytes() + masks_.capacity_bytes() +
         ignore_groups_.capacity_bytes() + row_of_ray_.capacity_bytes();
}

}  // namespace hullwire
