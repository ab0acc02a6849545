// FCL. Its own settings: tree=obb|rss|obbrss, a mesh's bounding volumes, and solver=libccd|own.
#include <fcl/geometry/bvh/BVH_model.h>
#include <fcl/geometry/shape/capsule.h>
#include <fcl/geometry/shape/convex.h>
#include <fcl/math/motion/translation_motion.h>
#include <fcl/narrowphase/collision.h>
#include <fcl/narrowphase/continuous_collision.h>
#include <fcl/narrowphase/distance.h>

#include <limits>
#include <memory>
#include <string>
#include <vector>

#include "eigen_rows.h"
#include "peer_rounds.h"
#include "peer_sets.h"

namespace hullwire::bench {
namespace {

using Geometry = fcl::CollisionGeometryd;

std::unique_ptr<Geometry> Cook(const FileShape& shape, const std::string& tree) {
  if (shape.kind == Kind::kHull) {
    // FCL climbs a large hull's edges only if its faces close; with faces given, that must hold.
    auto faces = std::make_shared<std::vector<int>>();
    for (const Triangle& triangle : shape.triangles) {
      faces->push_back(3);
      faces->insert(faces->end(), triangle.begin(), triangle.end());
    }
    return std::make_unique<fcl::Convexd>(Vertices(shape), shape.triangles.size(), faces,
                                          /*throw_if_invalid=*/!faces->empty());
  }
  if (shape.kind == Kind::kCapsule) {
    return std::make_unique<fcl::Capsuled>(shape.radius, 2 * shape.HalfHeight());
  }
  if (shape.kind == Kind::kBox) Fail("this adapter takes no boxes");
  if (tree == "obb") return BuildMesh<fcl::BVHModel<fcl::OBBd>, fcl::Triangle>(shape);
  if (tree == "rss") return BuildMesh<fcl::BVHModel<fcl::RSSd>, fcl::Triangle>(shape);
  if (tree == "obbrss") return BuildMesh<fcl::BVHModel<fcl::OBBRSSd>, fcl::Triangle>(shape);
  Fail("tree=" + tree + " is none of obb, rss and obbrss");
}

fcl::GJKSolverType ParseSolver(const std::string& name) {
  if (name == "libccd") return fcl::GST_LIBCCD;
  if (name == "own") return fcl::GST_INDEP;
  Fail("solver=" + name + " is neither libccd nor own");
}

class NarrowPhase {
 public:
  NarrowPhase(Invocation& invocation, const PairWorkload& workload) {
    const std::string tree = invocation.Take("tree", "obbrss");
    for (const FileShape& shape : workload.shapes) {
      shapes_.push_back(Cook(shape, tree));
      shapes_.back()->computeLocalAABB();
    }
    const fcl::GJKSolverType solver = ParseSolver(invocation.Take("solver", "libccd"));
    collision_request_.gjk_solver_type = solver;
    if (workload.job == Job::kManifolds) {
      collision_request_.enable_contact = true;
      collision_request_.num_max_contacts = std::numeric_limits<int>::max();
    }
    distance_request_.gjk_solver_type = solver;
    distance_request_.enable_nearest_points = true;
    sweep_request_.gjk_solver_type = solver;
    sweep_request_.ccd_solver_type = fcl::CCDC_CONSERVATIVE_ADVANCEMENT;
  }

  bool Collide(const Pair& pair, Manifold& manifold) {
    const auto [a, at_a, b, at_b] = Place(pair);
    collision_.clear();
    fcl::collide(a, at_a, b, at_b, collision_request_, collision_);
    if (!collision_request_.enable_contact) return collision_.isCollision();
    for (size_t i = 0; i < collision_.numContacts(); ++i) {
      const fcl::Contactd& contact = collision_.getContact(i);
      const auto distance = static_cast<float>(-contact.penetration_depth);
      if (i == 0 || distance < manifold.distance) {
        manifold = {distance, FromEigen(contact.normal), 1, {FromEigen(contact.pos)}};
      }
    }
    return collision_.isCollision();
  }

  bool Distance(const Pair& pair, Manifold& closest) {
    const auto [a, at_a, b, at_b] = Place(pair);
    fcl::DistanceResultd found;
    fcl::distance(a, at_a, b, at_b, distance_request_, found);
    closest.distance = static_cast<float>(found.min_distance);
    closest.points = {FromEigen(found.nearest_points[0]), FromEigen(found.nearest_points[1])};
    return true;
  }

  // FCL gives no point or normal here.
  bool Sweep(const Pair& pair, Manifold& first) {
    const auto [a, at_a, b, at_b] = Place(pair);
    const fcl::TranslationMotion<double> still(at_a, at_a);
    const fcl::TranslationMotion<double> moving(at_b.linear(), at_b.translation(),
                                                at_b.translation() + ToEigen(pair.motion));
    fcl::ContinuousCollisionResultd found;
    fcl::continuousCollide<double>(a, &still, b, &moving, sweep_request_, found);
    first.distance = static_cast<float>(found.time_of_contact);
    return found.is_collide;
  }

 private:
  struct Placed {
    const Geometry* a;
    fcl::Transform3d at_a;
    const Geometry* b;
    fcl::Transform3d at_b;
  };

  static fcl::Transform3d At(const Geometry& shape, const FilePose& pose) {
    const Eigen::Matrix3d turn = Rotation(pose);
    fcl::Transform3d at;
    at.linear() = shape.getNodeType() == fcl::GEOM_CAPSULE ? WithZAlongY(turn) : turn;
    at.translation() = ToEigen(pose.position);
    return at;
  }

  Placed Place(const Pair& pair) const {
    const Geometry* a = shapes_[pair.shape_a].get();
    const Geometry* b = shapes_[pair.shape_b].get();
    return {a, At(*a, pair.pose_a), b, At(*b, pair.pose_b)};
  }

  std::vector<std::unique_ptr<Geometry>> shapes_;
  fcl::CollisionRequestd collision_request_;
  fcl::CollisionResultd collision_;
  fcl::DistanceRequestd distance_request_;
  fcl::ContinuousCollisionRequestd sweep_request_;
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
  if (workload.job == Job::kCooking) Fail("this adapter does not time cooking");
  NarrowPhase engine(invocation, workload);
  ServePeerRounds(invocation, workload.pairs, [&](const Pair& pair, Manifold& manifold) {
    if (workload.job == Job::kSweeps) return engine.Sweep(pair, manifold);
    return workload.job == Job::kDistance ? engine.Distance(pair, manifold)
                                          : engine.Collide(pair, manifold);
  });
}

}  // namespace
}  // namespace hullwire::bench

int main(int argc, char** argv) { hullwire::bench::Serve({argc, argv}); }
