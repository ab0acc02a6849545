// The files that tests/reference/workloads.py and bench/files.py write.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "invocation.h"

namespace hullwire::bench {

using Point = std::array<float, 3>;
using Triangle = std::array<uint32_t, 3>;

enum class Kind : uint32_t { kHull, kBox, kCapsule, kMesh };

struct FileShape {
  Kind kind = Kind::kHull;
  // A capsule's; its two points are its caps' centres, on Y.
  float radius = 0;
  std::vector<Point> points;
  // A mesh's. A hull may have them too, for an engine that cannot find its faces.
  std::vector<Triangle> triangles;

  // Of a box, which lies about its origin.
  Point HalfExtents() const;
  // Of a capsule.
  float HalfHeight() const { return HalfExtents()[1]; }
};

std::vector<FileShape> ReadShapes(const std::string& path);

struct FilePose {
  Point position;
  // x y z w.
  std::array<float, 4> rotation;
};

// The file's exact answers are left out: only the judge sees them. Where one shape is a mesh, it
// is A.
struct Pair {
  uint32_t shape_a;
  uint32_t shape_b;
  FilePose pose_a;
  FilePose pose_b;
  // B's, in a sweep.
  Point motion;
};

enum class Job {
  kManifolds,
  kFlags,
  // With the closest points and the normal, of pairs that are apart.
  kDistance,
  // When B first touches A, and where.
  kSweeps,
  // Times cooking the first shape, a mesh. The pairs' manifolds then show that it came out right.
  kCooking,
};

struct PairWorkload {
  Job job;
  std::vector<FileShape> shapes;
  std::vector<Pair> pairs;

  // Of every pair's A.
  Kind kind() const { return shapes.front().kind; }
};

// Takes job=NAME, shapes=FILE, pairs=FILE and copies=N, which repeats the pairs.
PairWorkload ReadPairWorkload(Invocation& invocation);

// Takes batch=N, the most pairs in each. Without it, all are in one.
std::vector<std::span<const Pair>> SplitIntoBatches(Invocation& invocation,
                                                    std::span<const Pair> pairs);

}  // namespace hullwire::bench
