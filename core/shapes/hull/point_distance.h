#pragma once

#include "hullwire/core/math/vector.h"
#include "hullwire/core/shapes/hull/convex_mesh.h"

namespace hullwire {

double DistanceToSegment(const Vec3d& point, const Vec3d& a, const Vec3d& b);

struct MeasuredTriangle {
  Vec3d a, b, c;
  Vec3d normal;
};

// Where the distance is at least `bound`, it may return any value that is.
double DistanceToTriangle(const Vec3d& point, const MeasuredTriangle& triangle, double bound);

// Turns the lattice's coordinates back into true lengths and angles.
class LatticeMetric {
 public:
  // The distance between neighbouring lattice points along each axis.
  explicit LatticeMetric(const Vec3d& step) : step_(step) {}

  Vec3d Position(const LatticePoint& point) const;
  MeasuredTriangle Triangle(const ConvexMesh& mesh, const Corners& corners) const;

 private:
  Vec3d step_;
};

}  // namespace hullwire
