#include "hullwire/core/spatial/keyed_pairs.h"

#include <gtest/gtest.h>

#include <map>

#include "tests/unit/core/oracles/random_geometry.h"

namespace hullwire::testing {
namespace {

// Ids as users choose them: a run, any, a few far clusters, or one that is in most pairs.
uint32_t DrawId(int kind, size_t count, Random& random) {
  const auto in_run = static_cast<uint32_t>(random.Below(count + 1));
  if (kind == 0) return in_run;
  if (kind == 1) return static_cast<uint32_t>(random.Below(size_t{1} << 32));
  if (kind == 2) return in_run + random.Pick<uint32_t>({0, 1U << 20, 1U << 31, ~0U - 100'000});
  return random.Below(20) == 0 ? in_run : 7;
}

TEST(SortByKey, OrdersIdsOfAnySpread) {
  Random random(411);
  Column<KeyedPair> pairs, spare;
  for (const size_t count : {0, 1, 24, 25, 300, 4096, 4097, 30'000}) {
    for (int kinds = 0; kinds < 16; ++kinds) {
      std::map<uint64_t, uint32_t> expected;
      pairs.clear();
      for (uint32_t i = 0; i < count; ++i) {
        const uint32_t first = DrawId(kinds / 4, count, random);
        const uint64_t key = PairKey(first, DrawId(kinds % 4, count, random));
        if (expected.emplace(key, i).second) pairs.push_back({key, {i, 0}});
      }
      SortByKey(pairs, spare);
      ASSERT_TRUE(std::ranges::equal(pairs, expected,
                                     [](const KeyedPair& pair, const auto& entry) {
                                       return pair.key == entry.first &&
                                              pair.slots.a == entry.second;
                                     }))
          << count << " pairs of kinds " << kinds;
    }
  }
}

}  // namespace
}  // namespace hullwire::testing
