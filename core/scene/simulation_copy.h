#pragma once

#include <cstddef>
#include <memory>
#include <vector>

#include "hullwire/core/dynamics/saved_simulation.h"
#include "hullwire/core/scene/body.h"

namespace hullwire {

class World;

// What a simulation adds to one body's description.
struct SimulatedBody {
  SimulatedBody(const World& world, uint32_t slot);
  void AddTo(Body& body) const;

  BodyId id;
  std::shared_ptr<const RigidBody> rigid;
  std::shared_ptr<const Material> material;
  Vec3 velocity;
  Vec3 spin;
};

// A simulation at one moment. Taking it only copies, so that steps hardly wait.
class SimulationCopy {
 public:
  // Once.
  void Take(const World& world);
  // Also completes `bodies`, which are all of the scene's, in ascending order of id.
  SavedSimulation Save(std::vector<Body>& bodies) const;
  size_t saved_bytes() const;

 private:
  std::vector<SimulatedBody> bodies_;
  SavedSimulation saved_;
};

}  // namespace hullwire
