#pragma once

#include <array>
#include <vector>

namespace hullwire::cli {

// 8 to 16 points on an ellipsoid about a metre across, drifting and spinning at up to 2 m/s and
// 2 rad/s.
struct Rock {
  // x y z per point, around the local origin.
  std::vector<float> points;
  // No point is farther from the local origin.
  double radius = 0;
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
  SwarmPoses PosesAt(double seconds) const;

 private:
  std::vector<Rock> rocks_;
  double side_;
};

}  // namespace hullwire::cli
