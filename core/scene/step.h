// One tick's changes and what they led to. They mirror the contract's StepRequest and StepResponse.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>

#include "hullwire/core/base/column.h"
#include "hullwire/core/query/collide_query.h"
#include "hullwire/core/query/contacts.h"
#include "hullwire/core/scene/body.h"

namespace hullwire {

// It borrows every span.
struct StepInput {
  // It never falls.
  double time = 0;
  // Applied in this order.
  std::span<const BodyId> remove = {};
  std::span<const Body> put = {};
  std::span<const BodyId> moved = {};
  // One per moved body, in its parent's frame if it has one. With no rotations, each keeps its own.
  Poses poses = {};
  // Absent: events only. Then `contacts` is empty, and `impacts` fills only `bodies`.
  std::optional<Detail> detail = Detail::kManifold;
  // Fills StepResult::changed.
  bool report_poses = false;
  // The step fails if the result's contacts, impacts and events could take more.
  size_t max_result_bytes = SIZE_MAX;
  // Empty unless the scene is simulated. Errors name its fields without "simulation.".
  SimulationInput simulation = {};
};

// Pairs of ids, lower first, in ascending order.
struct PairEvents {
  Column<BodyId> entered;
  Column<BodyId> exited;
};

// In the world's frame.
struct BodyPoses {
  Column<BodyId> ids;
  Column<double> positions;
  Column<float> rotations;
};

struct StepResult {
  uint64_t tick = 0;
  Contacts contacts;
  PairEvents collisions;
  PairEvents triggers;
  PairEvents near;
  Contacts impacts;
  // The bodies that were put or moved, also by a parent, in ascending order of id.
  BodyPoses changed;
  SimulationResult simulation;
};

}  // namespace hullwire
