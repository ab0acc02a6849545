#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

#include "hullwire/core/dynamics/contacts/manifolds.h"
#include "hullwire/core/dynamics/contacts/neighbours.h"
#include "hullwire/core/dynamics/contacts/pair_queries.h"
#include "hullwire/core/dynamics/contacts/touch.h"
#include "hullwire/core/shapes/round_shapes.h"

namespace hullwire::dynamics {

// Finds an interval's manifolds. They reach across gaps that the interval may close, so that the
// solver stops bodies at the surface. Such a plane could also stop a body that would pass by, and
// two more queries rule that out: see LookAhead and DropGrazes.
class ContactFinder {
 public:
  // Borrows both.
  ContactFinder(const SimulationOptions& options, const Actors& actors)
      : options_(options), actors_(actors) {}

  // Appends the slots of sleeping bodies that active ones are about to touch.
  Status FindDisturbed(std::span<NearPair> pairs, StepBudget& budget, Column<uint32_t>& sleepers);
  // Replaces `touches`, which like `old` is in ascending order, by those of the awake bodies.
  Status Find(std::span<NearPair> pairs, std::span<const Touch> old, StepBudget& budget,
              Column<Touch>& touches);
  // The solver knows a gap only along its plane. This lets go of held contacts whose bodies have
  // parted in any other way.
  Status ReleaseParted(std::span<Touch> touches, StepBudget& budget);

  size_t memory_bytes() const;

 private:
  struct Run {
    uint32_t first = 0;
    uint32_t count = 0;
  };
  // A pair whose manifolds are found anew.
  struct Search {
    NearPair* pair;
    Run old;
    // In `fresh_`.
    Run found;
    bool was_held;
    // Whether its query has the bodies halfway through the interval, turning included.
    bool is_midway;
    float margin;
    // The share of its travel by which B was ahead in the query, and what the next may be.
    float ahead;
    float next_ahead;
    // Of the closest manifold, from A to B.
    float distance;
    Vec3 normal;
  };
  // A pair that may have manifolds: its old ones, unless it has a search.
  struct Source {
    Run old;
    uint32_t search;
  };

  void Plan(std::span<NearPair> pairs, std::span<const Touch> old);
  void Ask(uint32_t search, const Lead& lead, float margin);
  void TakeRows(size_t query);
  bool Skims(const Search& search, const Vec3& travel) const;
  Status LookAhead(StepBudget& budget);
  Status DropGrazes(std::span<const Touch> old, StepBudget& budget);
  Status MeasureClearances(StepBudget& budget);
  Lead LeadOf(const Search& search) const;

  const SimulationOptions& options_;
  const Actors& actors_;
  ShapePtr point_ = CookPoint();
  Column<Source> sources_;
  Column<Search> searches_;
  Column<Touch> fresh_;
  PairQueries queries_;
};

}  // namespace hullwire::dynamics
