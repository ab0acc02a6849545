// Bullet, below its collision world and with no margins: GJK and EPA, then its polygon clipping,
// for hulls; its separating axis test for boxes.
#include <BulletCollision/CollisionDispatch/btBoxBoxDetector.h>
#include <BulletCollision/CollisionShapes/btBoxShape.h>
#include <BulletCollision/CollisionShapes/btConvexHullShape.h>
#include <BulletCollision/NarrowPhaseCollision/btGjkEpa2.h>
#include <BulletCollision/NarrowPhaseCollision/btPersistentManifold.h>
#include <BulletCollision/NarrowPhaseCollision/btPolyhedralContactClipping.h>

#include <algorithm>
#include <memory>
#include <vector>

#include "peer_rounds.h"

namespace hullwire::bench {
namespace {

using ShapePtr = std::unique_ptr<btPolyhedralConvexShape>;

// How far from touching a manifold's points may lie: the same as Jolt is given.
constexpr float kManifoldTolerance = 1e-3f;

btVector3 ToBullet(const Point& point) { return {point[0], point[1], point[2]}; }
Point FromBullet(const btVector3& point) { return {point.x(), point.y(), point.z()}; }

btTransform ToBullet(const FilePose& pose) {
  const auto [x, y, z, w] = pose.rotation;
  return btTransform(btQuaternion(x, y, z, w), ToBullet(pose.position));
}

ShapePtr Cook(const FileShape& file_shape) {
  const std::vector<Point>& points = file_shape.points;
  ShapePtr shape;
  if (file_shape.kind == Kind::kBox) {
    shape = std::make_unique<btBoxShape>(ToBullet(file_shape.HalfExtents()));
  } else {
    shape = std::make_unique<btConvexHullShape>(points[0].data(), points.size(), sizeof(Point));
  }
  shape->setMargin(0);
  shape->initializePolyhedralFeatures();
  return shape;
}

// Keeps four points, by Bullet's own reduction.
class PointCollector : public btDiscreteCollisionDetectorInterface::Result {
 public:
  void setShapeIdentifiersA(int /*part*/, int /*index*/) override {}
  void setShapeIdentifiersB(int /*part*/, int /*index*/) override {}
  void addContactPoint(const btVector3& normal_on_b, const btVector3& on_b,
                       btScalar distance) override {
    kept_.addManifoldPoint({on_b + normal_on_b * distance, on_b, normal_on_b, distance}, true);
  }

  // Moves the points into `manifold`, and says whether there were any.
  bool MoveTo(Manifold& manifold) {
    const int count = kept_.getNumContacts();
    if (count == 0) return false;
    manifold.point_count = count;
    manifold.normal = FromBullet(-kept_.getContactPoint(0).m_normalWorldOnB);
    manifold.distance = kept_.getContactPoint(0).getDistance();
    for (int i = 0; i < count; ++i) {
      const btManifoldPoint& point = kept_.getContactPoint(i);
      manifold.points[i] = FromBullet(point.m_localPointA);
      manifold.distance = std::min(manifold.distance, point.getDistance());
    }
    kept_.setNumContacts(0);
    return true;
  }

 private:
  btPersistentManifold kept_;
};

class NarrowPhase {
 public:
  explicit NarrowPhase(const PairWorkload& workload) {
    for (const FileShape& shape : workload.shapes) shapes_.push_back(Cook(shape));
  }

  bool Overlap(const Pair& pair) const {
    const btTransform at_a = ToBullet(pair.pose_a);
    const btTransform at_b = ToBullet(pair.pose_b);
    btGjkEpaSolver2::sResults found;
    return !btGjkEpaSolver2::Distance(shapes_[pair.shape_a].get(), at_a,
                                      shapes_[pair.shape_b].get(), at_b, Guess(at_a, at_b), found);
  }

  bool CollideHulls(const Pair& pair, Manifold& manifold) {
    const btPolyhedralConvexShape& a = *shapes_[pair.shape_a];
    const btPolyhedralConvexShape& b = *shapes_[pair.shape_b];
    const btTransform at_a = ToBullet(pair.pose_a);
    const btTransform at_b = ToBullet(pair.pose_b);
    btGjkEpaSolver2::sResults found;
    if (!btGjkEpaSolver2::Penetration(&a, at_a, &b, at_b, -Guess(at_a, at_b), found, false)) {
      return false;
    }
    const btVector3 normal_on_b = at_a.getBasis() * found.normal;
    btPolyhedralContactClipping::clipHullAgainstHull(
        normal_on_b, *a.getConvexPolyhedron(), *b.getConvexPolyhedron(), at_a, at_b,
        found.distance - kManifoldTolerance, kManifoldTolerance, polygon_, clipped_, points_);
    // The clip can come out empty or miss the deepest point, so EPA's own point joins it.
    points_.addContactPoint(normal_on_b, found.witnesses[1], found.distance);
    points_.MoveTo(manifold);
    manifold.distance = found.distance;
    return true;
  }

  bool CollideBoxes(const Pair& pair, Manifold& manifold) {
    btDiscreteCollisionDetectorInterface::ClosestPointInput input;
    input.m_transformA = ToBullet(pair.pose_a);
    input.m_transformB = ToBullet(pair.pose_b);
    btBoxBoxDetector(static_cast<const btBoxShape*>(shapes_[pair.shape_a].get()),
                     static_cast<const btBoxShape*>(shapes_[pair.shape_b].get()))
        .getClosestPoints(input, points_, nullptr);
    return points_.MoveTo(manifold);
  }

 private:
  // The solver works in A's frame, on A minus B.
  static btVector3 Guess(const btTransform& at_a, const btTransform& at_b) {
    return (at_a.getOrigin() - at_b.getOrigin()) * at_a.getBasis();
  }

  std::vector<ShapePtr> shapes_;
  PointCollector points_;
  btVertexArray polygon_;
  btVertexArray clipped_;
};

void Serve(Invocation invocation) {
  const PairWorkload workload = ReadPairWorkload(invocation);
  if (workload.kind() == Kind::kMesh ||
      (workload.job != Job::kManifolds && workload.job != Job::kFlags)) {
    Fail("this adapter answers only manifolds and flags, of hulls and boxes");
  }
  const bool boxes = workload.kind() == Kind::kBox;
  NarrowPhase bullet(workload);
  ServePeerRounds(invocation, workload.pairs, [&](const Pair& pair, Manifold& manifold) {
    if (boxes) return bullet.CollideBoxes(pair, manifold);
    return workload.job == Job::kFlags ? bullet.Overlap(pair) : bullet.CollideHulls(pair, manifold);
  });
}

}  // namespace
}  // namespace hullwire::bench

int main(int argc, char** argv) { hullwire::bench::Serve({argc, argv}); }
