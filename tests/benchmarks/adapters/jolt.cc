// Jolt, below its physics system: the calls that its own narrow phase makes for one pair.
// Its own setting: test=oriented-box answers flags for boxes without GJK.

// Jolt.h must come before Jolt's other headers.
#include <Jolt/Jolt.h>

#include <Jolt/Core/Factory.h>
#include <Jolt/Geometry/ConvexSupport.h>
#include <Jolt/Geometry/GJKClosestPoint.h>
#include <Jolt/Geometry/OrientedBox.h>
#include <Jolt/Physics/Collision/CollideShape.h>
#include <Jolt/Physics/Collision/CollisionCollectorImpl.h>
#include <Jolt/Physics/Collision/CollisionDispatch.h>
#include <Jolt/Physics/Collision/ManifoldBetweenTwoFaces.h>
#include <Jolt/Physics/Collision/Shape/BoxShape.h>
#include <Jolt/Physics/Collision/Shape/ConvexHullShape.h>
#include <Jolt/RegisterTypes.h>

#include <vector>

#include "peer_rounds.h"

namespace hullwire::bench {
namespace {

using JPH::Mat44;
using JPH::Vec3;

// With these, and no convex radius, Jolt's shapes are the exact ones.
constexpr float kHullTolerance = 1e-5f;
constexpr float kGjkTolerance = 1e-5f;
// How far from the deepest plane a manifold's points may lie.
constexpr float kManifoldTolerance = 1e-3f;

Vec3 ToJolt(const Point& point) { return {point[0], point[1], point[2]}; }
Point FromJolt(Vec3 point) { return {point.GetX(), point.GetY(), point.GetZ()}; }

struct CookedShape {
  JPH::RefConst<JPH::ConvexShape> shape;
  Vec3 centre_of_mass;

  // Jolt places a shape by its centre of mass.
  Mat44 At(const FilePose& pose) const {
    const auto [x, y, z, w] = pose.rotation;
    return Mat44::sRotationTranslation({x, y, z, w}, ToJolt(pose.position))
        .PreTranslated(centre_of_mass);
  }
};

CookedShape Cook(const std::vector<Point>& points, bool box) {
  if (box) return {new JPH::BoxShape(ToJolt(HalfExtents(points)), 0.0f), Vec3::sZero()};
  JPH::Array<Vec3> cloud;
  for (const Point& point : points) cloud.push_back(ToJolt(point));
  JPH::ConvexHullShapeSettings settings(cloud, 0.0f);
  settings.mHullTolerance = kHullTolerance;
  const JPH::Shape::ShapeResult hull = settings.Create();
  if (hull.HasError()) Fail(hull.GetError());
  return {static_cast<const JPH::ConvexShape*>(hull.Get().GetPtr()), hull.Get()->GetCenterOfMass()};
}

bool Collide(const CookedShape& a, const CookedShape& b, const Pair& pair,
             const JPH::CollideShapeSettings& settings, Manifold& manifold) {
  JPH::ClosestHitCollisionCollector<JPH::CollideShapeCollector> found;
  JPH::CollisionDispatch::sCollideShapeVsShape(a.shape, b.shape, Vec3::sOne(), Vec3::sOne(),
                                               a.At(pair.pose_a), b.At(pair.pose_b), {}, {},
                                               settings, found);
  if (!found.HadHit()) return false;
  const JPH::CollideShapeResult& hit = found.mHit;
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
  return true;
}

bool Overlap(const CookedShape& a, const CookedShape& b, const Pair& pair) {
  constexpr auto kMode = JPH::ConvexShape::ESupportMode::IncludeConvexRadius;
  JPH::ConvexShape::SupportBuffer buffer_a;
  JPH::ConvexShape::SupportBuffer buffer_b;
  const auto* support_a = a.shape->GetSupportFunction(kMode, buffer_a, Vec3::sOne());
  const auto* support_b = b.shape->GetSupportFunction(kMode, buffer_b, Vec3::sOne());
  const Mat44 b_in_a = a.At(pair.pose_a).InversedRotationTranslation() * b.At(pair.pose_b);
  Vec3 axis = b_in_a.GetTranslation();
  return JPH::GJKClosestPoint().Intersects(
      *support_a, JPH::TransformedConvexObject(b_in_a, *support_b), kGjkTolerance, axis);
}

bool BoxesOverlap(const CookedShape& a, const CookedShape& b, const Pair& pair) {
  const auto half_extents = [](const CookedShape& box) {
    return static_cast<const JPH::BoxShape&>(*box.shape).GetHalfExtent();
  };
  return JPH::OrientedBox(a.At(pair.pose_a), half_extents(a))
      .Overlaps(JPH::OrientedBox(b.At(pair.pose_b), half_extents(b)));
}

void Serve(Invocation invocation) {
  const PairWorkload workload = ReadPairWorkload(invocation);
  std::vector<CookedShape> shapes;
  shapes.reserve(workload.hulls.size());
  for (const auto& points : workload.hulls) shapes.push_back(Cook(points, workload.boxes));

  if (workload.job == Job::kManifolds) {
    JPH::CollideShapeSettings settings;
    settings.mCollectFacesMode = JPH::ECollectFacesMode::CollectFaces;
    ServePeerRounds(invocation, workload.pairs, [&](const Pair& pair, Manifold& manifold) {
      return Collide(shapes[pair.hull_a], shapes[pair.hull_b], pair, settings, manifold);
    });
  } else if (workload.boxes && invocation.Take("test", "gjk") == "oriented-box") {
    ServePeerRounds(invocation, workload.pairs, [&](const Pair& pair, Manifold&) {
      return BoxesOverlap(shapes[pair.hull_a], shapes[pair.hull_b], pair);
    });
  } else {
    ServePeerRounds(invocation, workload.pairs, [&](const Pair& pair, Manifold&) {
      return Overlap(shapes[pair.hull_a], shapes[pair.hull_b], pair);
    });
  }
}

}  // namespace
}  // namespace hullwire::bench

int main(int argc, char** argv) {
  JPH::RegisterDefaultAllocator();
  JPH::Factory factory;
  JPH::Factory::sInstance = &factory;
  JPH::RegisterTypes();
  hullwire::bench::Serve({argc, argv});
}
