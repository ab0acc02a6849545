// The contract's simulation messages outside a step, to and from core's types.
#pragma once

#include "absl/status/statusor.h"
#include "hullwire/core/dynamics/rigid_body.h"
#include "hullwire/core/dynamics/simulation.h"
#include "hullwire/v1/simulation.pb.h"

namespace hullwire::server {

// With the defaults for what is absent. Core checks the numbers.
absl::StatusOr<SimulationOptions> ToOptions(const v1::Simulation& message);

// Defaults are spelled out, unless they depend on something else.
void Fill(const SimulationOptions& options, v1::Simulation& message);
void Fill(const RigidBody& rigid, v1::RigidBody& message);
void Fill(const Material& material, v1::Material& message);
void Fill(const Joint& joint, v1::Joint& message);
void Fill(const Wheel& wheel, v1::Wheel& message);

}  // namespace hullwire::server
