#pragma once

#include <cstdint>
#include <optional>

#include "hullwire/core/base/result.h"
#include "hullwire/core/math/transform.h"
#include "hullwire/core/query/collider.h"
#include "hullwire/core/query/contacts.h"
#include "hullwire/core/shapes/shape.h"

namespace hullwire {

// The best axis of one family, and the gap between the two projections on it.
struct AxisQuery {
  // World axes, from A towards B.
  Vec3d normal;
  double separation;
  // Indices into each shape's polyhedron: a face and the opposing vertex, or two edges.
  uint32_t feature_a;
  uint32_t feature_b;
};

struct Explanation {
  bool hit;
  AxisQuery faces_of_a;
  AxisQuery faces_of_b;
  // Absent where no edge pair forms a face of the Minkowski difference.
  std::optional<AxisQuery> edges;
  // Of bodies 0 and 1, as `collider` gives them with Detail::kPolygon.
  Contacts contacts;
};

// The separating axis test of two hulls or boxes with no cuts or early exits. An error starts with
// the field's path in the contract's ExplainRequest, as in "pose_b.position.x is NaN".
Result<Explanation> Explain(Collider& collider, const Shape& a, const Pose& pose_a, const Shape& b,
                            const Pose& pose_b);
// The same, but it fails with ErrorCode::kCancelled once `cancelled` says so.
Result<Explanation> Explain(Collider& collider, const Shape& a, const Pose& pose_a, const Shape& b,
                            const Pose& pose_b, FunctionRef<bool()> cancelled);

}  // namespace hullwire
