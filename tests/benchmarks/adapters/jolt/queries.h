// Jolt, below its physics system: the calls that its own narrow phase makes for one pair.
#pragma once

// Jolt.h must come before Jolt's other headers.
#include <Jolt/Jolt.h>

#include <Jolt/Geometry/ConvexSupport.h>
#include <Jolt/Geometry/GJKClosestPoint.h>
#include <Jolt/Geometry/OrientedBox.h>
#include <Jolt/Physics/Collision/CollideShape.h>
#include <Jolt/Physics/Collision/CollisionCollectorImpl.h>
#include <Jolt/Physics/Collision/CollisionDispatch.h>
#include <Jolt/Physics/Collision/ManifoldBetweenTwoFaces.h>
#include <Jolt/Physics/Collision/ShapeCast.h>

#include <cfloat>
#include <cmath>

#include "peer_rounds.h"
#include "shapes.h"

namespace hullwire::bench {

using JPH::Mat44;
using JPH::Vec3;

inline constexpr float kGjkTolerance = 1e-5f;
// How far from the deepest plane a manifold's points may lie.
inline constexpr float kManifoldTolerance = 1e-3f;

inline Manifold OnePoint(float value, Vec3 axis, Vec3 point) {
  return {value, FromJolt(axis.NormalizedOr(Vec3::sAxisY())), 1, {FromJolt(point)}};
}

inline void WriteManifold(const JPH::CollideShapeResult& hit, Manifold& manifold) {
  const Vec3 normal = hit.mPenetrationAxis.Normalized();
  JPH::ContactPoints on_a;
  JPH::ContactPoints on_b;
  JPH::ManifoldBetweenTwoFaces(hit.mContactPointOn1, hit.mContactPointOn2, hit.mPenetrationAxis,
                               kManifoldTolerance, hit.mShape1Face, hit.mShape2Face, on_a, on_b);
  if (on_a.size() > manifold.points.size()) JPH::PruneContactPoints(normal, on_a, on_b);

  manifold.distance = -hit.mPenetrationDepth;
  manifold.normal = FromJolt(normal);
  manifold.point_count = on_a.size();
  for (uint32_t i = 0; i < on_a.size(); ++i) manifold.points[i] = FromJolt(on_a[i]);
}

// Makes each contact's manifold as it comes, so that Jolt's large results are never copied.
class ManifoldCollector : public JPH::CollideShapeCollector {
 public:
  explicit ManifoldCollector(Manifold& deepest) : deepest_(deepest) {}

  void AddHit(const JPH::CollideShapeResult& hit) override {
    const bool deeper = !had_hit_ || -hit.mPenetrationDepth < deepest_.distance;
    WriteManifold(hit, deeper ? deepest_ : other_);
    had_hit_ = true;
  }
  bool had_hit() const { return had_hit_; }

 private:
  Manifold& deepest_;
  Manifold other_;
  bool had_hit_ = false;
};

// B goes first: Jolt answers a convex shape against a mesh directly, and mirrors the reverse.
inline bool CollideAt(const JPH::Shape* a, const Mat44& at_a, const JPH::Shape* b,
                      const Mat44& at_b, Manifold& manifold) {
  JPH::CollideShapeSettings settings;
  settings.mCollectFacesMode = JPH::ECollectFacesMode::CollectFaces;
  settings.mBackFaceMode = JPH::EBackFaceMode::CollideWithBackFaces;
  ManifoldCollector found(manifold);
  JPH::CollisionDispatch::sCollideShapeVsShape(b, a, Vec3::sOne(), Vec3::sOne(), at_b, at_a, {}, {},
                                               settings, found);
  return found.had_hit();
}

inline bool Collide(const JoltShape& a, const JoltShape& b, const Pair& pair, Manifold& manifold) {
  return CollideAt(a.shape, a.At(pair.pose_a), b.shape, b.At(pair.pose_b), manifold);
}

// Two convex shapes as GJK takes them, in A's frame.
class Supports {
 public:
  Supports(const JoltShape& shape_a, const JoltShape& shape_b, const Pair& pair)
      : a(Of(shape_a, buffer_a_)),
        b(Of(shape_b, buffer_b_)),
        at_a(shape_a.At(pair.pose_a)),
        b_in_a(at_a.InversedRotationTranslation() * shape_b.At(pair.pose_b)) {}

 private:
  using Convex = JPH::ConvexShape;

  static const Convex::Support& Of(const JoltShape& convex, Convex::SupportBuffer& buffer) {
    return *static_cast<const Convex&>(*convex.shape)
                .GetSupportFunction(Convex::ESupportMode::IncludeConvexRadius, buffer,
                                    Vec3::sOne());
  }

  Convex::SupportBuffer buffer_a_;
  Convex::SupportBuffer buffer_b_;

 public:
  const Convex::Support& a;
  const Convex::Support& b;
  const Mat44 at_a;
  const Mat44 b_in_a;
};

inline bool Overlap(const JoltShape& a, const JoltShape& b, const Pair& pair, Manifold&) {
  const Supports both(a, b, pair);
  Vec3 axis = both.b_in_a.GetTranslation();
  return JPH::GJKClosestPoint().Intersects(
      both.a, JPH::TransformedConvexObject(both.b_in_a, both.b), kGjkTolerance, axis);
}

inline bool BoxesOverlap(const JoltShape& a, const JoltShape& b, const Pair& pair, Manifold&) {
  const auto half_extents = [](const JoltShape& box) {
    return static_cast<const JPH::BoxShape&>(*box.shape).GetHalfExtent();
  };
  return JPH::OrientedBox(a.At(pair.pose_a), half_extents(a))
      .Overlaps(JPH::OrientedBox(b.At(pair.pose_b), half_extents(b)));
}

inline bool Distance(const JoltShape& a, const JoltShape& b, const Pair& pair, Manifold& closest) {
  const Supports both(a, b, pair);
  Vec3 axis = both.b_in_a.GetTranslation();
  Vec3 on_a = Vec3::sZero();
  Vec3 on_b = Vec3::sZero();
  const float squared = JPH::GJKClosestPoint().GetClosestPoints(
      both.a, JPH::TransformedConvexObject(both.b_in_a, both.b), kGjkTolerance, FLT_MAX, axis, on_a,
      on_b);
  closest = OnePoint(std::sqrt(squared), both.at_a.Multiply3x3(axis), both.at_a * on_a);
  return true;
}

inline bool SweepConvex(const JoltShape& a, const JoltShape& b, const Pair& pair, Manifold& first) {
  const Supports both(a, b, pair);
  const Vec3 motion_in_a = both.at_a.Multiply3x3Transposed(ToJolt(pair.motion));
  float fraction = 1 + FLT_EPSILON;
  Vec3 on_a = Vec3::sZero();
  Vec3 on_b = Vec3::sZero();
  Vec3 axis = Vec3::sZero();
  if (!JPH::GJKClosestPoint().CastShape(both.b_in_a, motion_in_a, kGjkTolerance, both.b, both.a, 0,
                                        0, fraction, on_b, on_a, axis)) {
    return false;
  }
  first = OnePoint(fraction, both.at_a.Multiply3x3(axis), both.at_a * on_a);
  return true;
}

inline bool SweepAtMesh(const JoltShape& a, const JoltShape& b, const Pair& pair, Manifold& first) {
  JPH::ShapeCastSettings settings;
  settings.mBackFaceModeTriangles = JPH::EBackFaceMode::CollideWithBackFaces;
  // A capsule is then a segment with a radius, which is both exact and faster.
  settings.mUseShrunkenShapeAndConvexRadius = true;
  const Mat44 at_a = a.At(pair.pose_a);
  const Mat44 world_in_a = at_a.InversedRotationTranslation();
  const JPH::ShapeCast cast(b.shape, Vec3::sOne(), world_in_a * b.At(pair.pose_b),
                            world_in_a.Multiply3x3(ToJolt(pair.motion)));
  JPH::ClosestHitCollisionCollector<JPH::CastShapeCollector> found;
  JPH::CollisionDispatch::sCastShapeVsShapeLocalSpace(cast, settings, a.shape, Vec3::sOne(), {},
                                                      at_a, {}, {}, found);
  if (!found.HadHit()) return false;
  first = OnePoint(found.mHit.mFraction, found.mHit.mPenetrationAxis, found.mHit.mContactPointOn2);
  return true;
}

}  // namespace hullwire::bench
