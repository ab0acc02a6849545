#pragma once

#include <cstddef>
#include <memory>

#include "hullwire/core/math/transform.h"
#include "hullwire/core/query/pair_question.h"

namespace hullwire {

// Answers pairs in which at least one shape is a mesh, a height field or a compound. It holds one
// thread's memory.
class PartCollider {
 public:
  PartCollider();
  ~PartCollider();

  // Whether the pair hits.
  bool Collide(const PairQuestion& question, const Transform& b_in_a);

  size_t capacity_bytes() const;

 private:
  class State;
  std::unique_ptr<State> state_;
};

}  // namespace hullwire
