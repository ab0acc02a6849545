// An adapter runs one round for each line on its standard input, so that its caller can interleave
// the rounds of several engines.
#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "invocation.h"

namespace hullwire::bench {

struct Answer {
  uint32_t hit;
  // Signed. Read only for a hit, and not for flags.
  float distance;
};

// Times `round` and prints its seconds. Where answers=FILE is given, that file first receives
// `answers()`: one per pair that the round answered.
void ServeRounds(Invocation& invocation, const std::function<void()>& round,
                 const std::function<std::vector<Answer>()>& answers);

}  // namespace hullwire::bench
