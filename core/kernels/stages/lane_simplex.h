// GJK's simplex with one pair per lane.
#pragma once

#include "hullwire/core/kernels/lanes/lanes.h"
#include "hullwire/core/kernels/scratch.h"

namespace hullwire::HULLWIRE_ISA {

using LanePoint = SimplexPoint<Floats>;
using LaneSimplex = GapSimplex<Floats>;

inline LanePoint Select(Mask mask, const LanePoint& yes, const LanePoint& no) {
  return {Select(mask, yes.position, no.position), Select(mask, yes.on_a, no.on_a),
          Select(mask, yes.vertices, no.vertices)};
}

inline Vec3s Blend(const LaneSimplex& simplex, Vec3s LanePoint::* field) {
  const auto& [points, weights] = simplex;
  const Vec3s& first = points[0].*field;
  return first + (points[1].*field - first) * weights[0] + (points[2].*field - first) * weights[1];
}

struct SimplexStep {
  LaneSimplex simplex;
  // From the origin to the closest point, of any length. It comes from the feature and not the
  // blend, so it stays exact as the gap closes.
  Vec3s direction;
  Mask encloses_origin;
};

inline SimplexStep StartAt(const LanePoint& point) {
  return {{{point, point, point}, {0, 0}}, point.position, Floats(0) > 0};
}

// The part of a segment that is closest to the origin. Either end may be all of it.
inline SimplexStep JoinTwo(const LanePoint& base, const LanePoint& tip) {
  const Vec3s leg = base.position - tip.position;
  const Floats along = -Dot(leg, tip.position), length_squared = LengthSquared(leg);
  const Mask past_tip = along > 0, between = past_tip & (along < length_squared);
  const LanePoint first = Select(past_tip & !between, base, tip);
  const Vec3s direction = Select(between, Cross(leg, Cross(tip.position, leg)), first.position);
  return {
      {{first, Select(between, base, first), first}, {Where(between, along / length_squared), 0}},
      direction,
      Floats(0) > 0};
}

// The part of the tetrahedron on `base` and `tip` that is closest to the origin. GJK's newest point
// is always in that part, so this need only project the origin onto the cone at the tip. Regions
// choose the feature, since floats cannot tell the distances of nearly parallel ones apart.
inline SimplexStep AddTip(const LaneSimplex& base, const LanePoint& tip) {
  const Vec3s to_origin = -tip.position;
  Vec3s legs[3], moments[3], normals[3];
  for (int i = 0; i < 3; ++i) {
    legs[i] = base.points[i].position - tip.position;
    moments[i] = Cross(legs[i], to_origin);
  }
  // Face i lies between leg i and the next. These are the two legs' weights in it, not yet scaled.
  Floats of_own[3], of_next[3], heights[3];
  for (int i = 0; i < 3; ++i) {
    normals[i] = Cross(legs[i], legs[(i + 1) % 3]);
    of_own[i] = -Dot(normals[i], moments[(i + 1) % 3]);
    of_next[i] = Dot(normals[i], moments[i]);
    heights[i] = Dot(normals[i], to_origin);
  }
  const Floats inward = Select(Dot(legs[2], normals[0]) < 0, Floats(-1), Floats(1));

  LanePoint second = tip, third = tip;
  Floats weights[2] = {0, 0}, total = 1;
  Vec3s direction = tip.position;
  for (int i = 0; i < 3; ++i) {
    const Floats along = Dot(legs[i], to_origin);
    const Mask on_leg = (along > 0) & (of_next[i] <= 0) & (of_own[(i + 2) % 3] <= 0);
    second = Select(on_leg, base.points[i], second);
    weights[0] = Select(on_leg, along, weights[0]);
    total = Select(on_leg, LengthSquared(legs[i]), total);
    direction = Select(on_leg, Cross(legs[i], moments[i]), direction);
  }
  Mask encloses = Floats(0) <= 0;
  for (int i = 0; i < 3; ++i) {
    const Mask behind = heights[i] * inward > 0;
    const Mask on_face = (of_own[i] > 0) & (of_next[i] > 0) & !behind;
    encloses = encloses & behind;
    second = Select(on_face, base.points[i], second);
    third = Select(on_face, base.points[(i + 1) % 3], third);
    weights[0] = Select(on_face, of_own[i], weights[0]);
    weights[1] = Select(on_face, of_next[i], weights[1]);
    total = Select(on_face, LengthSquared(normals[i]), total);
    direction = Select(on_face, Select(heights[i] > 0, -normals[i], normals[i]), direction);
  }
  // Whatever the rounding, the blend stays within the simplex, so its length bounds the distance.
  const Floats scale = Floats(1) / Max(total, weights[0] + weights[1]);
  return {{{tip, second, third}, {weights[0] * scale, weights[1] * scale}}, direction, encloses};
}

}  // namespace hullwire::HULLWIRE_ISA
