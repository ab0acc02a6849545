#pragma once

#include <cstddef>
#include <cstdint>

#include "hullwire/core/base/column.h"
#include "hullwire/core/scene/queries/queries.h"
#include "hullwire/core/spatial/keyed_pairs.h"

namespace hullwire {

// A copy of many rays, roughly in order of time. Rays of one time read the same part of a history,
// which then stays in the cache.
class RaysByTime {
 public:
  // Of checked rays.
  static bool IsWorthwhile(const Rays& rays);

  // The result lasts until the next call.
  Rays Sort(const Rays& rays);
  // Fills `hits`, which is empty, from the answers to the sorted rays.
  void Restore(const RayHits& sorted, RayHits& hits);

  size_t capacity_bytes() const;

 private:
  // Slot A is the ray's index as given.
  Column<KeyedPair> order_;
  Column<KeyedPair> spare_;
  Column<double> origins_;
  Column<float> displacements_;
  Column<double> times_;
  Column<uint32_t> masks_;
  Column<uint32_t> ignore_groups_;
  Column<uint32_t> row_of_ray_;
};

}  // namespace hullwire
