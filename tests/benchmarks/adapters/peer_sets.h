// A self-collision check as a careful user of Coal or FCL writes it: bounding spheres first, and no
// more pairs after the first that touches.
#pragma once

#include <algorithm>
#include <cstddef>
#include <vector>

#include "eigen_rows.h"
#include "rounds.h"
#include "set_workload.h"

namespace hullwire::bench {

struct Ball {
  Eigen::Vector3d centre;
  double radius;
};

inline Ball BallAround(const FileShape& shape) {
  Eigen::AlignedBox3d box;
  for (const Point& point : shape.points) box.extend(ToEigen(point));
  Ball ball{box.center(), 0};
  for (const Point& point : shape.points) {
    ball.radius = std::max(ball.radius, (ToEigen(point) - ball.centre).norm());
  }
  return ball;
}

// `touches(pair)` is the peer's flag.
template <class Touches>
void ServePeerSets(Invocation& invocation, const SetWorkload& workload, Touches touches) {
  const std::vector<uint32_t>& shape_of = workload.shape_of_link;
  std::vector<Ball> balls(shape_of.size());
  for (size_t i = 0; i < balls.size(); ++i) balls[i] = BallAround(workload.shapes[shape_of[i]]);
  std::vector<Eigen::Vector3d> centres(balls.size());
  std::vector<Answer> answers(workload.set_count());
  const auto round = [&] {
    for (size_t set = 0; set < answers.size(); ++set) {
      const auto poses = workload.set(set);
      for (size_t i = 0; i < balls.size(); ++i) {
        centres[i] = Rotation(poses[i]) * balls[i].centre + ToEigen(poses[i].position);
      }
      answers[set].hit = std::ranges::any_of(workload.link_pairs, [&](const auto& links) {
        const auto [a, b] = links;
        const double reach = balls[a].radius + balls[b].radius;
        return (centres[a] - centres[b]).squaredNorm() <= reach * reach &&
               touches(Pair{shape_of[a], shape_of[b], poses[a], poses[b], {}});
      });
    }
  };
  ServeRounds(invocation, round, [&] { return answers; });
}

}  // namespace hullwire::bench
