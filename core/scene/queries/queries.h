// Questions to a scene, and their answers. They mirror the contract's messages of the same names,
// and borrow every span.
#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "hullwire/core/base/column.h"
#include "hullwire/core/query/collide_query.h"
#include "hullwire/core/query/contacts.h"
#include "hullwire/core/scene/body.h"

namespace hullwire {

// Each column has one entry per ray or probe, one for all, or none.
struct View {
  std::span<const double> times = {};
  std::span<const uint32_t> masks = {};
  std::span<const uint32_t> ignore_groups = {};
  bool include_triggers = false;
};

struct Rays {
  // x y z per ray.
  std::span<const double> origins = {};
  std::span<const float> displacements = {};
  View view = {};
  bool all_hits = false;
};

struct RayHits {
  Column<uint32_t> rays;
  Column<BodyId> bodies;
  Column<uint32_t> parts;
  Column<float> fractions;
  Column<double> points;
  Column<float> normals;
  Column<uint32_t> expired;
};

struct Probes {
  Placements bodies = {};
  Detail detail = Detail::kManifold;
  float margin = 0;
  std::optional<Poses> end_poses = std::nullopt;
  View view = {};
  bool nearest_only = false;
  uint32_t set_size = 0;
  std::span<const uint32_t> self_pairs = {};
  // As in CollideQuery.
  bool closest_approach = false;
  SweepFilter sweep_filter = SweepFilter::kNone;
};

struct ProbeHits {
  Column<uint8_t> hits;
  Contacts contacts;
  Contacts self_contacts;
  Column<uint32_t> expired;
};

struct Slides {
  Placements bodies = {};
  // x y z per move.
  std::span<const float> displacements = {};
  View view = {};
  Vec3d up = {0, 1, 0};
  float max_slope_degrees = 45;
  float step_height = 0;
  float skin = 0.01F;
};

struct SlideEnds {
  Column<double> positions;
  Column<uint8_t> blocked;
  Column<uint8_t> grounded;
  Column<float> ground_normals;
  Contacts contacts;
  Column<uint32_t> expired;
};

}  // namespace hullwire
