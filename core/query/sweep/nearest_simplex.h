#pragma once

#include <limits>

#include "hullwire/core/math/closest_points.h"
#include "hullwire/core/math/tolerances.h"

namespace hullwire {

// The simplex of a GJK search that goes on while the shapes move, so that its answer need not lean
// on the newest corner. Each corner has a label, which is blended as the corners are.
template <class Label>
class NearestSimplex {
 public:
  bool empty() const { return size_ == 0; }

  // It must have fewer than four corners.
  void Add(const Vec3d& corner, const Label& label) {
    corners_[size_] = corner;
    labels_[size_++] = label;
  }
  void Move(const Vec3d& shift) {
    for (int i = 0; i < size_; ++i) corners_[i] = corners_[i] + shift;
  }

  // Returns its point that is nearest to the origin, and keeps only the corners which that leans
  // on. Four remain only if they hold the origin.
  Vec3d Reduce() {
    if (size_ == 4) return ReduceTetrahedron();
    if (size_ == 3) return KeepOfTriangle(TrianglePointOf(0, 1, 2), 0, 1, 2);
    if (size_ == 2) return ReduceSegment();
    weights_[0] = 1;
    return corners_[0];
  }

  // At the point that Reduce returned.
  Label BlendedLabel() const {
    Label blend = labels_[0];
    for (int i = 1; i < size_; ++i) blend = blend + (labels_[i] - labels_[0]) * weights_[i];
    return blend;
  }

 private:
  TrianglePoint TrianglePointOf(int i, int j, int k) const {
    return TrianglePointClosestToOrigin(corners_[i], corners_[j], corners_[k]);
  }

  // By cross products, so that its direction stays square to the segment as it nears the origin.
  Vec3d NearestOnLine() const {
    const Vec3d along = corners_[1] - corners_[0];
    return Cross(along, Cross(corners_[0], along)) * (1 / LengthSquared(along));
  }

  Vec3d ReduceSegment() {
    const double share = ShareClosestToOrigin(corners_[0], corners_[1]);
    weights_[0] = 1 - share;
    weights_[1] = share;
    if (share > 0 && share < 1) return NearestOnLine();
    if (share == 1) {
      corners_[0] = corners_[1];
      labels_[0] = labels_[1];
    }
    size_ = 1;
    return corners_[0];
  }

  // The three corners are in rising order.
  Vec3d KeepOfTriangle(const TrianglePoint& point, int i, int j, int k) {
    const int corners[3] = {i, j, k};
    size_ = 0;
    for (int n = 0; n < 3; ++n) {
      corners_[size_] = corners_[corners[n]];
      labels_[size_] = labels_[corners[n]];
      weights_[size_] = point.weights[n];
      size_ += point.weights[n] > 0 ? 1 : 0;
    }
    return size_ == 2 ? NearestOnLine() : point.position;
  }

  Vec3d ReduceTetrahedron() {
    static constexpr int kFacing[4][3] = {{1, 2, 3}, {0, 2, 3}, {0, 1, 3}, {0, 1, 2}};
    const Vec3d& tip = corners_[3];
    const Vec3d legs[3] = {corners_[0] - tip, corners_[1] - tip, corners_[2] - tip};
    const Vec3d sides[3] = {Cross(legs[1], legs[2]), Cross(legs[2], legs[0]),
                            Cross(legs[0], legs[1])};
    const double volume = Dot(legs[0], sides[0]);
    const double size = LengthSquared(legs[0]) * LengthSquared(legs[1]) * LengthSquared(legs[2]);
    if (volume * volume > kCoplanar * kCoplanar * size) {
      const double scale = -1 / volume;
      for (int i = 0; i < 3; ++i) weights_[i] = Dot(tip, sides[i]) * scale;
      weights_[3] = 1 - (weights_[0] + weights_[1] + weights_[2]);
    } else {
      for (double& weight : weights_) weight = -1;
    }

    TrianglePoint best{};
    const int* best_face = nullptr;
    double least = std::numeric_limits<double>::infinity();
    for (int left_out = 0; left_out < 4; ++left_out) {
      if (weights_[left_out] >= 0) continue;
      const int* const face = kFacing[left_out];
      const TrianglePoint point = TrianglePointOf(face[0], face[1], face[2]);
      if (LengthSquared(point.position) < least) {
        least = LengthSquared(point.position);
        best = point;
        best_face = face;
      }
    }
    if (best_face == nullptr) return {0, 0, 0};
    return KeepOfTriangle(best, best_face[0], best_face[1], best_face[2]);
  }

  Vec3d corners_[4];
  Label labels_[4];
  double weights_[4];
  int size_ = 0;
};

}  // namespace hullwire
