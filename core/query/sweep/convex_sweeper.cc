#include "hullwire/core/query/sweep/convex_sweeper.h"

#include <span>

#include "hullwire/core/math/tolerances.h"
#include "hullwire/core/query/sweep/safe_step.h"
#include "hullwire/core/query/sweep/straight_sweep.h"

namespace hullwire {
namespace {

// A plain minimum is pinned down within this many steps. One that takes more is flat.
constexpr size_t kFineSteps = 96;
constexpr uint64_t kWorkPerInstant = 80;

}  // namespace

std::optional<Impact> ConvexSweeper::FirstImpact(const MovingPair& pair, double margin,
                                                 const Window& window,
                                                 ConvexWorkspace& workspace) const {
  if (!pair.motion.is_straight()) return Advance(pair, margin, window, workspace);
  const std::optional<Impact> impact = CastStraight(pair, margin, window, workspace.work);
  if (!impact || impact->distance <= margin) return impact;
  // Rounding stalled the cast, but as far as it came the way was clear.
  return Advance(pair, margin, {impact->fraction, window.end}, workspace);
}

std::optional<Approach> ConvexSweeper::Closest(const MovingPair& pair, double below,
                                               const Window& window, ConvexWorkspace& workspace) {
  return pair.motion.is_straight() ? PassStraight(pair, below, window, workspace.work)
                                   : BranchAndBound(pair, below, window, workspace);
}

// Conservative advancement. It aims just short of the margin, so the last gap still has a
// direction.
std::optional<Impact> ConvexSweeper::Advance(const MovingPair& pair, double margin,
                                             const Window& window,
                                             ConvexWorkspace& workspace) const {
  const double arrival = pair.motion.Arrival(margin);
  double fraction = window.start;
  Instant now = pair.At(fraction);
  const double speed = SpeedBound(pair, now);
  for (int steps = 1;; ++steps) {
    workspace.work += kWorkPerInstant;
    const double left = window.end - fraction;
    const std::optional<Separation> found = Separate({pair.a.convex, pair.b.convex, now.b_in_a},
                                                     margin + arrival + speed * left, workspace);
    if (!found) return std::nullopt;
    if (found->distance <= margin + arrival) {
      return Impact{fraction, Min(found->distance, margin), found->normal, found->point};
    }
    const double step = Max(SafeStep(pair, now, *found, margin + arrival / 4, left, workspace.work),
                            (found->distance - margin - arrival / 2) / speed);
    if (step >= left) return std::nullopt;
    if (steps == max_steps_) return Impact{fraction, found->distance, found->normal, found->point};
    fraction += step;
    now = pair.At(fraction);
  }
}

// Each measurement clears the time round it in which the pair cannot beat the best so far, and
// leaves the rest of its window open. Windows wait in a queue, so the search goes by breadth.
std::optional<Approach> ConvexSweeper::BranchAndBound(const MovingPair& pair, double below,
                                                      const Window& window,
                                                      ConvexWorkspace& workspace) {
  const double speed = SpeedBound(pair, pair.At(window.start));
  Approach best{window.start, below, std::nullopt};
  open_.clear();
  open_.push_back({window, 0});
  size_t next = 0;
  for (; next < open_.size() && next < static_cast<size_t>(max_steps_); ++next) {
    workspace.work += kWorkPerInstant;
    const Window open = open_[next].window;
    // The least distance is often at an end, which halving would only come near.
    const double fraction = next == 0 ? open.start : next == 1 ? open.end : open.middle();
    const double before = fraction - open.start, after = open.end - fraction;
    const Instant now = pair.At(fraction);
    const std::optional<Separation> found =
        Separate({pair.a.convex, pair.b.convex, now.b_in_a},
                 best.distance + speed * Max(before, after), workspace);
    if (!found) continue;
    if (found->distance < best.distance) best = {fraction, found->distance, std::nullopt};

    const double coarse =
        DistanceBound(pair.a.convex.reach, pair.b.convex.reach, best.distance) / 4;
    const double level =
        best.distance - Max(pair.motion.Arrival(best.distance), next < kFineSteps ? 0 : coarse);
    const auto clear_for = [&](const Instant& from, double horizon) {
      const double plainly = (found->distance - level) / speed;
      if (plainly >= horizon) return horizon;
      return Max(SafeStep(pair, from, *found, level, horizon, workspace.work), plainly);
    };
    if (const double step = clear_for(now.Reversed(), before); step < before) {
      open_.push_back({{open.start, fraction - step}, found->distance - speed * before});
    }
    if (const double step = clear_for(now, after); step < after) {
      open_.push_back({{fraction + step, open.end}, found->distance - speed * after});
    }
  }

  for (const OpenWindow& open : std::span(open_).subspan(next)) {
    best.assured = Max(Min(open.assured, best.assured.value_or(best.distance)), 0);
  }
  return best.distance < below || best.assured ? std::optional(best) : std::nullopt;
}

}  // namespace hullwire
