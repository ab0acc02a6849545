// Rocks that fall into a pit, and the physics that every engine is given.
#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "invocation.h"
#include "pair_workload.h"

namespace hullwire::bench {

// In metres, kilograms and seconds, with Y up. Nothing bounces or sleeps.
struct Pile {
  static constexpr float kGravity = 9.81F;
  static constexpr float kDensity = 1000;
  static constexpr float kFriction = 0.6F;
  static constexpr float kLinearDamping = 0;
  static constexpr float kAngularDamping = 0.05F;

  struct Rock {
    uint32_t shape;
    FilePose start;
  };

  // A box along the axes: the floor or a wall.
  struct Slab {
    Point centre;
    Point half_extents;
  };

  std::vector<FileShape> shapes;
  std::vector<Slab> slabs;
  std::vector<Rock> rocks;
};

// Takes job=NAME, shapes=FILE and pile=FILE.
Pile ReadPile(Invocation& invocation);

// Takes steps=N, how many make a round. `step` goes one frame on, and writes each rock's pose. A
// round's answers are the poses after each of its steps.
void ServePileRounds(Invocation& invocation, const Pile& pile,
                     const std::function<void(std::span<FilePose>)>& step);

}  // namespace hullwire::bench
