// Where the pile's rocks are dropped: a square pit whose floor is at y = 0, around the origin.
#pragma once

#include <array>
#include <string>

#include "clients/cli/demo/swarm.h"
#include "hullwire/client/scene_builders.h"

namespace hullwire::cli {

// Rock N is body N. The floor and the four walls follow.
class Pit {
 public:
  // It is as large as the swarm's rocks need. `swarm` must outlive it.
  explicit Pit(const Swarm& swarm);

  int rock_count() const { return static_cast<int>(swarm_.rocks().size()); }
  // Between the walls.
  double side() const { return side_; }
  double wall_height() const { return wall_height_; }

  // These have the number of rocks in their names, since their sizes follow from it.
  void AddShapes(v1::RegisterShapesRequest& request) const;
  void PutScenery(v1::StepRequest& step) const;

  // Counted from the start of the pouring. It never falls from one rock to the next.
  int DropFrame(int rock) const;
  client::BodySettings Dropped(int rock, const std::string& shape) const;

 private:
  const Swarm& swarm_;
  // Rocks fall from a square grid of chutes, far enough apart that no two start in each other.
  double chute_spacing_;
  double side_;
  double wall_height_;
  int chutes_across_;
};

inline constexpr char kFloorPrefix[] = "demo-floor-";
inline constexpr char kWallPrefix[] = "demo-wall-";

}  // namespace hullwire::cli
