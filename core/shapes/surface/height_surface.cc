#include "hullwire/core/shapes/surface/height_surface.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "hullwire/core/base/disjoint_sets.h"
#include "hullwire/core/shapes/surface/height_tree.h"
#include "hullwire/core/shapes/surface/surface_sums.h"

namespace hullwire {
namespace {

// The cells along one axis that hold a place: none, one, or two where it is on their border.
struct CellRange {
  CellRange(const std::vector<float>& places, double place) {
    const double sign = places.back() > 0 ? 1 : -1;
    const double along = sign * place, length = sign * places.back();
    if (!(along >= 0 && along <= length)) return;
    const auto last = static_cast<uint32_t>(places.size() - 2);
    // The places are rounded, so the guess can be off by one.
    first = std::min(static_cast<uint32_t>(along / length * (last + 1)), last);
    while (first < last && along > sign * places[first + 1]) ++first;
    while (first > 0 && along <= sign * places[first]) --first;
    end = first + (first < last && place == places[first + 1] ? 2 : 1);
  }

  uint32_t first = 0, end = 0;
};

double ShareOfCell(const std::vector<float>& places, uint32_t cell, double place) {
  const double start = places[cell];
  return (place - start) / (places[cell + 1] - start);
}

}  // namespace

HeightSurface::HeightSurface(HeightGrid grid)
    : grid_(std::move(grid)), tree_(BuildHeightTree(grid_)) {
  Summarise();
  FindPieces();
}

void HeightSurface::Summarise() {
  SurfaceSums sums(tree_.bounds());
  uint32_t faces = 0, shared_edges = 0;
  for (uint32_t row = 0; row + 1 < grid_.rows(); ++row) {
    for (uint32_t column = 0; column + 1 < grid_.columns(); ++column) {
      const bool first = grid_.Has(row, column, 0), second = grid_.Has(row, column, 1);
      if (first) sums.Add(grid_.Half(row, column, 0), false);
      if (second) sums.Add(grid_.Half(row, column, 1), false);
      faces += (first ? 1 : 0) + (second ? 1 : 0);
      if (first && second) ++shared_edges;
      if (first && column > 0 && grid_.Has(row, column - 1, 1)) ++shared_edges;
      if (second && row > 0 && grid_.Has(row - 1, column, 0)) ++shared_edges;
    }
  }
  area_ = sums.area();
  summary_ = sums.summary();
  summary_.face_count = faces;
  summary_.edge_count = 3 * faces - shared_edges;
  summary_.solid = true;
}

// It also counts the samples that a triangle uses.
void HeightSurface::FindPieces() {
  const uint32_t rows = grid_.rows(), columns = grid_.columns();
  if (summary_.face_count == 2 * (rows - 1) * (columns - 1)) {
    summary_.vertex_count = rows * columns;
    piece_points_ = {grid_.Sample(0, 0)};
    return;
  }
  DisjointSets pieces(grid_.heights.size());
  std::vector<bool> used(grid_.heights.size());
  for (uint32_t row = 0; row + 1 < rows; ++row) {
    for (uint32_t column = 0; column + 1 < columns; ++column) {
      for (uint32_t half = 0; half < 2; ++half) {
        if (!grid_.Has(row, column, half)) continue;
        const uint32_t start = row * columns + column, end = start + columns + 1;
        const uint32_t aside = start + (half == 0 ? columns : 1);
        pieces.Join(start, aside);
        pieces.Join(start, end);
        used[start] = used[aside] = used[end] = true;
      }
    }
  }
  for (uint32_t sample = 0; sample < used.size(); ++sample) {
    if (!used[sample]) continue;
    ++summary_.vertex_count;
    if (pieces.Find(sample) != sample) continue;
    piece_points_.push_back(grid_.Sample(sample / columns, sample % columns));
  }
  piece_points_.shrink_to_fit();
}

size_t HeightSurface::ReadLeaf(uint32_t leaf, std::span<Triangle, kMaxLeafTriangles> out) const {
  size_t count = 0;
  ForEachInBlock(grid_, leaf, [&](const Triangle& triangle) { out[count++] = triangle; });
  return count;
}

bool HeightSurface::Encloses(const Vec3d& point, uint64_t& work) const {
  constexpr uint64_t kLookUpWork = 30;
  work += kLookUpWork;
  const double row_place = point[grid_.row_axis()];
  const CellRange rows(grid_.row_places, row_place), columns(grid_.column_places, point.x);
  for (uint32_t row = rows.first; row < rows.end; ++row) {
    for (uint32_t column = columns.first; column < columns.end; ++column) {
      const double shares[2] = {ShareOfCell(grid_.row_places, row, row_place),
                                ShareOfCell(grid_.column_places, column, point.x)};
      for (uint32_t half = 0; half < 2; ++half) {
        const double more = shares[half], less = shares[1 - half];
        if (more < less || !grid_.Has(row, column, half)) continue;
        const double start = grid_.height(row, column), end = grid_.height(row + 1, column + 1);
        const double aside = grid_.height(row + 1 - half, column + half);
        return point[grid_.up] < start + (aside - start) * more + (end - aside) * less;
      }
    }
  }
  return false;
}

size_t HeightSurface::memory_bytes() const {
  return sizeof(*this) + tree_.memory_bytes() + piece_points_.capacity() * sizeof(Vec3) +
         (grid_.heights.size() + grid_.rows() + grid_.columns()) * sizeof(float);
}

}  // namespace hullwire
