// The demo's scene: rock N is body N, and one more body, the runner, flies past below the swarm.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "clients/cli/demo/swarm.h"
#include "clients/cli/demo/tally.h"
#include "hullwire/client/scene.h"

namespace hullwire::cli {

inline constexpr double kFrameSeconds = 1.0 / 60;

// Puts the bodies, then steps through `frames`, calling `show` after each.
absl::Status PlaySwarm(const client::Scene& scene, const Swarm& swarm,
                       const std::vector<std::string>& shapes, int frames, Tally& tally,
                       const std::function<void(int frame)>& show);

// Aims where a lagging player would still see the runner.
absl::Status ShootRunner(const client::Scene& scene, int frames, Tally& tally);

}  // namespace hullwire::cli
