#pragma once

#include <memory>
#include <unordered_map>
#include <vector>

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
  using Cores = std::shared_ptr<const std::vector<CoreBall>>;

  const PrincipalAxes& Measure(const Shape& shape);
  const Cores& CoresOf(const Shape& shape);
  bool IsRound(const Shape& shape);
  Status Weigh(const Shape& shape, Actor& actor);

  std::unordered_map<const Shape*, PrincipalAxes> second_moments_;
  std::unordered_map<const Shape*, Cores> cores_;
  std::unordered_map<const Shape*, bool> round_compounds_;
};

}  // namespace hullwire::dynamics
