#include "hullwire/core/scene/simulation_copy.h"

#include <algorithm>

#include "hullwire/core/dynamics/saving.h"
#include "hullwire/core/dynamics/world.h"

namespace hullwire {

SimulatedBody::SimulatedBody(const World& world, uint32_t slot)
    : id(world.actor(slot).id),
      rigid(world.actor(slot).given_rigid),
      material(world.actor(slot).given_material),
      velocity(world.state(slot).velocity),
      spin(world.state(slot).spin) {}

void SimulatedBody::AddTo(Body& body) const {
  body.material = material;
  if (body.type != BodyType::kDynamic) return;
  auto now = std::make_shared<RigidBody>(rigid != nullptr ? *rigid : RigidBody{});
  now->velocity = velocity;
  now->angular_velocity = spin;
  body.rigid = std::move(now);
}

void SimulationCopy::Take(const World& world) {
  const size_t slots = world.state().actors.fixed.size();
  bodies_.reserve(slots);
  for (uint32_t slot = 0; slot < slots; ++slot) {
    const dynamics::Actor& actor = world.actor(slot);
    if (actor.is_dynamic() || actor.given_material != nullptr) bodies_.emplace_back(world, slot);
  }
  dynamics::Save(world.state(), saved_);
}

SavedSimulation SimulationCopy::Save(std::vector<Body>& bodies) const {
  for (const SimulatedBody& body : bodies_) {
    body.AddTo(*std::ranges::lower_bound(bodies, body.id, {}, &Body::id));
  }
  SavedSimulation saved = saved_;
  dynamics::PutInOrder(saved);
  return saved;
}

size_t SimulationCopy::saved_bytes() const {
  return bodies_.size() * (sizeof(RigidBody) + sizeof(SavedRest)) +
         saved_.joints.size() * sizeof(SavedJoint) + saved_.wheels.size() * sizeof(SavedWheel) +
         saved_.manifolds.size() * sizeof(Manifold);
}

}  // namespace hullwire
