// Scans of one polytope's columns, one vertex or face per lane.
#pragma once

#include <bit>
#include <cstdint>

#include "hullwire/core/kernels/lanes/lanes.h"
#include "hullwire/core/kernels/polytope.h"

namespace hullwire::HULLWIRE_ISA {

inline constexpr float kInfinity = __builtin_inff();

struct Lowest {
  float value;
  uint32_t index;
};

// Finds the least of a column that is fed a register at a time. Ties go to the lowest index.
class LowestFinder {
 public:
  void Add(Floats values) {
    index_ = Select(values < value_, next_index_, index_);
    value_ = Min(values, value_);
    next_index_ = next_index_ + static_cast<float>(kLanes);
  }

  Lowest Result() const {
    const Floats least = MinAcross(value_);
    const Floats index = MinAcross(Select(Equal(value_, least), index_, kInfinity));
    // Adding zero clears the sign of a zero, which depends on the number of lanes.
    return {First(least) + 0.0F, static_cast<uint32_t>(static_cast<int32_t>(First(index)))};
  }

 private:
  Floats value_ = kInfinity;
  Floats index_ = 0;
  Floats next_index_ = LaneNumbers();
};

inline Vec3s LoadColumns(const float* columns, size_t stride, size_t first) {
  return {Load(columns + first), Load(columns + stride + first),
          Load(columns + 2 * stride + first)};
}

inline Vec3 ReadColumns(const float* columns, size_t stride, size_t index) {
  return {columns[index], columns[stride + index], columns[2 * stride + index]};
}

inline Vec3s LoadVertices(const Polytope& hull, size_t first) {
  return LoadColumns(hull.vertices, hull.vertex_stride, first);
}

inline Vec3 VertexOf(const Polytope& hull, size_t vertex) {
  return ReadColumns(hull.vertices, hull.vertex_stride, vertex);
}

inline Vec3 NormalOf(const Polytope& hull, size_t face) {
  return ReadColumns(hull.planes, hull.face_stride, face);
}

// The vertex that lies lowest along `direction`, and its height.
inline Lowest LowestVertex(const Polytope& hull, const Vec3& direction) {
  const Vec3s along = Splat(direction);
  LowestFinder finder;
  for (uint32_t first = 0; first < hull.vertex_count; first += kLanes) {
    finder.Add(Dot(along, LoadVertices(hull, first)));
  }
  return finder.Result();
}

// The height alone, in every lane.
inline Floats LowestHeight(const Polytope& hull, const Vec3& direction) {
  const Vec3s along = Splat(direction);
  Floats lowest = kInfinity;
  for (uint32_t first = 0; first < hull.vertex_count; first += kLanes) {
    lowest = Min(Dot(along, LoadVertices(hull, first)), lowest);
  }
  return MinAcross(lowest);
}

// The face that looks most nearly against `direction` among those round `vertex`, the lowest along
// it. Where an edge lies level, a face that holds it goes first, so that the contact has both ends.
inline uint16_t FaceAtLowestVertex(const Polytope& hull, uint32_t vertex, const Vec3& direction,
                                   float level) {
  const Vec3 lowest = VertexOf(hull, vertex);
  const auto rises = [&](const FanStep& step) {
    return Dot(direction, VertexOf(hull, step.neighbour) - lowest) > level;
  };
  const FanStep* step = hull.fans + hull.fan_starts[vertex];
  const FanStep* const end = hull.fans + hull.fan_starts[vertex + 1];
  bool previous_rises = rises(end[-1]);
  // One sortable key per face keeps the loop free of branches.
  uint64_t best = ~uint64_t{0};
  for (; step != end; ++step) {
    const bool this_rises = rises(*step);
    const float misalignment = LengthSquared(NormalOf(hull, step->face) + direction);
    const uint64_t key = static_cast<uint64_t>(this_rises & previous_rises) << 48 |
                         uint64_t{std::bit_cast<uint32_t>(misalignment)} << 16 | step->face;
    best = key < best ? key : best;
    previous_rises = this_rises;
  }
  return static_cast<uint16_t>(best);
}

}  // namespace hullwire::HULLWIRE_ISA
