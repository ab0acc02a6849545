// The loop that every peer shares, since each answers one pair a call.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "pair_workload.h"
#include "rounds.h"

namespace hullwire::bench {

// What a peer writes for a contact: a little less than hullwire does.
struct Manifold {
  // Or a sweep's fraction.
  float distance;
  Point normal;
  uint32_t point_count;
  std::array<Point, 4> points;
};

// `collide(pair, manifold)` says whether the pair hits. For flags it leaves `manifold` alone. Of
// several contacts it leaves the deepest there.
class PeerResults {
 public:
  explicit PeerResults(const std::vector<Pair>& pairs)
      : pairs_(pairs), hits_(pairs.size()), manifolds_(pairs.size()) {}

  template <class Collide>
  void Fill(Collide& collide) {
    for (size_t i = 0; i < pairs_.size(); ++i) hits_[i] = collide(pairs_[i], manifolds_[i]);
  }

  std::vector<Answer> answers() const {
    std::vector<Answer> all(pairs_.size());
    for (size_t i = 0; i < pairs_.size(); ++i) all[i] = {hits_[i], manifolds_[i].distance};
    return all;
  }

 private:
  const std::vector<Pair>& pairs_;
  std::vector<uint8_t> hits_;
  std::vector<Manifold> manifolds_;
};

template <class Collide>
void ServePeerRounds(Invocation& invocation, const std::vector<Pair>& pairs, Collide collide) {
  PeerResults results(pairs);
  const auto round = [&] { results.Fill(collide); };
  ServeRounds(invocation, round, [&] { return results.answers(); });
}

}  // namespace hullwire::bench
