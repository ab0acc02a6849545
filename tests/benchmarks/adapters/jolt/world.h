// Jolt's bodies and broad phase, driven as its physics system drives them, without the solver, the
// job system and the locks.
#pragma once

// Jolt.h must come before Jolt's other headers.
#include <Jolt/Jolt.h>

#include <Jolt/Physics/Body/BodyCreationSettings.h>
#include <Jolt/Physics/Body/BodyManager.h>
#include <Jolt/Physics/Body/BodyPair.h>
#include <Jolt/Physics/Collision/BroadPhase/BroadPhaseLayerInterfaceTable.h>
#include <Jolt/Physics/Collision/BroadPhase/BroadPhaseQuadTree.h>

#include <span>
#include <vector>

#include "shapes.h"

namespace hullwire::bench {

class JoltWorld {
 public:
  // A body's index in Jolt is its id.
  JoltWorld(const std::vector<JoltShape>& shapes, std::span<const uint32_t> shape_of_body,
            std::span<const FilePose> poses) {
    const int count = static_cast<int>(poses.size());
    manager_.Init(count, 0, layers_);
    tree_.Init(&manager_, layers_);
    for (int id = 0; id < count; ++id) {
      JPH::Body* body =
          manager_.AllocateBody({shapes[shape_of_body[id]].shape, ToJolt(poses[id].position),
                                 Turn(poses[id]), JPH::EMotionType::Dynamic, 0});
      if (!manager_.AddBody(body)) Fail("Jolt refused a body");
      bodies_.push_back(body);
      ids_.push_back(body->GetID());
    }
    tree_.AddBodiesFinalize(ids_.data(), count, tree_.AddBodiesPrepare(ids_.data(), count));
    manager_.ActivateBodies(ids_.data(), count);
    tree_.Optimize();
  }

  // Moves every body, which only widens the tree's boxes.
  void Move(std::span<const FilePose> poses) {
    for (size_t id = 0; id < poses.size(); ++id) {
      bodies_[id]->SetPositionAndRotationInternal(ToJolt(poses[id].position), Turn(poses[id]),
                                                  /*inResetSleepTimer=*/false);
    }
    tree_.NotifyBodiesAABBChanged(ids_.data(), static_cast<int>(ids_.size()), false);
  }

  void Rebuild() {
    tree_.FrameSync();
    tree_.LockModifications();
    tree_.UpdateFinalize(tree_.UpdatePrepare());
    tree_.UnlockModifications();
  }

  // Calls `visit(a, b)` once for each two bodies whose boxes overlap.
  template <class Visit>
  void ForEachPair(Visit visit) {
    struct Collector : JPH::BodyPairCollector {
      Collector(const JoltWorld& owner, Visit& action) : world(owner), act(action) {}
      void AddHit(const JPH::BodyPair& pair) override {
        act(*world.bodies_[pair.mBodyA.GetIndex()], *world.bodies_[pair.mBodyB.GetIndex()]);
      }
      const JoltWorld& world;
      Visit& act;
    } collector(*this, visit);
    tree_.FindCollidingPairs(ids_.data(), static_cast<int>(ids_.size()), 0, {}, {}, collector);
  }

  JPH::BodyManager& manager() { return manager_; }
  JPH::BroadPhaseQuadTree& tree() { return tree_; }

 private:
  static JPH::Quat Turn(const FilePose& pose) {
    const auto [x, y, z, w] = pose.rotation;
    return {x, y, z, w};
  }

  JPH::BroadPhaseLayerInterfaceTable layers_{1, 1};
  JPH::BodyManager manager_;
  JPH::BroadPhaseQuadTree tree_;
  std::vector<JPH::Body*> bodies_;
  // Jolt reorders these. It leaves neighbours together, which helps the search for pairs.
  std::vector<JPH::BodyID> ids_;
};

}  // namespace hullwire::bench
