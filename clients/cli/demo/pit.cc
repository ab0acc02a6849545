#include "clients/cli/demo/pit.h"

#include <algorithm>
#include <cmath>

namespace hullwire::cli {
namespace {

// With the gaps between them.
constexpr double kCubicMetresPerRock = 0.5;
// Of the settled pile. A shallow pit can be seen into.
constexpr double kDepthPerSide = 0.2;
constexpr double kFreeboard = 1.5;
constexpr double kWallThickness = 0.5;
constexpr double kDropAboveWalls = 3;
// By then a chute's last rock has fallen 2.7 m, clear of the next.
constexpr int kFramesPerChute = 30;
constexpr double kDropSpeed = 3;
// A prime above the most chutes across, so that stepping by it visits them all, in no plain order.
constexpr int64_t kChuteStride = 7919;

double LargestReach(const Swarm& swarm) {
  double reach = 0;
  for (const Rock& rock : swarm.rocks()) {
    for (size_t i = 0; i < rock.points.size(); i += 3) {
      reach = std::max<double>(reach,
                               std::hypot(rock.points[i], rock.points[i + 1], rock.points[i + 2]));
    }
  }
  return reach;
}

}  // namespace

Pit::Pit(const Swarm& swarm)
    : swarm_(swarm),
      chute_spacing_(2 * LargestReach(swarm)),
      // Whole metres, so that the shapes of one name are the same on every machine.
      side_(std::ceil(std::cbrt((rock_count() + 0.5) * kCubicMetresPerRock / kDepthPerSide)) + 1),
      wall_height_(kDepthPerSide * side_ + kFreeboard),
      // The outermost keep away from the walls, over which a rock could bounce.
      chutes_across_(std::max(1, static_cast<int>((side_ - 1) / chute_spacing_))) {}

void Pit::AddShapes(v1::RegisterShapesRequest& request) const {
  const std::string count = std::to_string(rock_count());
  const double half_outside = side_ / 2 + kWallThickness;
  client::AddEntry(request, kFloorPrefix + count,
                   client::BoxShape({half_outside, kWallThickness / 2, half_outside}));
  client::AddEntry(request, kWallPrefix + count,
                   client::BoxShape({half_outside, wall_height_ / 2, kWallThickness / 2}));
}

void Pit::PutScenery(v1::StepRequest& step) const {
  const std::string count = std::to_string(rock_count());
  auto id = static_cast<uint32_t>(rock_count());
  const auto put = [&](const char* prefix, const v1::Pose& pose) {
    client::PutBody(
        step, {.id = id++, .shape = prefix + count, .pose = pose, .type = v1::BODY_TYPE_STATIC});
  };
  put(kFloorPrefix, client::PoseAt({0, -kWallThickness / 2, 0}));
  const double out = (side_ + kWallThickness) / 2;
  for (const double offset : {-out, out}) {
    put(kWallPrefix, client::PoseAt({0, wall_height_ / 2, offset}));
    put(kWallPrefix, client::PoseAt({offset, wall_height_ / 2, 0}, {0, 1, 0, 1}));
  }
}

int Pit::DropFrame(int rock) const {
  return rock * kFramesPerChute / (chutes_across_ * chutes_across_);
}

client::BodySettings Pit::Dropped(int rock, const std::string& shape) const {
  const auto chute =
      static_cast<int>(rock * kChuteStride % (int64_t{chutes_across_} * chutes_across_));
  const auto place = [&](int index) {
    return (index - (chutes_across_ - 1) / 2.0) * chute_spacing_;
  };
  const Rock& made = swarm_.rocks()[rock];
  const auto [x, y, z] = made.spin_axis;
  const double sine = std::sin(made.start_angle / 2);
  client::RigidSettings rigid;
  rigid.velocity = {0, -kDropSpeed, 0};
  rigid.angular_velocity = {x * made.spin_rate, y * made.spin_rate, z * made.spin_rate};
  return {.id = static_cast<uint32_t>(rock),
          .shape = shape,
          .pose = client::PoseAt(
              {place(chute % chutes_across_), wall_height_ + kDropAboveWalls,
               place(chute / chutes_across_)},
              {static_cast<float>(x * sine), static_cast<float>(y * sine),
               static_cast<float>(z * sine), static_cast<float>(std::cos(made.start_angle / 2))}),
          .type = v1::BODY_TYPE_DYNAMIC,
          .rigid = rigid};
}

}  // namespace hullwire::cli
