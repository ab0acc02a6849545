// The pile in Jolt's physics system, with the default solver, on the calling thread.

// Jolt.h must come before Jolt's other headers.
#include <Jolt/Jolt.h>

#include <Jolt/Core/JobSystemSingleThreaded.h>
#include <Jolt/Core/TempAllocator.h>
#include <Jolt/Physics/Body/BodyCreationSettings.h>
#include <Jolt/Physics/Collision/BroadPhase/BroadPhaseLayerInterfaceTable.h>
#include <Jolt/Physics/Collision/BroadPhase/ObjectVsBroadPhaseLayerFilterTable.h>
#include <Jolt/Physics/Collision/ObjectLayerPairFilterTable.h>
#include <Jolt/Physics/PhysicsSystem.h>

#include <cstddef>
#include <span>
#include <vector>

#include "jobs.h"
#include "pile_workload.h"
#include "scene_workload.h"
#include "shapes.h"

namespace hullwire::bench {
namespace {

// Each has a tree of its own, as Jolt advises.
constexpr JPH::ObjectLayer kSlabs = 0;
constexpr JPH::ObjectLayer kRocks = 1;
constexpr JPH::uint kLayers = 2;

// Jolt drops contacts past these, and says so.
constexpr JPH::uint kPairsPerBody = 32;
constexpr JPH::uint kContactsPerBody = 16;
constexpr JPH::uint kScratchBytes = 64 << 20;

JPH::Body* Add(JPH::PhysicsSystem& system, JPH::BodyCreationSettings settings) {
  settings.mFriction = Pile::kFriction;
  settings.mRestitution = 0;
  settings.mLinearDamping = Pile::kLinearDamping;
  settings.mAngularDamping = Pile::kAngularDamping;
  JPH::BodyInterface& bodies = system.GetBodyInterfaceNoLock();
  JPH::Body* body = bodies.CreateBody(settings);
  if (body == nullptr) Fail("Jolt refused a body");
  bodies.AddBody(body->GetID(), JPH::EActivation::Activate);
  return body;
}

// Gives the rocks.
std::vector<const JPH::Body*> Fill(JPH::PhysicsSystem& system, const Pile& pile) {
  for (const auto& [centre, half_extents] : pile.slabs) {
    Add(system, {Create(JPH::BoxShapeSettings(ToJolt(half_extents), 0.0F)).shape, ToJolt(centre),
                 JPH::Quat::sIdentity(), JPH::EMotionType::Static, kSlabs});
  }
  const std::vector<JoltShape> shapes = CookAll(pile.shapes);
  std::vector<const JPH::Body*> rocks;
  rocks.reserve(pile.rocks.size());
  for (const Pile::Rock& rock : pile.rocks) {
    const JPH::Shape* shape = shapes[rock.shape].shape;
    const auto [x, y, z, w] = rock.start.rotation;
    JPH::BodyCreationSettings settings(shape, ToJolt(rock.start.position), JPH::Quat(x, y, z, w),
                                       JPH::EMotionType::Dynamic, kRocks);
    settings.mOverrideMassProperties = JPH::EOverrideMassProperties::CalculateInertia;
    settings.mMassPropertiesOverride.mMass = Pile::kDensity * shape->GetVolume();
    rocks.push_back(Add(system, settings));
  }
  system.OptimizeBroadPhase();
  return rocks;
}

}  // namespace

void ServePile(Invocation& invocation) {
  const Pile pile = ReadPile(invocation);
  JPH::BroadPhaseLayerInterfaceTable trees(kLayers, kLayers);
  trees.MapObjectToBroadPhaseLayer(kSlabs, JPH::BroadPhaseLayer(kSlabs));
  trees.MapObjectToBroadPhaseLayer(kRocks, JPH::BroadPhaseLayer(kRocks));
  JPH::ObjectLayerPairFilterTable meetings(kLayers);
  meetings.EnableCollision(kRocks, kSlabs);
  meetings.EnableCollision(kRocks, kRocks);
  const JPH::ObjectVsBroadPhaseLayerFilterTable searches(trees, kLayers, meetings, kLayers);

  JPH::PhysicsSystem system;
  const auto bodies = static_cast<JPH::uint>(pile.rocks.size() + pile.slabs.size());
  system.Init(bodies, 0, kPairsPerBody * bodies, kContactsPerBody * bodies, trees, searches,
              meetings);
  system.SetGravity({0, -Pile::kGravity, 0});
  JPH::PhysicsSettings settings;
  settings.mAllowSleeping = false;
  system.SetPhysicsSettings(settings);
  const std::vector<const JPH::Body*> rocks = Fill(system, pile);

  JPH::TempAllocatorImpl scratch(kScratchBytes);
  JPH::JobSystemSingleThreaded jobs(JPH::cMaxPhysicsJobs);
  ServePileRounds(invocation, pile, [&](std::span<FilePose> poses) {
    if (system.Update(1 / kFramesPerSecond, 1, &scratch, &jobs) != JPH::EPhysicsUpdateError::None) {
      Fail("Jolt ran out of room for contacts");
    }
    for (size_t i = 0; i < rocks.size(); ++i) {
      const JPH::Quat turn = rocks[i]->GetRotation();
      poses[i] = {FromJolt(rocks[i]->GetPosition()),
                  {turn.GetX(), turn.GetY(), turn.GetZ(), turn.GetW()}};
    }
  });
}

}  // namespace hullwire::bench
