// The separating axis test for two boxes, one pair per lane: all fifteen axes in closed form.
#pragma once

#include <cstdint>

#include "hullwire/core/kernels/scratch.h"
#include "hullwire/core/kernels/stages/pair_list.h"
#include "hullwire/core/kernels/stages/support.h"
#include "hullwire/core/math/tolerances.h"

namespace hullwire::HULLWIRE_ISA {

// The normal may point either way.
inline PairAxis<Floats> BestBoxAxis(const Vec3s& half_a, const Vec3s& half_b,
                                    const PairPlacement<Floats>& placed) {
  const Matrix3<Floats>& turn = placed.b_in_a.rotation;
  const Vec3s& offset = placed.b_in_a.translation;
  const Matrix3<Floats> shadow{Abs(turn.x), Abs(turn.y), Abs(turn.z)};

  PairAxis<Floats> best{{0, 0, 0}, -kInfinity};
  Floats to_beat = -kInfinity;
  const auto consider = [&](const Vec3s& normal, Floats separation) {
    const Mask better = separation > to_beat;
    best = {Select(better, normal, best.normal_in_a), Select(better, separation, best.separation)};
    to_beat = Max(separation, to_beat);
  };

  const Vec3s gaps_on_a = Abs(offset) - (half_a + Rotate(shadow, half_b));
  const Vec3s gaps_on_b = Abs(placed.a_origin_in_b) - (half_b + RotateBack(shadow, half_a));
  consider({1, 0, 0}, gaps_on_a.x);
  consider({0, 1, 0}, gaps_on_a.y);
  consider({0, 0, 1}, gaps_on_a.z);
  consider(turn.x, gaps_on_b.x);
  consider(turn.y, gaps_on_b.y);
  consider(turn.z, gaps_on_b.z);

  // Even the tiny entries of the rotation are exact to a float, so nearly parallel edges are safe.
  to_beat = to_beat + placed.scale * kFacePreference;
#pragma GCC unroll 3
  for (int i = 0; i < 3; ++i) {
#pragma GCC unroll 3
    for (int j = 0; j < 3; ++j) {
      const int i1 = (i + 1) % 3, i2 = (i + 2) % 3, j1 = (j + 1) % 3, j2 = (j + 2) % 3;
      const Vec3s& edge = turn[j];
      const Floats sine_squared = edge[i1] * edge[i1] + edge[i2] * edge[i2];
      const Floats to_unit = Floats(1) / Sqrt(Max(sine_squared, kParallelSineSquared));
      const Floats gap = Abs(offset[i2] * edge[i1] - offset[i1] * edge[i2]) -
                         (half_a[i1] * shadow[j][i2] + half_a[i2] * shadow[j][i1]) -
                         (half_b[j1] * shadow[j2][i] + half_b[j2] * shadow[j1][i]);
      Vec3s normal{0, 0, 0};
      normal[i1] = -edge[i2] * to_unit;
      normal[i2] = edge[i1] * to_unit;
      consider(normal, Select(sine_squared > kParallelSineSquared, gap * to_unit, -kInfinity));
    }
  }
  return best;
}

// The face that looks most nearly along `direction`, as Polyhedron::Box numbers them.
inline Words BoxFaceAlong(const Vec3s& direction) {
  const Vec3s size = Abs(direction);
  const Mask y_wins = size.y > size.x, z_wins = size.z > Max(size.x, size.y);
  const Words negative_face =
      Select(z_wins, SplatWord(4), Select(y_wins, SplatWord(2), SplatWord(0)));
  const Floats component = Select(z_wins, direction.z, Select(y_wins, direction.y, direction.x));
  return OrWhere(component > 0, negative_face, SplatWord(1));
}

[[gnu::flatten]] inline void FindBoxAxes(PairList& boxes, PairBlock& block,
                                         const KernelScratch& scratch) {
  boxes.ForEachGroup([&](const PairIndex* pairs, uint32_t filled) {
    const auto a = Gather<BoxSize>([&](uint32_t lane) { return &block.a[pairs[lane]]->box; });
    const auto b = Gather<BoxSize>([&](uint32_t lane) { return &block.b[pairs[lane]]->box; });
    const PairPlacement<Floats> placed = GatherPairs(scratch.placements, pairs);
    PairAxis<Floats> axis = BestBoxAxis(a.half_extents, b.half_extents, placed);
    Vec3s& normal = axis.normal_in_a;
    normal = Select(Dot(normal, placed.b_in_a.translation) < 0, -normal, normal);
    ScatterPairs(axis, block.axes, pairs);

    uint32_t faces[kLanes];
    Store(faces, BoxFaceAlong(normal) | BoxFaceAlong(-RotateBack(placed.b_in_a.rotation, normal))
                                            << 16);
    for (uint32_t lane = 0; lane < filled; ++lane) {
      block.faces[pairs[lane]] = {static_cast<uint16_t>(faces[lane]),
                                  static_cast<uint16_t>(faces[lane] >> 16)};
    }
  });
}

}  // namespace hullwire::HULLWIRE_ISA
