// Who meets whom, and whose motion is swept.
#pragma once

#include <algorithm>
#include <cstdint>

#include "hullwire/core/scene/body_table.h"

namespace hullwire {

// For two bodies that are not both static.
inline bool Meet(const BodyTable& bodies, uint32_t slot_a, uint32_t slot_b,
                 const SceneOptions& options) {
  const BodyTraits &a = bodies.traits(slot_a), &b = bodies.traits(slot_b);
  if ((a.layers & b.mask) == 0 || (b.layers & a.mask) == 0) return false;
  if (a.group != 0 && a.group == b.group) return false;
  if (options.dynamic_contacts_only && !a.trigger && !b.trigger && a.type != BodyType::kDynamic &&
      b.type != BodyType::kDynamic) {
    return false;
  }
  return !(a.ignores_some && std::ranges::binary_search(bodies.ignored(slot_a), b.id)) &&
         !(b.ignores_some && std::ranges::binary_search(bodies.ignored(slot_b), a.id));
}

inline bool IsSweptAgainst(const BodyTraits& body, const BodyTraits& other) {
  return body.detection == Detection::kContinuousDynamic ||
         (body.detection == Detection::kContinuous && other.type == BodyType::kStatic);
}

}  // namespace hullwire
