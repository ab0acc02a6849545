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
  // Begins a query whose sets have `size` probes.
  void Start(size_t size);
  // For the set of probes from `first` on. Each entry is where a pair starts in
  // `self_pairs`. They last until the next call.
  std::span<const uint32_t> Find(const Probes& probes, const Batch& batch, size_t first);

  size_t capacity_bytes() const {
    return links_.capacity_bytes() + balls_.capacity_bytes() + near_.capacity_bytes();
  }

 private:
  struct Ball {
    Vec3d centre;
    double radius;
  };

  // A probe's ball in its own frame, kept from set to set while its shape is the same.
  struct Link {
    const Shape* shape;
    Ball ball;
  };

  static Link LinkOf(const Shape& shape, const Probes& probes);

  Column<Link> links_;
  Column<Ball> balls_;
  Column<uint32_t> near_;
};

}  // namespace hullwire
