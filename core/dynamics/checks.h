// Checks of a simulation's input that need no scene. An error starts with the field's path.
#pragma once

#include <string_view>

#include "hullwire/core/base/result.h"
#include "hullwire/core/dynamics/rigid_body.h"
#include "hullwire/core/dynamics/saved_simulation.h"
#include "hullwire/core/dynamics/simulation.h"

namespace hullwire::dynamics {

Status Check(const SimulationOptions& options);
// These two are named as a Body's fields.
Status Check(const RigidBody& rigid, const SimulationOptions& options);
Status Check(const Material& material);
// These two are named without a path.
Status Check(const Joint& joint);
Status Check(const Wheel& wheel);
Status Check(const SimulationInput& input);
Status Check(const SavedSimulation& saved);

// Whether a body may have these velocities.
Status CheckVelocities(const Vec3& linear, std::string_view linear_field, const Vec3& angular,
                       std::string_view angular_field, const RigidBody& rigid,
                       const SimulationOptions& options);

// The first field that is set, or nothing.
std::string_view FirstSetField(const SimulationInput& input);

}  // namespace hullwire::dynamics
