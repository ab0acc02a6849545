// The loop that every peer shares, since each answers one pair a call.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "pair_workload.h"
#include "rounds.h"

namespace hullwire::bench {

// What a peer writes for a pair that hits: a little less than hullwire does.
struct Manifold {
  float distance;
  Point normal;
  uint32_t point_count;
  std::array<Point, 4> points;
};

// `collide(pair, manifold)` says whether the pair hits. For flags it leaves `manifold` alone.
template <class Collide>
void ServePeerRounds(Invocation& invocation, const std::vector<Pair>& pairs, Collide collide) {
  std::vector<uint8_t> hits(pairs.size());
  std::vector<Manifold> manifolds(pairs.size());
  const auto round = [&] {
    for (size_t i = 0; i < pairs.size(); ++i) hits[i] = collide(pairs[i], manifolds[i]);
  };
  const auto answers = [&] {
    std::vector<Answer> all(pairs.size());
    for (size_t i = 0; i < pairs.size(); ++i) all[i] = {hits[i], manifolds[i].distance};
    return all;
  };
  ServeRounds(invocation, round, answers);
}

}  // namespace hullwire::bench
