#pragma once

#include <cstddef>
#include <optional>

#include "hullwire/core/base/column.h"
#include "hullwire/core/query/convex/separation.h"
#include "hullwire/core/query/sweep/moving_pair.h"

namespace hullwire {

// Sweeps one convex pair, straight or turning, with bounded work. It keeps its memory between
// calls.
class ConvexSweeper {
 public:
  static constexpr int kUsualMaxSteps = 2048;

  // A search gives up after it has measured the distance `max_steps` times.
  explicit ConvexSweeper(int max_steps = kUsualMaxSteps) : max_steps_(max_steps) {}

  // The first moment of `window` at which the pair is within `margin`, which is finite.
  std::optional<Impact> FirstImpact(const MovingPair& pair, double margin, const Window& window,
                                    ConvexWorkspace& workspace) const;

  // When a pair that does not touch is closest, unless it surely stays as far apart as `below`.
  std::optional<Approach> Closest(const MovingPair& pair, double below, const Window& window,
                                  ConvexWorkspace& workspace);

  size_t capacity_bytes() const { return open_.capacity_bytes(); }

 private:
  // A stretch in which the pair may yet come closer, but no closer than `assured`.
  struct OpenWindow {
    Window window;
    double assured;
  };

  std::optional<Impact> Advance(const MovingPair& pair, double margin, const Window& window,
                                ConvexWorkspace& workspace) const;
  std::optional<Approach> BranchAndBound(const MovingPair& pair, double below, const Window& window,
                                         ConvexWorkspace& workspace);

  int max_steps_;
  Column<OpenWindow> open_;
};

}  // namespace hullwire
