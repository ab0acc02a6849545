// Sutherland-Hodgman clipping with one polygon per lane. Each cut gives every lane one more corner
// and lets corners repeat, so that all lanes keep the same length and nothing branches.
#pragma once

#include "hullwire/core/kernels/lanes/lanes.h"

namespace hullwire::HULLWIRE_ISA {

// Ids hold the reference face's feature code in the high half and the incident face's in the low.
struct LaneCorner {
  Vec3s position;
  Words id;
  // The incident edge that leaves this corner, or kAlongSide.
  Words edge;
};

// The polygon leaves the corner along a side of the reference face.
inline constexpr uint32_t kAlongSide = 1U << 16;

inline LaneCorner Select(Mask mask, const LaneCorner& yes, const LaneCorner& no) {
  return {Select(mask, yes.position, no.position), Select(mask, yes.id, no.id),
          Select(mask, yes.edge, no.edge)};
}

// A side of the reference face, as a plane that holds the contact normal.
struct LaneSide {
  Vec3s point;
  // Of any length.
  Vec3s outward;
  // A corner that is out by no more than this, in units of `outward`, stays.
  Floats slack;
  // The high half of the id of a corner made where an incident edge crosses this side.
  Words edge_code;
  // The ids of the corners at this side's two ends.
  Words start_id;
  Words end_id;
};

// The lanes whose corners mean nothing any more.
struct ClipFailures {
  // Nothing was left.
  Mask emptied = Floats(0) > 0;
  // Before that, rounding made the outline cross a side more than twice.
  Mask tangled = Floats(0) > 0;
};

// Cuts the first kCorners corners by `side`, leaving one more.
template <int kCorners>
void ClipBySide(LaneCorner* corners, const LaneSide& side, ClipFailures& failures) {
  Floats heights[kCorners];
  Mask outside[kCorners], leaves[kCorners];
#pragma GCC unroll 8
  for (int i = 0; i < kCorners; ++i) {
    heights[i] = Dot(side.outward, corners[i].position - side.point);
    outside[i] = heights[i] > side.slack;
  }

  struct Crossing {
    Vec3s inner, outer;
    Floats inner_height, outer_height;
    Words edge;
  };
  Crossing exit{side.point, side.point, 0, 1, SplatWord(0)}, entry = exit;
  const auto note = [&](Crossing& crossing, Mask here, int inner, int outer, int first) {
    crossing = {Select(here, corners[inner].position, crossing.inner),
                Select(here, corners[outer].position, crossing.outer),
                Select(here, heights[inner], crossing.inner_height),
                Select(here, heights[outer], crossing.outer_height),
                Select(here, corners[first].edge, crossing.edge)};
  };
  Mask all_outside = outside[0], has_left = Floats(0) > 0, left_twice = has_left;
#pragma GCC unroll 8
  for (int i = 0; i < kCorners; ++i) {
    const int next = (i + 1) % kCorners;
    leaves[i] = outside[next] & !outside[i];
    note(exit, leaves[i], i, next, i);
    note(entry, outside[i] & !outside[next], next, i, i);
    all_outside = all_outside & outside[i];
    left_twice = left_twice | (has_left & leaves[i]);
    has_left = has_left | leaves[i];
  }

  // The incident face looks at the reference face, so it runs round the sides backwards.
  const auto corner_at = [&](const Crossing& crossing, Words id_at_end, Words leaving_edge) {
    const Floats share =
        Max(crossing.inner_height / (crossing.inner_height - crossing.outer_height), 0);
    const Mask on_edge = IsZero(crossing.edge & SplatWord(kAlongSide));
    return LaneCorner{crossing.inner + (crossing.outer - crossing.inner) * share,
                      Select(on_edge, side.edge_code | crossing.edge, id_at_end), leaving_edge};
  };
  const LaneCorner exit_corner = corner_at(exit, side.end_id, SplatWord(kAlongSide));
  const LaneCorner entry_corner = corner_at(entry, side.start_id, entry.edge);

  // Corners outside become the entry, the exit goes in before them, and the rest move up one.
  LaneCorner previous = corners[0] = Select(outside[0], entry_corner, corners[0]);
  Mask moved = Floats(0) > 0;
#pragma GCC unroll 8
  for (int i = 1; i < kCorners; ++i) {
    const LaneCorner current = Select(outside[i], entry_corner, corners[i]);
    corners[i] = Select(leaves[i - 1], exit_corner, Select(moved, previous, current));
    moved = moved | leaves[i - 1];
    previous = current;
  }
  corners[kCorners] = Select(leaves[kCorners - 1], exit_corner, previous);
  failures.tangled = failures.tangled | (left_twice & !failures.emptied);
  failures.emptied = failures.emptied | all_outside;
}

}  // namespace hullwire::HULLWIRE_ISA
