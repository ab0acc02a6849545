#pragma once

#include <cstddef>
#include <memory>

#include "hullwire/core/query/pair_question.h"
#include "hullwire/core/query/parts/part_collider.h"
#include "hullwire/core/query/sweep/motion.h"

namespace hullwire {

// Answers pairs of moving shapes of any kind. It holds one thread's memory.
class Sweeper {
 public:
  // Borrows `parts`.
  explicit Sweeper(PartCollider& parts);
  ~Sweeper();

  // Whether the pair hits at any moment. The contacts are those of the first.
  bool FirstHit(const PairQuestion& question, const PoseChange& a, const PoseChange& b);
  // The same among what `filter` lets count, with one contact.
  bool FirstFilteredHit(const PairQuestion& question, const PoseChange& a, const PoseChange& b,
                        SweepFilter filter);
  // The same as FirstHit, with the contact of the moment when they are closest, or else first
  // touch.
  bool ClosestApproach(const PairQuestion& question, const PoseChange& a, const PoseChange& b);

  size_t capacity_bytes() const;

 private:
  class State;
  std::unique_ptr<State> state_;
};

}  // namespace hullwire
