#include "hullwire/core/scene/body_copy.h"

#include <array>

namespace hullwire {

BodyCopy::BodyCopy(size_t expected_bodies) { ReadyMemory(rows_, expected_bodies); }

void BodyCopy::Take(const BodyTable& bodies) {
  // Most bodies share a few shapes, and are spared the map.
  std::array<const Shape*, 251> held{};
  Row* row = rows_.Extend(bodies.body_count());
  for (uint32_t slot = 0; slot < bodies.slot_count(); ++slot) {
    if (!bodies.is_live(slot)) continue;
    const Shape* shape = &bodies.shape(slot);
    if (const Shape*& seen = held[reinterpret_cast<uintptr_t>(shape) % held.size()];
        seen != shape) {
      seen = shape;
      shapes_.try_emplace(shape, bodies.shared_shape(slot));
    }
    const std::span<const BodyId> ignored = bodies.ignored(slot);
    if (!ignored.empty()) ignored_.Append(ignored);
    const std::optional<BodyId>& parent = bodies.parent(slot);
    *row++ = {parent ? bodies.pose_in_parent(slot) : bodies.pose(slot), shape, bodies.traits(slot),
              parent, static_cast<uint32_t>(ignored.size())};
  }
}

std::vector<Body> BodyCopy::Describe() const {
  std::vector<Body> bodies;
  bodies.reserve(rows_.size());
  const BodyId* ignored = ignored_.data();
  for (const auto& [pose, shape, traits, parent, ignored_count] : rows_) {
    bodies.push_back({.id = traits.id,
                      .shape = shapes_.at(shape),
                      .pose = pose,
                      .type = traits.type,
                      .trigger = traits.trigger,
                      .layers = traits.layers,
                      .mask = traits.mask,
                      .group = traits.group,
                      .detection = traits.detection,
                      .ignore = std::vector<BodyId>(ignored, ignored + ignored_count),
                      .margin = traits.margin,
                      .parent = parent});
    ignored += ignored_count;
  }
  if (!std::ranges::is_sorted(bodies, {}, &Body::id)) std::ranges::sort(bodies, {}, &Body::id);
  return bodies;
}

}  // namespace hullwire
