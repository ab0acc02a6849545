#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>

#include "hullwire/core/scene/queries/queries.h"
#include "hullwire/core/scene/scene.h"

namespace hullwire {

// What one ray or probe sees: its row of a View that has been checked.
struct Sight {
  // None if its time is outside the history.
  static std::optional<Sight> Of(const View& view, size_t item, const SceneReader& scene) {
    const auto entry = [item]<class T>(std::span<const T> column, T otherwise) {
      return column.empty() ? otherwise : column[column.size() == 1 ? 0 : item];
    };
    const double time = entry(view.times, scene.time);
    if (time != scene.time && !scene.history.Covers(time)) return std::nullopt;
    return Sight{time, entry(view.masks, ~0U), entry(view.ignore_groups, 0U),
                 view.include_triggers};
  }

  bool Sees(const BodyTraits& body) const {
    return (body.layers & mask) != 0 && (ignored_group == 0 || body.group != ignored_group) &&
           (includes_triggers || !body.trigger);
  }

  double time;
  uint32_t mask;
  uint32_t ignored_group;
  bool includes_triggers;
};

}  // namespace hullwire
