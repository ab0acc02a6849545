// The corners of the overlap of two faces, seen along the contact normal, with one pair per lane.
// Each is the end of an incident edge that has been cut to the reference face, or a corner of the
// reference face within the incident one. None depends on another, and nothing branches.
#pragma once

#include "hullwire/core/kernels/lanes/lanes.h"
#include "hullwire/core/kernels/polytope.h"
#include "hullwire/core/math/tolerances.h"

namespace hullwire::HULLWIRE_ISA {

// A face in a frame whose z runs from the reference face towards the incident one.
template <int kCorners>
struct Outline {
  struct Corner {
    Vec3s position;
    // To the next corner. It is turned on its own, so even the shortest has an exact direction.
    Floats side_x, side_y;
    // As Patch::Corner's.
    Words codes;
  };
  Corner corners[kCorners];
  Vec3s normal;
  Words code;

  // Of its plane. It must not be edge-on.
  Floats HeightAt(Floats x, Floats y) const {
    const Vec3s& first = corners[0].position;
    return first.z - (normal.x * (x - first.x) + normal.y * (y - first.y)) * per_normal_z;
  }
  Floats per_normal_z;
};

struct OverlapCorner {
  Floats x, y;
  Floats separation;
  // The reference face's feature code in the high half, and the incident face's in the low.
  Words id;
};

inline OverlapCorner Select(Mask mask, const OverlapCorner& yes, const OverlapCorner& no) {
  return {Select(mask, yes.x, no.x), Select(mask, yes.y, no.y),
          Select(mask, yes.separation, no.separation), Select(mask, yes.id, no.id)};
}

// Those that a lane lacks have an infinite separation.
template <int kCorners>
struct Overlap {
  OverlapCorner corners[3 * kCorners];
  Mask holds_reference_corner;
};

// One end of what is left of an edge.
struct EdgeEnd {
  // The share of the edge at which it crosses a side moved out by its slack, and how much of that
  // the slack makes.
  Floats share;
  Floats slack_share;
  // The side's, in the high half.
  Words code;
};

inline EdgeEnd Select(Mask mask, const EdgeEnd& yes, const EdgeEnd& no) {
  return {Select(mask, yes.share, no.share), Select(mask, yes.slack_share, no.slack_share),
          Select(mask, yes.code, no.code)};
}

// An edge counts while it is within `level` of the reference face, and a corner once it is a little
// inside the incident face, so rounding loses no corner between the two tests.
template <int kCorners>
Overlap<kCorners> FindOverlap(const Outline<kCorners>& reference, const Outline<kCorners>& incident,
                              Floats level) {
  const auto length_of = [](const auto& corner) { return Abs(corner.side_x) + Abs(corner.side_y); };
  // The reference face winds counter-clockwise, and the incident one looks back at it.
  Floats slacks[kCorners], beyond[kCorners][kCorners];
  Mask within[kCorners];
#pragma GCC unroll 4
  for (int j = 0; j < kCorners; ++j) {
    const auto& side = reference.corners[j];
    slacks[j] = level * length_of(side);
    within[j] = Floats(0) <= 0;
#pragma GCC unroll 4
    for (int i = 0; i < kCorners; ++i) {
      const auto& edge = incident.corners[i];
      const Floats x = edge.position.x - side.position.x, y = edge.position.y - side.position.y;
      beyond[i][j] = (x * side.side_y - y * side.side_x) - slacks[j];
      within[j] =
          within[j] & (y * edge.side_x - x * edge.side_y >= length_of(edge) * (level * 0.4F));
    }
  }

  Floats separations[kCorners];
#pragma GCC unroll 4
  for (int i = 0; i < kCorners; ++i) {
    const Vec3s& corner = incident.corners[i].position;
    separations[i] = corner.z - reference.HeightAt(corner.x, corner.y);
  }

  Overlap<kCorners> overlap;
  overlap.holds_reference_corner = Floats(0) > 0;
  const Words low_half = SplatWord(0xFFFF);
#pragma GCC unroll 4
  for (int i = 0; i < kCorners; ++i) {
    const int next = (i + 1) % kCorners;
    const auto& edge = incident.corners[i];
    EdgeEnd entry{-1, 0, low_half}, exit{2, 0, low_half};
    Mask outside = Floats(0) > 0;
#pragma GCC unroll 4
    for (int j = 0; j < kCorners; ++j) {
      const Floats per_fall = Floats(1) / (beyond[i][j] - beyond[next][j]);
      const EdgeEnd crossing{beyond[i][j] * per_fall, slacks[j] * per_fall,
                             reference.corners[j].codes};
      const Mask starts_out = beyond[i][j] > 0, ends_out = beyond[next][j] > 0;
      outside = outside | (starts_out & ends_out);
      entry = Select(starts_out & (crossing.share > entry.share), crossing, entry);
      exit = Select(ends_out & (crossing.share < exit.share), crossing, exit);
    }
    const Mask remains = (entry.share <= exit.share) & !outside;
    // Goes back to the side itself, unless the edge runs so nearly along it that this is far.
    const Floats most = level * 3 / Max(length_of(edge), level);
    const auto corner_at = [&](const EdgeEnd& end, Mask exists) {
      const Floats share = Min(Max(end.share + Min(Max(end.slack_share, -most), most), 0), 1);
      const Floats separation = separations[i] + (separations[next] - separations[i]) * share;
      return OverlapCorner{edge.position.x + edge.side_x * share,
                           edge.position.y + edge.side_y * share,
                           Select(exists, separation, __builtin_inff()),
                           (end.code & SplatWord(0xFFFF0000)) | edge.codes >> 16};
    };
    OverlapCorner& start = overlap.corners[2 * i] = corner_at(entry, remains);
    start.id = Select(entry.share < 0, reference.code << 16 | (edge.codes & low_half), start.id);
    overlap.corners[2 * i + 1] = corner_at(exit, remains & (exit.share <= 1));

    const Vec3s& corner = reference.corners[i].position;
    const Floats separation = incident.HeightAt(corner.x, corner.y) - corner.z;
    overlap.corners[2 * kCorners + i] = {
        corner.x, corner.y, Select(within[i], separation, __builtin_inff()),
        reference.corners[i].codes << 16 | (incident.code & low_half)};
    overlap.holds_reference_corner = overlap.holds_reference_corner | within[i];
  }
  return overlap;
}

struct SpanningCorners {
  OverlapCorner corners[4];
  // 1 to 4.
  Floats count;
};

// SpanWithFour in the plane, from the deepest corner on, among those no farther than `farthest`.
template <int kCount>
SpanningCorners SpanOverlap(const OverlapCorner (&corners)[kCount], Floats farthest,
                            Floats distinct) {
  OverlapCorner first = corners[0];
#pragma GCC unroll 12
  for (int i = 1; i < kCount; ++i) {
    first = Select(corners[i].separation < first.separation, corners[i], first);
  }
  // Measured from the first, where those that do not count are put.
  OverlapCorner others[kCount];
#pragma GCC unroll 12
  for (int i = 0; i < kCount; ++i) {
    const Mask counts = corners[i].separation < Min(farthest, __FLT_MAX__);
    others[i] = {Where(counts, corners[i].x - first.x), Where(counts, corners[i].y - first.y),
                 corners[i].separation, corners[i].id};
  }
  const auto best_by = [&](Floats& best_score, auto score) {
    OverlapCorner best = others[0];
    best_score = score(best);
#pragma GCC unroll 12
    for (int i = 1; i < kCount; ++i) {
      const Floats candidate = score(others[i]);
      best = Select(candidate > best_score, others[i], best);
      best_score = Max(candidate, best_score);
    }
    return best;
  };
  const auto turn = [](const auto& from, const auto& to) { return from.x * to.y - from.y * to.x; };
  Floats length_squared, triangle, addition;
  const OverlapCorner second =
      best_by(length_squared, [](const auto& at) { return at.x * at.x + at.y * at.y; });
  const OverlapCorner third =
      best_by(triangle, [&](const auto& at) { return Abs(turn(second, at)); });
  const Floats sign = Select(turn(second, third) > 0, Floats(-1), Floats(1));
  const struct {
    Floats x, y;
  } base{second.x * sign, second.y * sign}, back{-third.x * sign, -third.y * sign};
  const OverlapCorner fourth = best_by(addition, [&](const auto& at) {
    const Floats past_base = turn(base, at), past_back = turn(back, at);
    // The three areas of a point with a triangle's sides add up to the triangle's.
    return Max(Max(past_base, past_back), -(past_base + past_back + triangle));
  });

  const Floats length = Sqrt(length_squared), least_area = length * distinct;
  const Floats count = Select(
      length > distinct,
      Select(triangle > least_area, Select(addition > least_area, Floats(4), Floats(3)), 2), 1);
  const auto restored = [&](const OverlapCorner& at) {
    return OverlapCorner{first.x + at.x, first.y + at.y, at.separation, at.id};
  };
  return {{first, restored(second), restored(third), restored(fourth)}, count};
}

}  // namespace hullwire::HULLWIRE_ISA
