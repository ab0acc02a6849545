#include "hullwire/core/scene/queries/slide/obstacle.h"

#include <limits>

#include "hullwire/core/query/convex/facet.h"
#include "hullwire/core/query/sweep/sliding_tolerances.h"

namespace hullwire::slide {
namespace {

bool IsCylinder(const Convex* convex) {
  return convex != nullptr && convex->kind == CoreKind::kCylinder;
}

// A search on a curved surface finds a rough normal. A flat face's is exact, and taken if it gives
// the wider gap.
void Sharpen(const Obstacle& obstacle, const Mover& mover, const Vec3d& position, GapPlane& plane) {
  const Vec3d rough = plane.normal;
  const auto offer = [&](const Vec3d& direction) {
    if (!(LengthSquared(direction) >= std::numeric_limits<double>::min())) return;
    const GapPlane other =
        obstacle.PlaneAlong(Normalized(Dot(direction, rough) < 0 ? -direction : direction), mover);
    if (other.At(position) >= plane.At(position)) plane = other;
  };
  const auto offer_face_of = [&](const Convex& convex, const Matrix3<double>& rotation,
                                 const Vec3d& outward) {
    if (convex.kind == CoreKind::kCylinder) offer(rotation[convex.axis]);
    if (convex.polyhedron == nullptr) return;
    const uint32_t face =
        FindExtremity(convex, RotateBack(rotation, outward), kSeamSine * convex.reach).face;
    offer(Rotate(rotation, convex.polyhedron->normal(face)));
  };
  offer_face_of(*mover.convex, mover.rotation, -rough);
  if (obstacle.convex != nullptr) {
    offer_face_of(*obstacle.convex, obstacle.points, rough);
  } else {
    offer(obstacle.FaceNormal());
  }
}

}  // namespace

Mover Mover::Of(const Convex& convex, const Matrix3<double>& rotation) {
  Mover mover{&convex, rotation, {}};
  for (int axis = 0; axis < 3; ++axis) {
    mover.bounds.min[axis] = -mover.Extent(-kIdentityTransform.rotation[axis]);
    mover.bounds.max[axis] = mover.Extent(kIdentityTransform.rotation[axis]);
  }
  return mover;
}

Vec3d Mover::Middle() const {
  const Vec3d* const points = convex->points;
  return Rotate(rotation,
                convex->kind == CoreKind::kSegment ? (points[0] + points[1]) * 0.5 : points[0]);
}

GapPlane Obstacle::PlaneAlong(const Vec3d& normal, const Mover& mover) const {
  const Vec3d along = RotateBack(points, normal);
  const double top = convex == nullptr ? Max(Max(along.x, along.y), along.z)
                                       : Dot(normal, origin) + convex->radius +
                                             Dot(along, convex->Support(along).position);
  return {normal, top + mover.Extent(-normal)};
}

Gap Obstacle::Measure(const Mover& mover, const Vec3d& position, ConvexWorkspace& workspace) const {
  constexpr double kAnyDistance = std::numeric_limits<double>::infinity();
  Gap gap{};
  if (convex == nullptr) {
    const Convex triangle =
        Convex::Triangle(points.x - position, points.y - position, points.z - position);
    const Separation found =
        *Separate({triangle, *mover.convex, {mover.rotation, {0, 0, 0}}}, kAnyDistance, workspace);
    gap = {PlaneAlong(found.normal, mover), found.point + position};
  } else {
    const Transform place{points, origin};
    const Separation found =
        *Separate({*convex, *mover.convex, Inverse(place) * Transform{mover.rotation, position}},
                  kAnyDistance, workspace);
    gap = {PlaneAlong(Rotate(points, found.normal), mover), Apply(place, found.point)};
  }
  if (IsCylinder(mover.convex) || IsCylinder(convex)) Sharpen(*this, mover, position, gap.plane);
  return gap;
}

bool Obstacle::IsSurelyClear(const Mover& mover, const Vec3d& from, const Vec3d& to,
                             double distance) {
  if (!has_plane) {
    const Vec3d face = FaceNormal();
    if (!(LengthSquared(face) >= std::numeric_limits<double>::min())) return false;
    const double side = Dot(face, from + mover.Middle() - points.x) < 0 ? -1 : 1;
    plane = PlaneAlong(face * (side / Length(face)), mover);
    has_plane = true;
  }
  return Min(plane.At(from), plane.At(to)) >= distance;
}

}  // namespace hullwire::slide
