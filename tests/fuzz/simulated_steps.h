#pragma once

#include <string>

#include "hullwire/core/dynamics/simulation.h"
#include "tests/fuzz/messages.h"

namespace hullwire::fuzz {

// Few substeps, so that no input takes long, and quick to sleep.
inline constexpr SimulationOptions kSimulation{.substeps_per_second = 120,
                                               .max_interval_seconds = 0.05F,
                                               .sleep_speed = 0.2F,
                                               .sleep_seconds = 0.1F};

// A StepRequest for a simulated scene, mostly valid. The first puts a floor, a kinematic body, and
// three dynamic ones with a joint and a wheel.
std::string SomeSimulatedStep(bool is_first, Random& random);

}  // namespace hullwire::fuzz
