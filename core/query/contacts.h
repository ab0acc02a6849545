#pragma once

#include <cstddef>
#include <cstdint>

#include "hullwire/core/base/column.h"

namespace hullwire {

// How much to say about each pair that hits.
enum class Detail : uint8_t {
  // Only whether it hits.
  kFlags,
  // The deepest point.
  kDeepest,
  // Up to four points that span the contact area, the deepest first.
  kManifold,
  // Every corner of the contact area, counter-clockwise about the normal.
  kPolygon,
};

// Of a pair with more, the least distant are kept.
inline constexpr size_t kMaxContactsPerPair = 256;

// Consecutive rows, and their points.
struct RowRange {
  uint32_t first_row = 0;
  uint32_t rows = 0;
  uint32_t first_point = 0;
  uint32_t points = 0;
};

// One row per contact. The columns are those of the contract's Contacts message.
struct Contacts {
  // A then B.
  Column<uint32_t> bodies;
  // A's then B's: a compound's own child, else the triangle; 0 for a convex shape.
  Column<uint32_t> parts;
  // The gap if positive, minus the depth if negative.
  Column<float> distances;
  // x y z: unit, world axes, from A towards B.
  Column<float> normals;
  Column<uint32_t> point_counts;
  // x y z per point, on A's surface. Its partner on B is point + separation * normal.
  Column<double> points;
  Column<float> separations;
  Column<uint32_t> point_ids;
  // Of a sweep: the share of the motion at which the contact occurs.
  Column<float> fractions;
  // Where the query lists pairs: the index in that list.
  Column<uint32_t> pairs;
  // Not per row: A then B for each pair of bodies that had more than kMaxContactsPerPair.
  Column<uint32_t> truncated;

  size_t size() const { return distances.size(); }
  void clear();
  void Append(const Contacts& more);
  // Leaves `pairs` and `truncated` alone. Returns where the rows now lie.
  RowRange AppendRows(const Contacts& from, const RowRange& range);
  size_t capacity_bytes() const;

  friend bool operator==(const Contacts&, const Contacts&) = default;
};

}  // namespace hullwire
