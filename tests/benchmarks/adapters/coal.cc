// Coal, through its tables of pair functions with one solver, which its collide() and distance()
// would build anew for each pair. Its own settings: tree=obb|rss|obbrss, a mesh's bounding volumes,
// and gjk=plain|nesterov|polyak.
#include <coal/BVH/BVH_model.h>
#include <coal/collision_func_matrix.h>
#include <coal/contact_patch_func_matrix.h>
#include <coal/distance_func_matrix.h>
#include <coal/shape/geometric_shapes.h>

#include <algorithm>
#include <limits>
#include <memory>
#include <string>
#include <vector>

#include "eigen_rows.h"
#include "peer_rounds.h"
#include "peer_sets.h"

namespace hullwire::bench {
namespace {

using Geometry = coal::CollisionGeometry;

std::unique_ptr<Geometry> Cook(const FileShape& shape, const std::string& tree) {
  if (shape.kind == Kind::kHull) {
    auto vertices = Vertices(shape);
    return std::unique_ptr<Geometry>(
        coal::ConvexBase::convexHull(vertices, vertices->size(), true, "Qt"));
  }
  if (shape.kind == Kind::kCapsule) {
    return std::make_unique<coal::Capsule>(shape.radius, 2 * shape.HalfHeight());
  }
  if (shape.kind == Kind::kBox) Fail("this adapter takes no boxes");
  if (tree == "obb") return BuildMesh<coal::BVHModel<coal::OBB>, coal::Triangle>(shape);
  if (tree == "rss") return BuildMesh<coal::BVHModel<coal::RSS>, coal::Triangle>(shape);
  if (tree == "obbrss") return BuildMesh<coal::BVHModel<coal::OBBRSS>, coal::Triangle>(shape);
  Fail("tree=" + tree + " is none of obb, rss and obbrss");
}

coal::GJKVariant ParseVariant(const std::string& name) {
  if (name == "plain") return coal::DefaultGJK;
  if (name == "nesterov") return coal::NesterovAcceleration;
  if (name == "polyak") return coal::PolyakAcceleration;
  Fail("gjk=" + name + " is none of plain, nesterov and polyak");
}

class NarrowPhase {
 public:
  NarrowPhase(Invocation& invocation, const PairWorkload& workload)
      : convex_(workload.kind() != Kind::kMesh), contacts_(workload.job == Job::kManifolds) {
    const std::string tree = invocation.Take("tree", "obbrss");
    for (const FileShape& shape : workload.shapes) {
      shapes_.push_back(Cook(shape, tree));
      shapes_.back()->computeLocalAABB();
    }
    collision_request_.enable_contact = contacts_;
    if (contacts_ && !convex_)
      collision_request_.num_max_contacts = std::numeric_limits<int>::max();
    // Stops as soon as a pair is known to be apart.
    collision_request_.distance_upper_bound = 0;
    collision_request_.break_distance = 0;
    distance_request_.enable_signed_distance = false;
    if (workload.job == Job::kDistance) {
      solver_.set(distance_request_);
    } else {
      solver_.set(collision_request_);
    }
    solver_.gjk_variant = ParseVariant(invocation.Take("gjk", "plain"));
    // A triangle has no bounding volume to guess from.
    if (convex_) solver_.gjk_initial_guess = coal::BoundingVolumeGuess;
  }

  bool Collide(const Pair& pair, Manifold& manifold) {
    const auto [a, at_a, b, at_b] = Begin(pair);
    collision_.clear();
    collisions_.collision_matrix[a->getNodeType()][b->getNodeType()](
        a, at_a, b, at_b, &solver_, collision_request_, collision_);
    if (!contacts_ || !collision_.isCollision()) return collision_.isCollision();

    const coal::Contact& deepest =
        *std::ranges::min_element(collision_.getContacts(), {}, &coal::Contact::penetration_depth);
    manifold = {static_cast<float>(deepest.penetration_depth),
                FromEigen(deepest.normal),
                1,
                {FromEigen(deepest.pos)}};
    // Coal's patch with a triangle is that one point.
    if (!convex_) return true;
    collision_.cached_support_func_guess = solver_.support_func_cached_guess;
    patch_.clear();
    patches_.contact_patch_matrix[a->getNodeType()][b->getNodeType()](
        a, at_a, b, at_b, collision_, &patch_solver_, patch_request_, patch_);
    const coal::ContactPatch& patch = patch_.getContactPatch(0);
    manifold.point_count = std::min(patch.size(), manifold.points.size());
    for (size_t i = 0; i < manifold.point_count; ++i) {
      manifold.points[i] = FromEigen(patch.getPoint(i));
    }
    return true;
  }

  bool Distance(const Pair& pair, Manifold& closest) {
    const auto [a, at_a, b, at_b] = Begin(pair);
    distance_.clear();
    const auto measure = distances_.distance_matrix[a->getNodeType()][b->getNodeType()];
    if (measure == nullptr) Fail("Coal has no distance for this pair");
    measure(a, at_a, b, at_b, &solver_, distance_request_, distance_);
    closest = {static_cast<float>(distance_.min_distance),
               FromEigen(distance_.normal),
               1,
               {FromEigen(distance_.nearest_points[0])}};
    return true;
  }

 private:
  struct Placed {
    const Geometry* a;
    coal::Transform3s at_a;
    const Geometry* b;
    coal::Transform3s at_b;
  };

  Placed Begin(const Pair& pair) {
    // The last pair's vertices mean nothing to this one.
    solver_.support_func_cached_guess.setZero();
    const Geometry* b = shapes_[pair.shape_b].get();
    Eigen::Matrix3d turn_b = Rotation(pair.pose_b);
    if (b->getNodeType() == coal::GEOM_CAPSULE) turn_b = WithZAlongY(turn_b);
    return {shapes_[pair.shape_a].get(),
            {Rotation(pair.pose_a), ToEigen(pair.pose_a.position)},
            b,
            {turn_b, ToEigen(pair.pose_b.position)}};
  }

  bool convex_;
  bool contacts_;
  std::vector<std::unique_ptr<Geometry>> shapes_;
  coal::GJKSolver solver_;
  coal::CollisionFunctionMatrix collisions_;
  coal::CollisionRequest collision_request_;
  coal::CollisionResult collision_;
  coal::ContactPatchFunctionMatrix patches_;
  coal::ContactPatchSolver patch_solver_;
  coal::ContactPatchRequest patch_request_;
  coal::ContactPatchResult patch_;
  coal::DistanceFunctionMatrix distances_;
  coal::DistanceRequest distance_request_;
  coal::DistanceResult distance_;
};

void Serve(Invocation invocation) {
  if (invocation.Peek("job") == "self-collision") {
    const SetWorkload sets = ReadSetWorkload(invocation);
    NarrowPhase engine(invocation, {Job::kFlags, sets.shapes, {}});
    Manifold unused{};
    ServePeerSets(invocation, sets, [&](const Pair& pair) { return engine.Collide(pair, unused); });
    return;
  }
  const PairWorkload workload = ReadPairWorkload(invocation);
  if (workload.job == Job::kSweeps || workload.job == Job::kCooking) {
    Fail("this adapter answers only manifolds, flags and distance");
  }
  NarrowPhase engine(invocation, workload);
  ServePeerRounds(invocation, workload.pairs, [&](const Pair& pair, Manifold& manifold) {
    return workload.job == Job::kDistance ? engine.Distance(pair, manifold)
                                          : engine.Collide(pair, manifold);
  });
}

}  // namespace
}  // namespace hullwire::bench

int main(int argc, char** argv) { hullwire::bench::Serve({argc, argv}); }
