#pragma once

#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

#include "hullwire/core/base/column.h"
#include "hullwire/core/scene/history/forecast.h"
#include "hullwire/core/scene/history/history.h"
#include "hullwire/core/scene/history/past.h"

namespace hullwire {

// A history's latest steps at one moment. It shares the pages of moves with the history, which may
// go on or be destroyed, so taking it costs by the body and hardly by the move.
class HistoryCopy {
 public:
  explicit HistoryCopy(size_t expected_movers);

  // One of these, once. `max_steps` is at least 1.
  void Take(const Past& past, const BodyTable& present, size_t max_steps);
  void Take(const Forecast& forecast, const BodyTable& present);
  void TakeOnlyTime(double time);

  // Of a past: how many steps it had, with those that were not taken. Else 0.
  size_t past_steps() const { return past_steps_; }
  size_t move_count() const {
    return steps_.empty() ? 0
                          : steps_.back().end_record - steps_[0].end_record + velocities_.size();
  }
  // As History::Save.
  std::vector<SavedStep> Save() const;

 private:
  struct Step {
    double time;
    // The number after that of its last record.
    uint64_t end_record;
  };
  struct Mover {
    uint64_t last_record;
    BodyId id;
  };

  void AddMoves(std::vector<SavedStep>& steps) const;
  void AddVelocities(std::vector<SavedStep>& steps) const;

  size_t past_steps_ = 0;
  std::vector<Step> steps_;
  PoseLog::Excerpt log_;
  Column<Mover> movers_;
  // Each with an index into `steps_`.
  std::vector<std::pair<size_t, BodyId>> begun_;
  std::vector<std::pair<size_t, Remains>> ended_;
  Column<Forecast::Velocity> velocities_;
};

}  // namespace hullwire
