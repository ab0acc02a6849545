#pragma once

#include <cstdint>

#include "hullwire/core/query/contacts.h"
#include "hullwire/core/spatial/keyed_pairs.h"

namespace hullwire {

// What a scene knows of a pair that is within its margin.
struct PairRecord {
  enum State : uint8_t { kTouches = 1, kIsNear = 2, kIsTruncated = 4 };

  KeyedPair pair;
  // In some Contacts that its owner knows. None where the step asked for no rows.
  RowRange rows;
  uint8_t state;
};

}  // namespace hullwire
