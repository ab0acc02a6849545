#pragma once

#include <array>
#include <string>
#include <vector>

#include "hullwire/v1/scenes.pb.h"

namespace hullwire::cli {

// 8 to 16 points on an ellipsoid about a metre across, drifting and spinning at up to 2 m/s and
// 2 rad/s.
struct Rock {
  // x y z per point, around the local origin.
  std::vector<float> points;
  // As a share of the cube's side.
  std::array<double, 3> start{};
  std::array<double, 3> velocity{};
  std::array<double, 3> spin_axis{};
  double spin_rate = 0;
  double start_angle = 0;
};

struct SwarmPoses {
  // x y z per rock.
  std::vector<double> positions;
  // x y z w per rock.
  std::vector<float> rotations;
};

// Rocks that pass through each other and bounce off the walls of a cube. Rock N has the same
// points in every swarm and on every machine, so its name can stay registered.
class Swarm {
 public:
  explicit Swarm(int rock_count);

  const std::vector<Rock>& rocks() const { return rocks_; }
  double side() const { return side_; }
  SwarmPoses PosesAt(double seconds) const;

 private:
  std::vector<Rock> rocks_;
  double side_;
};

// Rock N becomes body N, at its pose at time 0. `shapes` repeats.
void PutSwarm(v1::StepRequest& step, const Swarm& swarm, const std::vector<std::string>& shapes);

}  // namespace hullwire::cli
