// An adapter runs one round for each line on its standard input, so that its caller can interleave
// the rounds of several engines.
#pragma once

#include <cstdint>
#include <ctime>
#include <functional>
#include <map>
#include <string>
#include <vector>

#include "invocation.h"

namespace hullwire::bench {

struct Answer {
  uint32_t hit;
  // The least signed distance, or a sweep's fraction. Read only for a hit, and not for flags.
  float value;
};

// Two bodies of a scene that touch, in either order.
struct Touch {
  uint32_t a;
  uint32_t b;
  float distance;
};

// Answers, touches or poses, as the judge reads them.
struct Records {
  template <class T>
  Records(const std::vector<T>& rows)
      : bytes(reinterpret_cast<const char*>(rows.data()), rows.size() * sizeof(T)) {}

  std::string bytes;
};

using Step = std::function<void()>;
using Answers = std::function<Records()>;

// What one round took.
class Round {
 public:
  explicit Round(clockid_t clock) : clock_(clock) {}

  // Both add to what the round has so far.
  void Time(const Step& step);
  void Add(const std::string& figure, double value) { figures_[figure] += value; }

  // One line: the seconds, then NAME=VALUE for each figure.
  void Print() const;

 private:
  clockid_t clock_;
  double seconds_ = 0;
  std::map<std::string, double> figures_;
};

// In use, by the allocator's own count.
double HeapBytes();

// Runs and prints each round. With clock=cpu, only the time that the process ran for counts. Where
// answers=FILE is given, that file first receives `answers()`.
void ServeRounds(Invocation& invocation, const std::function<void(Round&)>& run,
                 const Answers& answers);
void ServeRounds(Invocation& invocation, const Step& timed, const Answers& answers);

// Only `cook` is timed, after `discard` has freed the last round's shape. The figure `held` is the
// heap that it left in use, and `peak` the most that the resident set has grown since the start.
void ServeCookingRounds(Invocation& invocation, const Step& discard, const Step& cook,
                        const Answers& answers);

}  // namespace hullwire::bench
