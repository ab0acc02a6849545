#include "hullwire/core/spatial/keyed_pairs.h"

#include <algorithm>
#include <array>
#include <bit>
#include <numeric>
#include <span>
#include <utility>

namespace hullwire {
namespace {

using Pairs = std::span<KeyedPair>;

// So many runs can be written side by side without leaving the nearest caches.
constexpr int kSplitBits = 6;
// A run of this many pairs fits there whole, and is spread over about twice as many buckets.
constexpr size_t kCachedPairs = 4096;
constexpr int kSpreadBits = 13;
constexpr size_t kFewPairs = 24;

void InsertEach(Pairs pairs) {
  for (size_t i = 1; i < pairs.size(); ++i) {
    if (pairs[i - 1].key < pairs[i].key) continue;
    const KeyedPair pair = pairs[i];
    size_t place = i;
    for (; place > 0 && pair.key < pairs[place - 1].key; --place) pairs[place] = pairs[place - 1];
    pairs[place] = pair;
  }
}

// A key's leading bits, of those in which the keys of a run differ.
class Digit {
 public:
  Digit(Pairs pairs, int bits) : mask_((1U << bits) - 1) {
    uint64_t varying = 0;
    for (const KeyedPair& pair : pairs) varying |= pair.key ^ pairs[0].key;
    second_bits_ = std::bit_width(SecondOf(varying));
    shift_ = std::max<int>(std::bit_width(FirstOf(varying)) + second_bits_ - bits, 0);
  }

  uint32_t operator()(const KeyedPair& pair) const {
    const uint64_t second = pair.key & ((uint64_t{1} << second_bits_) - 1);
    return static_cast<uint32_t>((pair.key >> 32 << second_bits_ | second) >> shift_) & mask_;
  }

 private:
  uint32_t mask_;
  int second_bits_;
  int shift_;
};

// Copies `from` to `to` in order of their digits, and leaves where each digit's run ends.
template <class Count>
void Distribute(Pairs from, Pairs to, int bits, Count* ends) {
  const Digit digit(from, bits);
  std::fill_n(ends, size_t{1} << bits, 0);
  for (const KeyedPair& pair : from) ++ends[digit(pair)];
  std::exclusive_scan(ends, ends + (size_t{1} << bits), ends, Count{0});
  for (const KeyedPair& pair : from) to[ends[digit(pair)]++] = pair;
}

// Fails if the keys are so clustered that it would leave many to one bucket.
[[gnu::noinline]] bool Spread(Pairs from, Pairs to) {
  const int bits = std::min<int>(std::bit_width(from.size()), kSpreadBits);
  std::array<uint16_t, (size_t{1} << kSpreadBits) + 1> bounds;
  bounds[0] = 0;
  Distribute(from, to, bits, &bounds[1]);
  uint16_t fullest = 0;
  for (size_t i = 0; i < size_t{1} << bits; ++i) {
    fullest = std::max(fullest, static_cast<uint16_t>(bounds[i + 1] - bounds[i]));
  }
  if (fullest > kFewPairs) return false;
  InsertEach(to);
  return true;
}

// Sorts `from`, which it may overwrite, into `to`.
void SortInto(Pairs from, Pairs to) {
  if (from.size() <= kFewPairs) {
    std::ranges::copy(from, to.begin());
    InsertEach(to);
    return;
  }
  if (from.size() <= kCachedPairs && Spread(from, to)) return;
  std::array<uint32_t, size_t{1} << kSplitBits> ends;
  Distribute(from, to, kSplitBits, ends.data());
  size_t first = 0;
  for (const size_t end : ends) {
    const Pairs run = to.subspan(first, end - first), sorted = from.subspan(first, end - first);
    SortInto(run, sorted);
    std::ranges::copy(sorted, run.begin());
    first = end;
  }
}

}  // namespace

// A radix sort from the top, which passes over the bits that all keys share.
void SortByKey(Column<KeyedPair>& pairs, Column<KeyedPair>& spare) {
  if (pairs.size() <= kFewPairs) return InsertEach(pairs);
  spare.resize(pairs.size());
  SortInto(pairs, spare);
  std::swap(pairs, spare);
}

}  // namespace hullwire
