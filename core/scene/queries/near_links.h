#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

#include "hullwire/core/base/column.h"
#include "hullwire/core/query/batch.h"
#include "hullwire/core/scene/queries/queries.h"

namespace hullwire {

// Picks the self pairs of a set that a ball about each probe leaves open. A robot has several times
// as many pairs as links, and few of them are near.
class NearLinks {
 public:
  // For the set of `size` probes from `first` on. Each entry is where a pair starts in
  // `self_pairs`. They last until the next call.
  std::span<const uint32_t> Find(const Probes& probes, const Batch& batch, size_t first,
                                 size_t size);

  size_t capacity_bytes() const { return balls_.capacity_bytes() + near_.capacity_bytes(); }

 private:
  struct Ball {
    Vec3d centre;
    double radius;
  };

  Column<Ball> balls_;
  Column<uint32_t> near_;
};

}  // namespace hullwire
