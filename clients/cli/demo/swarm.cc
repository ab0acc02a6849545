#include "clients/cli/demo/swarm.h"

#include <cmath>
#include <numbers>
#include <random>

#include "hullwire/client/scene_builders.h"

namespace hullwire::cli {
namespace {

using Triple = std::array<double, 3>;

// About one touching pair per rock.
constexpr double kCubicMetresPerRock = 1.2;

// The standard fixes an engine's output but not a distribution's.
double Uniform(std::mt19937_64& random, double low, double high) {
  return low + (high - low) * (static_cast<double>(random() >> 11) * 0x1p-53);
}

Triple UniformTriple(std::mt19937_64& random, double low, double high) {
  return {Uniform(random, low, high), Uniform(random, low, high), Uniform(random, low, high)};
}

double Length(const Triple& v) { return std::sqrt(v[0] * v[0] + v[1] * v[1] + v[2] * v[2]); }

Triple Direction(std::mt19937_64& random) {
  while (true) {
    const Triple v = UniformTriple(random, -1, 1);
    const double length = Length(v);
    if (length > 0.1 && length <= 1) return {v[0] / length, v[1] / length, v[2] / length};
  }
}

Rock MakeRock(std::mt19937_64& random) {
  std::vector<Triple> points(8 + random() % 9);
  const Triple radii = UniformTriple(random, 0.4, 0.7);
  Triple mean{};
  for (Triple& point : points) {
    point = Direction(random);
    for (int axis = 0; axis < 3; ++axis) {
      point[axis] *= radii[axis];
      mean[axis] += point[axis] / static_cast<double>(points.size());
    }
  }

  Rock rock;
  for (const Triple& point : points) {
    for (int axis = 0; axis < 3; ++axis) {
      rock.points.push_back(static_cast<float>(point[axis] - mean[axis]));
    }
  }
  rock.start = UniformTriple(random, 0, 1);
  rock.velocity = Direction(random);
  const double speed = Uniform(random, 0, 2);
  for (double& component : rock.velocity) component *= speed;
  rock.spin_axis = Direction(random);
  rock.spin_rate = Uniform(random, 0, 2);
  rock.start_angle = Uniform(random, 0, 2 * std::numbers::pi);
  return rock;
}

}  // namespace

Swarm::Swarm(int rock_count) : side_(std::cbrt(rock_count * kCubicMetresPerRock)) {
  std::mt19937_64 random(1);
  for (int i = 0; i < rock_count; ++i) rocks_.push_back(MakeRock(random));
}

SwarmPoses Swarm::PosesAt(double seconds) const {
  SwarmPoses poses;
  for (const Rock& rock : rocks_) {
    const double half_angle = (rock.start_angle + rock.spin_rate * seconds) / 2;
    for (int axis = 0; axis < 3; ++axis) {
      // Folding a straight path into the cube is bouncing off its walls.
      const double straight = rock.start[axis] * side_ + rock.velocity[axis] * seconds;
      poses.positions.push_back(std::abs(std::remainder(straight, 2 * side_)));
      poses.rotations.push_back(static_cast<float>(rock.spin_axis[axis] * std::sin(half_angle)));
    }
    poses.rotations.push_back(static_cast<float>(std::cos(half_angle)));
  }
  return poses;
}

void PutSwarm(v1::StepRequest& step, const Swarm& swarm, const std::vector<std::string>& shapes) {
  const SwarmPoses poses = swarm.PosesAt(0);
  for (uint32_t rock = 0; rock < swarm.rocks().size(); ++rock) {
    const double* p = &poses.positions[3 * rock];
    const float* q = &poses.rotations[4 * rock];
    client::PutBody(step, {.id = rock,
                           .shape = shapes[rock % shapes.size()],
                           .pose = client::PoseAt({p[0], p[1], p[2]}, {q[0], q[1], q[2], q[3]})});
  }
}

}  // namespace hullwire::cli
