#pragma once

#include <cstddef>
#include <memory>
#include <vector>

#include "hullwire/core/scene/queries/scene_querier.h"

namespace hullwire {

// Shares the moves of a query among the pool's threads. It keeps its memory between calls.
class SlideBatch {
 public:
  SlideBatch();
  ~SlideBatch();

  // Answers slides that have been checked, into `ends`, which starts empty.
  Status Run(const Slides& slides, QueryContext& context, SlideEnds& ends);

  size_t capacity_bytes() const;

 private:
  class Runner;
  struct Chunk;

  // One per seat of the pool.
  std::vector<std::unique_ptr<Runner>> runners_;
  std::vector<Chunk> chunks_;
};

}  // namespace hullwire
