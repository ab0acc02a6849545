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
  // The least signed distance, or a sweep's fraction. Read only for a hit, and not for flags.
  float value;
};

using Step = std::function<void()>;
using Answers = std::function<std::vector<Answer>()>;

// Times `round` and prints its seconds; with clock=cpu, only those that the process ran for. Where
// answers=FILE is given, that file first receives `answers()`: one per pair that the round
// answered.
void ServeRounds(Invocation& invocation, const Step& round, const Answers& answers);

// As above, but only `cook` is timed, after `discard` has freed the last round's shape. After the
// seconds it prints the heap bytes that `cook` left in use, and the most that the resident set has
// grown since before the first round.
void ServeCookingRounds(Invocation& invocation, const Step& discard, const Step& cook,
                        const Answers& answers);

}  // namespace hullwire::bench
