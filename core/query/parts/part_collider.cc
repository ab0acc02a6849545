#include "hullwire/core/query/parts/part_collider.h"

#include <cstdlib>

namespace hullwire {

class PartCollider::State {};

PartCollider::PartCollider() = default;
PartCollider::~PartCollider() = default;

// Cook makes no shape with parts yet.
bool PartCollider::Collide(const PairQuestion& /*question*/, const Transform& /*b_in_a*/) {
  std::abort();
}

size_t PartCollider::capacity_bytes() const { return 0; }

}  // namespace hullwire
