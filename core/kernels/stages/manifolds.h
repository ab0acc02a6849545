// The last stage, one pair per lane: overlaps the two faces along the axis and keeps four points.
#pragma once

#include <cstdint>

#include "hullwire/core/kernels/scratch.h"
#include "hullwire/core/kernels/stages/face_overlap.h"
#include "hullwire/core/kernels/stages/pair_list.h"
#include "hullwire/core/kernels/stages/placement.h"
#include "hullwire/core/math/tolerances.h"

namespace hullwire::HULLWIRE_ISA {

// Duff and others, "Building an Orthonormal Basis, Revisited".
inline Matrix3<Floats> AxesAbout(const Vec3s& z) {
  const Floats sign = Select(z.z < 0, Floats(-1), Floats(1));
  const Floats shrink = Floats(-1) / (sign + z.z), mixed = z.x * z.y * shrink;
  return {{sign * z.x * z.x * shrink + 1, sign * mixed, -(sign * z.x)},
          {mixed, sign + z.y * z.y * shrink, -z.y},
          z};
}

// Only the corners that are used are read.
template <int kCorners>
struct PatchStart {
  template <class T>
  struct Of {
    Vector3<T> normal;
    T code;
    typename Patch<T>::Corner corners[kCorners];
  };
};

// `axes` are the outline's, in the patch's frame, and `origin` is the patch's in the outline's.
template <int kCorners, class LanePatch>
Outline<kCorners> ToOutline(const LanePatch& patch, const Matrix3<Floats>& axes,
                            const Vec3s& origin, Floats normal_z, Floats per_normal_z) {
  Outline<kCorners> outline;
#pragma GCC unroll 4
  for (int i = 0; i < kCorners; ++i) {
    const auto& corner = patch.corners[i];
    const Vec3s side = patch.corners[(i + 1) % kCorners].position - corner.position;
    outline.corners[i] = {RotateBack(axes, corner.position) + origin, Dot(axes.x, side),
                          Dot(axes.y, side), AsWords(corner.codes)};
  }
  outline.normal = {Dot(axes.x, patch.normal), Dot(axes.y, patch.normal), normal_z};
  outline.code = AsWords(patch.code);
  outline.per_normal_z = per_normal_z;
  return outline;
}

// A bit per lane. In the others, floats cannot tell.
struct ClipVerdict {
  // The manifold holds a point as deep as the axis says.
  uint32_t good;
  // The faces do not overlap.
  uint32_t empty;
};

// Writes the good manifolds, and leaves the others' as they were. The face that is more nearly
// square to the axis is the reference.
template <int kCorners>
[[gnu::flatten, gnu::noinline]] ClipVerdict ClipGroup(const PairIndex* pairs, PairBlock& block,
                                                      const KernelScratch& scratch) {
  const Patch<float>* patches[2][kLanes];
  for (uint32_t lane = 0; lane < kLanes; ++lane) {
    const uint32_t pair = pairs[lane];
    patches[0][lane] = block.a[pair]->patches + block.faces[pair].a;
    patches[1][lane] = block.b[pair]->patches + block.faces[pair].b;
  }
  const auto normal_of = [&](int side) {
    return Gather<PairAxis>([&](uint32_t lane) { return patches[side][lane]; }).normal_in_a;
  };
  const PairAxis<Floats> axis = GatherPairs(block.axes, pairs);
  const PairPlacement<Floats> placed = GatherPairs(scratch.placements, pairs);
  const Matrix3<Floats>& b_to_a = placed.b_in_a.rotation;
  const Vec3s normal_in_b = RotateBack(b_to_a, axis.normal_in_a);
  const Floats cosine_a = Dot(normal_of(0), axis.normal_in_a);
  const Floats cosine_b = -Dot(normal_of(1), normal_in_b);
  const Mask a_refers = cosine_a >= cosine_b;
  const Floats cosine = Max(cosine_a, cosine_b), incident_cosine = Min(cosine_a, cosine_b);

  const Floats sign = Select(a_refers, Floats(1), Floats(-1));
  const Matrix3<Floats> in_a = AxesAbout(axis.normal_in_a * sign);
  const Matrix3<Floats> in_b{RotateBack(b_to_a, in_a.x), RotateBack(b_to_a, in_a.y),
                             normal_in_b * sign};
  const Vec3s b_origin = RotateBack(in_a, placed.b_in_a.translation);
  const auto outline = [&](Mask of_a, Floats normal_z, Floats bounded_z) {
    const uint32_t of_b = ~Bits(of_a);
    const auto patch = Gather<PatchStart<kCorners>::template Of>(
        [&](uint32_t lane) { return patches[of_b >> lane & 1][lane]; });
    const Matrix3<Floats> axes{Select(of_a, in_a.x, in_b.x), Select(of_a, in_a.y, in_b.y),
                               Select(of_a, in_a.z, in_b.z)};
    return ToOutline<kCorners>(patch, axes, Select(of_a, Vec3s{0, 0, 0}, b_origin), normal_z,
                               Floats(1) / bounded_z);
  };
  const Outline<kCorners> reference = outline(a_refers, cosine, Max(cosine, kSteepFaceCosine));
  const Outline<kCorners> incident =
      outline(!a_refers, -incident_cosine, -Max(incident_cosine, kSteepIncidentCosine));

  const Floats level = placed.scale * kLevelTolerance;
  const Overlap<kCorners> overlap = FindOverlap(reference, incident, level);
  const PairReport<Floats> report = GatherPairs(scratch.reports, pairs);
  const SpanningCorners kept =
      SpanOverlap(overlap.corners, report.margin + level, placed.scale * kDistinctPoints);

  const Matrix3<Floats> in_world{Rotate(report.a_to_world, in_a.x),
                                 Rotate(report.a_to_world, in_a.y),
                                 Rotate(report.a_to_world, in_a.z)};
  PairManifold<Floats> manifold;
#pragma GCC unroll 4
  for (int i = 0; i < 4; ++i) {
    const auto& [x, y, separation, id] = kept.corners[i];
    const Floats z = reference.HeightAt(x, y) + Where(!a_refers, separation);
    manifold.points[i] = Rotate(in_world, {x, y, z});
    manifold.separations[i] = Min(Max(separation, axis.separation), report.margin);
    manifold.ids[i] = AsFloats(Select(a_refers, id, id << 16 | id >> 16));
  }
  manifold.separations[0] = axis.separation;
  manifold.normal = in_world.z * sign;
  manifold.count = kept.count;

  const Words flags = ((reference.code | incident.code) & SplatWord(kPatchHasMoreCorners)) |
                      (reference.code & SplatWord(kPatchIsNeedle));
  const Mask sound = IsZero(flags) & (cosine >= kSteepFaceCosine) &
                     !(overlap.holds_reference_corner & (incident_cosine < kSteepIncidentCosine));
  const Floats deepest = kept.corners[0].separation;
  const Mask deep_enough = Abs(deepest - axis.separation) <= ToleranceAt(axis.separation, report);
  const ClipVerdict verdict{Bits(sound & deep_enough), Bits(sound & Equal(deepest, kInfinity))};
  ScatterSome(manifold, block.manifolds, pairs, verdict.good);
  return verdict;
}

// Gives each pair kManifold or else `otherwise`. Returns those whose faces do not overlap.
inline PairList BuildManifolds(const PairList& pairs, PairOutcome otherwise, PairBlock& block,
                               const KernelScratch& scratch) {
  PairList triangles, others, empty;
  for (const uint32_t pair : pairs) {
    const Patch<float>& of_a = block.a[pair]->patches[block.faces[pair].a];
    const Patch<float>& of_b = block.b[pair]->patches[block.faces[pair].b];
    __builtin_prefetch(&of_a.corners[2].codes);
    __builtin_prefetch(&of_b.corners[2].codes);
    const uint32_t shared = std::bit_cast<uint32_t>(of_a.code) & std::bit_cast<uint32_t>(of_b.code);
    triangles.AddIf((shared & kPatchIsTriangle) != 0, pair);
    others.AddIf((shared & kPatchIsTriangle) == 0, pair);
  }
  const auto clip = [&](PairList& list, auto clip_group) {
    list.ForEachGroup([&](const PairIndex* group, uint32_t filled) {
      const ClipVerdict verdict = clip_group(group, block, scratch);
      SetOutcomes(group, verdict.good, PairOutcome::kManifold, otherwise, block);
      empty.AddRareLanes(group, filled, verdict.empty);
    });
  };
  clip(triangles, ClipGroup<3>);
  clip(others, ClipGroup<4>);
  return empty;
}

}  // namespace hullwire::HULLWIRE_ISA
