#pragma once

#include <cstddef>
#include <memory>

#include "hullwire/core/base/result.h"
#include "hullwire/core/scene/queries/queries.h"
#include "hullwire/core/scene/queries/scene_querier.h"

namespace hullwire {

// Collide and slide. It is used as a SceneQuerier is.
class Slider {
 public:
  Slider();
  ~Slider();

  Status Slide(const Slides& slides, QueryContext& context, SlideResults& results);

  size_t capacity_bytes() const;

 private:
  class State;
  std::unique_ptr<State> state_;
};

}  // namespace hullwire
