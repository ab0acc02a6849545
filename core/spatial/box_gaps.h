// Lower bounds on the distance between a turned box and four others at once. Every bound is the gap
// along some axis, or between boxes that hold the true ones. See kBoundsSlack for their rounding.
#pragma once

#include "hullwire/core/math/select.h"
#include "hullwire/core/math/transform.h"
#include "hullwire/core/spatial/bounding_tree.h"
#include "hullwire/core/spatial/float4.h"

namespace hullwire {

// Along the axes of its frame.
template <class T>
struct AxisBox {
  Vector3<T> centre;
  Vector3<T> half;
};

using FourBoxes = AxisBox<Float4>;

// The lanes of unused children mean nothing.
inline FourBoxes ChildBoxes(const TreeNode& node) {
  const Vec3x4 min = LoadVectors(node.min), max = LoadVectors(node.max);
  return {(min + max) * 0.5F, (max - min) * 0.5F};
}

inline AxisBox<float> Lane(const FourBoxes& boxes, int lane) {
  return {Lane(boxes.centre, lane), Lane(boxes.half, lane)};
}

// Another frame as a tree sees it, the same in every lane.
struct LaneFrame {
  RigidTransform<Float4> in_tree;
  Matrix3<Float4> magnitudes;

  LaneFrame() = default;
  explicit LaneFrame(const Transform& frame)
      : in_tree{{Broadcast(frame.rotation.x), Broadcast(frame.rotation.y),
                 Broadcast(frame.rotation.z)},
                Broadcast(frame.translation)},
        magnitudes{Abs(in_tree.rotation.x), Abs(in_tree.rotation.y), Abs(in_tree.rotation.z)} {}
};

// Of the part of each component that is positive.
inline Float4 SquaredExcess(const Vec3x4& gaps) {
  return LengthSquared(Max(gaps, Vec3x4{0.0F, 0.0F, 0.0F}));
}

inline Float4 SquaredExcess(Float4 gap) { return Max(gap, 0.0F) * gap; }

// For a gap measured along an axis of any length, which may be zero.
inline Float4 SquaredExcess(Float4 scaled_gap, const Vec3x4& axis) {
  // Above any square that has lost its precision by underflow.
  constexpr float kLeastSquare = 1e-36F;
  return Max(scaled_gap, 0.0F) / (LengthSquared(axis) + kLeastSquare) * scaled_gap;
}

// A box of another frame, placed in a tree's. It borrows the frame.
struct TurnedBox {
  const LaneFrame& frame;
  Vec3x4 centre;
  // Along its own axes, and along the tree's.
  Vec3x4 half;
  Vec3x4 spread;

  TurnedBox(const LaneFrame& its_frame, const AxisBox<float>& box)
      : frame(its_frame),
        centre(Apply(frame.in_tree, Broadcast(box.centre))),
        half(Broadcast(box.half)),
        spread(Rotate(frame.magnitudes, half)) {}

  Vec3x4 InOwnAxes(const Vec3x4& vector) const {
    return RotateBack(frame.in_tree.rotation, vector);
  }
  // How far it reaches from its centre along an axis, times the axis's length.
  Float4 Radius(const Vec3x4& axis) const { return Dot(Abs(InOwnAxes(axis)), half); }

  // By the six axes of the two frames, which suit boxes that are close.
  Float4 SquaredGaps(const FourBoxes& boxes) const {
    const Vec3x4 offset = centre - boxes.centre;
    return Max(
        SquaredExcess(Abs(offset) - (boxes.half + spread)),
        SquaredExcess(Abs(InOwnAxes(offset)) - (RotateBack(frame.magnitudes, boxes.half) + half)));
  }

  // By the line between the centres, which suits boxes that are far apart.
  Float4 SquaredGapsBetweenCentres(const FourBoxes& boxes) const {
    const Vec3x4 offset = centre - boxes.centre;
    return SquaredExcess(LengthSquared(offset) - (Dot(Abs(offset), boxes.half) + Radius(offset)),
                         offset);
  }
};

}  // namespace hullwire
