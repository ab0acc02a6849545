// The last stage, one pair per lane: clips the two faces along the axis and keeps four points.
#pragma once

#include <cstdint>

#include "hullwire/core/kernels/scratch.h"
#include "hullwire/core/kernels/stages/lane_polygon.h"
#include "hullwire/core/kernels/stages/pair_list.h"
#include "hullwire/core/kernels/stages/placement.h"
#include "hullwire/core/math/spanning_points.h"
#include "hullwire/core/math/tolerances.h"

namespace hullwire::HULLWIRE_ISA {

inline constexpr int kLaneCorners = 8;

inline Patch<Floats> Select(Mask mask, const Patch<Floats>& yes, const Patch<Floats>& no) {
  Patch<Floats> patch;
  patch.normal = Select(mask, yes.normal, no.normal);
  patch.code = Select(mask, yes.code, no.code);
  for (int i = 0; i < 4; ++i) {
    patch.corners[i] = {Select(mask, yes.corners[i].position, no.corners[i].position),
                        Select(mask, yes.corners[i].codes, no.corners[i].codes)};
  }
  return patch;
}

// The part of the incident face that lies over the reference face, seen along `normal`. It works in
// the reference's own frame, where even its shortest sides have exact directions.
inline ClipFailures ClipPatches(const Patch<Floats>& reference, const Patch<Floats>& incident,
                                const RigidTransform<Floats>& incident_in_reference,
                                const Vec3s& normal, Floats level, LaneCorner* corners) {
  const Words low_half = SplatWord(0xFFFF);
  const Words incident_face = AsWords(incident.code) & low_half;
  for (int i = 0; i < 4; ++i) {
    const Words codes = AsWords(incident.corners[i].codes);
    corners[i] = {Apply(incident_in_reference, incident.corners[i].position),
                  AsWords(reference.code) << 16 | (codes & low_half), codes >> 16};
  }
  const auto side = [&](int index) {
    const auto &start = reference.corners[index], &end = reference.corners[(index + 1) % 4];
    const Vec3s outward = Cross(end.position - start.position, normal);
    return LaneSide{start.position,
                    outward,
                    level * Sqrt(LengthSquared(outward)),
                    AsWords(start.codes) & SplatWord(0xFFFF0000),
                    AsWords(start.codes) << 16 | incident_face,
                    AsWords(end.codes) << 16 | incident_face};
  };
  ClipFailures failures;
  ClipBySide<4>(corners, side(0), failures);
  ClipBySide<5>(corners, side(1), failures);
  ClipBySide<6>(corners, side(2), failures);
  ClipBySide<7>(corners, side(3), failures);
  return failures;
}

// A bit per lane. In the others, floats cannot tell.
struct ClipVerdict {
  // The manifold holds a point as deep as the axis says.
  uint32_t good;
  // The faces do not overlap.
  uint32_t empty;
};

inline ClipVerdict ClipAlongAxis(const Patch<Floats>& a, const Patch<Floats>& b,
                                 const PairAxis<Floats>& axis, const PairPlacement<Floats>& placed,
                                 const PairReport<Floats>& report, PairManifold<Floats>& manifold) {
  const Vec3s& normal_in_a = axis.normal_in_a;
  const Vec3s reversed_in_b = -RotateBack(placed.b_in_a.rotation, normal_in_a);
  const Floats cosine_a = Dot(a.normal, normal_in_a), cosine_b = Dot(b.normal, reversed_in_b);
  const Mask a_refers = cosine_a >= cosine_b;
  const Floats cosine = Max(cosine_a, cosine_b);
  const Patch<Floats> reference = Select(a_refers, a, b);
  const Vec3s normal = Select(a_refers, normal_in_a, reversed_in_b);
  const RigidTransform<Floats> a_in_b{Transposed(placed.b_in_a.rotation), placed.a_origin_in_b};
  const Floats level = placed.scale * kLevelTolerance;

  LaneCorner corners[kLaneCorners];
  const ClipFailures failures =
      ClipPatches(reference, Select(a_refers, b, a), Select(a_refers, placed.b_in_a, a_in_b),
                  normal, level, corners);
  const Words flags = ((AsWords(a.code) | AsWords(b.code)) & SplatWord(kPatchHasMoreCorners)) |
                      (AsWords(reference.code) & SplatWord(kPatchIsNeedle));

  // Each corner slides along the normal onto the reference face.
  const Vec3s slope = reference.normal * (Floats(1) / Max(cosine, kSteepFaceCosine));
  TaggedPoint<Floats> points[kLaneCorners];
  for (int i = 0; i < kLaneCorners; ++i) {
    const Floats separation = Dot(slope, corners[i].position - reference.corners[0].position);
    points[i] = {corners[i].position - normal * separation, separation, AsFloats(corners[i].id)};
  }
  Floats depth;
  const TaggedPoint<Floats> deepest =
      BestPoint(points, kLaneCorners, depth, [](const auto& point) { return -point.separation; });
  for (TaggedPoint<Floats>& point : points) {
    point = Select(point.separation <= report.margin + level, point, deepest);
  }
  const SpanningPoints<Floats> kept =
      SpanWithFour(points, kLaneCorners, deepest, reference.normal, placed.scale * kDistinctPoints);

  for (int i = 0; i < 4; ++i) {
    const TaggedPoint<Floats>& point = kept.points[i];
    const Vec3s on_a = Select(a_refers, point.position,
                              Apply(placed.b_in_a, point.position + normal * point.separation));
    const Words id = AsWords(point.tag);
    manifold.points[i] = Rotate(report.a_to_world, on_a);
    manifold.separations[i] = Min(Max(point.separation, axis.separation), report.margin);
    manifold.ids[i] = AsFloats(Select(a_refers, id, id << 16 | id >> 16));
  }
  manifold.separations[0] = axis.separation;
  manifold.normal = Rotate(report.a_to_world, normal_in_a);
  manifold.count = kept.count;
  const Mask sound = (!failures.tangled) & IsZero(flags) & (cosine >= kSteepFaceCosine);
  const Mask deep_enough = Abs(depth + axis.separation) <= ToleranceAt(axis.separation, report);
  return {Bits(sound & deep_enough & !failures.emptied), Bits(sound & failures.emptied)};
}

// Writes the good manifolds, and leaves the others' as they were.
[[gnu::flatten, gnu::noinline]] inline ClipVerdict ClipGroup(const uint8_t* pairs, PairBlock& block,
                                                             const KernelScratch& scratch) {
  const auto a = Gather<Patch>(
      [&](uint32_t lane) { return block.a[pairs[lane]]->patches + block.faces[pairs[lane]].a; });
  const auto b = Gather<Patch>(
      [&](uint32_t lane) { return block.b[pairs[lane]]->patches + block.faces[pairs[lane]].b; });
  PairManifold<Floats> manifold;
  const ClipVerdict verdict =
      ClipAlongAxis(a, b, GatherPairs(block.axes, pairs), GatherPairs(scratch.placements, pairs),
                    GatherPairs(scratch.reports, pairs), manifold);
  ScatterSome(manifold, block.manifolds, pairs, verdict.good);
  return verdict;
}

inline void BuildManifolds(PairList& touching, PairBlock& block, const KernelScratch& scratch) {
  touching.ForEachGroup([&](const uint8_t* pairs, uint32_t filled) {
    const uint32_t good = ClipGroup(pairs, block, scratch).good;
    for (uint32_t lane = 0; lane < filled; ++lane) {
      block.outcomes[pairs[lane]] =
          HasBit(good, lane) ? PairOutcome::kManifold : PairOutcome::kAxisOnly;
    }
  });
}

// For pairs whose closest points are known. Returns those whose faces add nothing to them.
inline PairList WidenManifolds(PairList& apart, PairBlock& block, const KernelScratch& scratch) {
  PairList single;
  apart.ForEachGroup([&](const uint8_t* pairs, uint32_t filled) {
    const ClipVerdict verdict = ClipGroup(pairs, block, scratch);
    for (uint32_t lane = 0; lane < filled; ++lane) {
      block.outcomes[pairs[lane]] =
          HasBit(verdict.good, lane) ? PairOutcome::kManifold : PairOutcome::kClosestOnly;
      single.AddIf(HasBit(verdict.empty, lane), pairs[lane]);
    }
  });
  return single;
}

}  // namespace hullwire::HULLWIRE_ISA
