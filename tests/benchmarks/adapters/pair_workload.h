// The files that tests/reference/workloads.py writes.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "invocation.h"

namespace hullwire::bench {

using Point = std::array<float, 3>;

struct FilePose {
  Point position;
  // x y z w.
  std::array<float, 4> rotation;
};

// The file's exact answers are left out: only the judge sees them.
struct Pair {
  uint32_t hull_a;
  uint32_t hull_b;
  FilePose pose_a;
  FilePose pose_b;
};

enum class Job { kManifolds, kFlags };

struct PairWorkload {
  Job job;
  // Whether each hull is a box about its origin, to be given to the engine as one.
  bool boxes;
  std::vector<std::vector<Point>> hulls;
  std::vector<Pair> pairs;
};

// Takes job=manifolds|flags, hulls=FILE, pairs=FILE and copies=N, which repeats the pairs.
PairWorkload ReadPairWorkload(Invocation& invocation);

Point HalfExtents(const std::vector<Point>& box_corners);

}  // namespace hullwire::bench
