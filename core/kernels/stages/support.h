// Scans of one polytope's columns, one vertex or face per lane.
#pragma once

#include <bit>
#include <cstdint>

#include "hullwire/core/kernels/lanes/lanes.h"
#include "hullwire/core/kernels/polytope.h"
#include "hullwire/core/kernels/scratch.h"

namespace hullwire::HULLWIRE_ISA {

inline constexpr float kInfinity = __builtin_inff();

// Calls visit(offset) for each register of a run of kRun values.
template <uint32_t kRun, class Visit>
void ForEachRegister(Visit visit) {
#pragma GCC unroll 8
  for (uint32_t offset = 0; offset < kRun; offset += kLanes) visit(offset);
}

// The least of a column whose length is a multiple of kRun, given by values_at(first). Ties go to
// the lowest index. A small hull is one run, so no loop has a length that depends on the hull.
template <uint32_t kRun, class ValuesAt>
Lowest FindLowest(size_t length, ValuesAt values_at) {
  if (length == kRun) {
    Floats values[kRun / kLanes], least = kInfinity;
    ForEachRegister<kRun>([&](uint32_t first) {
      const Floats value = values[first / kLanes] = values_at(first);
      least = first == 0 ? value : Min(value, least);
    });
    least = MinAcross(least);
    uint32_t found = 1U << (kRun - 1);
    ForEachRegister<kRun>(
        [&](uint32_t first) { found |= Bits(Equal(values[first / kLanes], least)) << first; });
    // Adding zero clears the sign of a zero, which depends on the number of lanes.
    return {First(least) + 0.0F, static_cast<uint32_t>(std::countr_zero(found))};
  }
  Floats lowest = kInfinity, lowest_at = 0, next = LaneNumbers();
  for (size_t run = 0; run < length; run += kRun) {
    ForEachRegister<kRun>([&](uint32_t offset) {
      const Floats values = values_at(run + offset);
      lowest_at = Select(values < lowest, next, lowest_at);
      lowest = Min(values, lowest);
      next = next + static_cast<float>(kLanes);
    });
  }
  const Floats least = MinAcross(lowest);
  const Floats index = MinAcross(Select(Equal(lowest, least), lowest_at, kInfinity));
  return {First(least) + 0.0F, static_cast<uint32_t>(static_cast<int32_t>(First(index)))};
}

inline Vec3s LoadColumns(const float* columns, size_t stride, size_t first) {
  return {Load(columns + first), Load(columns + stride + first),
          Load(columns + 2 * stride + first)};
}

inline Vec3 ReadColumns(const float* columns, size_t stride, size_t index) {
  return {columns[index], columns[stride + index], columns[2 * stride + index]};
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
  const float* const vertices = hull.vertices;
  const size_t stride = hull.vertex_stride;
  return FindLowest<kVertexRun>(
      stride, [&](size_t first) { return Dot(along, LoadColumns(vertices, stride, first)); });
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
