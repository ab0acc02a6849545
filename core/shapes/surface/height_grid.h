#pragma once

#include <cmath>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "hullwire/core/shapes/surface/surface.h"

namespace hullwire {

// A height field's samples, which imply its triangles.
struct HeightGrid {
  uint32_t rows() const { return static_cast<uint32_t>(row_places.size()); }
  uint32_t columns() const { return static_cast<uint32_t>(column_places.size()); }
  int row_axis() const { return 3 - up; }

  float height(uint32_t row, uint32_t column) const { return heights[row * columns() + column]; }
  Vec3 Sample(uint32_t row, uint32_t column) const {
    return up == 1 ? Vec3{column_places[column], height(row, column), row_places[row]}
                   : Vec3{column_places[column], row_places[row], height(row, column)};
  }

  // Half 0 of a cell has the corner in the next row, and half 1 that in the next column.
  bool Has(uint32_t row, uint32_t column, uint32_t half) const {
    return !std::isnan(height(row, column) + height(row + 1, column + 1) +
                       height(row + 1 - half, column + half));
  }

  // It faces up.
  Triangle Half(uint32_t row, uint32_t column, uint32_t half) const {
    const Vec3 start = Sample(row, column), end = Sample(row + 1, column + 1);
    const Vec3 aside = Sample(row + 1 - half, column + half);
    const uint32_t part = 2 * (row * (columns() - 1) + column) + half;
    return (half == 0) == rows_turn_to_columns ? Triangle{{start, aside, end}, part}
                                               : Triangle{{start, end, aside}, part};
  }

  // Row by row.
  std::vector<float> heights;
  // Along their axes. Each starts at 0, and falls in a mirrored field.
  std::vector<float> row_places;
  std::vector<float> column_places;
  // 1 or 2.
  int up;
  // Seen from above, it is counter-clockwise from the way rows are counted to the way columns are.
  bool rows_turn_to_columns;
};

}  // namespace hullwire
