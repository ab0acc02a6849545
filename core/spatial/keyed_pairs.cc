#include "hullwire/core/spatial/keyed_pairs.h"

#include <algorithm>
#include <array>
#include <bit>
#include <numeric>
#include <utility>

namespace hullwire {
namespace {

// The counts of so many digits still fit in the first cache.
constexpr int kMostDigitBits = 11;
constexpr size_t kFewPairs = 128;

void SortByDigit(int shift, int bits, const Column<KeyedPair>& from, Column<KeyedPair>& to) {
  const size_t digits = size_t{1} << bits;
  const auto digit = [&](const KeyedPair& pair) { return pair.key >> shift & (digits - 1); };
  std::array<uint32_t, size_t{1} << kMostDigitBits> starts;
  std::fill_n(starts.begin(), digits, 0);
  for (const KeyedPair& pair : from) ++starts[digit(pair)];
  std::exclusive_scan(starts.begin(), starts.begin() + digits, starts.begin(), 0U);
  KeyedPair* const sorted = to.data();
  for (const KeyedPair& pair : from) sorted[starts[digit(pair)]++] = pair;
}

}  // namespace

// A radix sort that passes over the bits which all keys share.
void SortByKey(Column<KeyedPair>& pairs, Column<KeyedPair>& spare) {
  if (pairs.size() <= kFewPairs) {
    std::ranges::sort(pairs, {}, &KeyedPair::key);
    return;
  }
  uint64_t varying = 0;
  for (const KeyedPair& pair : pairs) varying |= pair.key ^ pairs[0].key;
  spare.resize(pairs.size());
  for (const int half : {0, 32}) {
    const auto of_half = static_cast<uint32_t>(varying >> half);
    if (of_half == 0) continue;
    const int lowest = std::countr_zero(of_half);
    const int width = 32 - std::countl_zero(of_half) - lowest;
    const int passes = (width + kMostDigitBits - 1) / kMostDigitBits;
    const int bits = (width + passes - 1) / passes;
    for (int pass = 0; pass < passes; ++pass) {
      SortByDigit(half + lowest + pass * bits, bits, pairs, spare);
      std::swap(pairs, spare);
    }
  }
}

}  // namespace hullwire
