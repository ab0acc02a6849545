#pragma once

#include <unordered_map>

#include "hullwire/core/base/result.h"
#include "hullwire/core/dynamics/bodies/actor.h"
#include "hullwire/core/dynamics/bodies/principal_axes.h"

namespace hullwire::dynamics {

// Works out masses and sizes. It measures each shape once, so the shapes must outlive it.
class ActorMaker {
 public:
  // The definition must have passed its checks. An error starts with the field's path in a Body.
  Result<Actor> Make(const ActorDefinition& definition);

 private:
  struct Measures {
    PrincipalAxes second_moments;
    bool has_core;
    Vec3d core_centre;
    double core_radius;
  };

  const Measures& Measure(const Shape& shape);
  bool IsRound(const Shape& shape);
  Status Weigh(const Shape& shape, Actor& actor);

  std::unordered_map<const Shape*, Measures> measures_;
  std::unordered_map<const Shape*, bool> round_compounds_;
};

}  // namespace hullwire::dynamics
