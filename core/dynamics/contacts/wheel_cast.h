#pragma once

#include <cstdint>
#include <span>

#include "hullwire/core/dynamics/bodies/attachments.h"
#include "hullwire/core/dynamics/contacts/neighbours.h"
#include "hullwire/core/dynamics/saved_simulation.h"

namespace hullwire::dynamics {

using Wheels = Attachments<SavedWheel>;

// What a wheel's ray met at an interval's start.
struct WheelGround {
  // kNoActor if nothing.
  uint32_t slot;
  // Of the hub below its mount, were the wheel to stand there. It may be past either end.
  double extension;
  Vec3d point;
  Vec3d normal;
  // The wheel's, in world axes.
  Vec3d up;
};

// Replaces `grounds` by one per wheel.
Status CastWheels(std::span<Wheels::Item* const> wheels, const Actors& actors,
                  const BroadPhase& boxes, PairFilter meet, InstructionSet instruction_set,
                  StepBudget& budget, Column<WheelGround>& grounds);

}  // namespace hullwire::dynamics
