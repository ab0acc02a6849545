#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

#include "hullwire/core/base/column.h"
#include "hullwire/core/kernels/kernels.h"
#include "hullwire/core/query/batch.h"
#include "hullwire/core/scene/queries/queries.h"

namespace hullwire {

// Picks the self pairs of a set that a ball about each probe leaves open. A robot has several times
// as many pairs as links, and few of them are near.
class NearLinks {
 public:
  void Start(const Probes& probes, const Kernels& kernels);
  // For the set of probes from `first` on. The pairs' numbers last until the next call.
  std::span<const uint32_t> Find(const Probes& probes, const Batch& batch, size_t first);

  size_t capacity_bytes() const {
    return shapes_.capacity_bytes() + links_.capacity_bytes() + balls_.capacity_bytes() +
           pairs_.capacity_bytes() + near_.capacity_bytes();
  }

 private:
  const Kernels* kernels_ = nullptr;
  // A probe's ball in its own frame is kept from set to set while its shape is the same.
  Column<const Shape*> shapes_;
  Column<PlacedLink<float>> links_;
  Column<LinkBall<float>> balls_;
  Column<uint32_t> pairs_;
  Column<uint32_t> near_;
};

}  // namespace hullwire
