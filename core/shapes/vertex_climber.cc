#include "hullwire/core/shapes/vertex_climber.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>

#include "hullwire/core/math/tolerances.h"

namespace hullwire {
namespace {

// With this many cells per vertex, most cells have few vertices that can be highest.
constexpr uint32_t kCellsPerVertex = 8;
constexpr size_t kVerticesPerCell = 4;
// In a cell's last place: it has more, so climb from the first.
constexpr uint16_t kMustClimb = 0xFFFF;
// Checking a larger face, or a vertex of more edges, for each of its cells would take too long.
constexpr size_t kMostCornersChecked = 16;

// A face that looks across the direction is uneven only sideways, which hides nothing.
bool LooksAlong(const Vec3d& normal, const Vec3d& direction) {
  const double facing = Dot(direction, normal);
  return 4 * facing * facing >= LengthSquared(direction);
}

struct CellCorner {
  Vec3d direction;
  uint32_t highest;
};

// The vertices that can be highest for a direction in a cell of the cube map. They are all known
// once each step away from them leads to one that is lower at all four corners.
class Cell {
 public:
  Cell(const Polyhedron& polyhedron, const std::array<CellCorner, 4>& corners)
      : polyhedron_(polyhedron), corners_(corners) {
    for (const CellCorner& corner : corners) Consider(corner.highest);
    for (size_t i = 0; i < count_ && !overflows_; ++i) {
      size_t edges = 0;
      polyhedron.ForEachLeaving(vertices_[i], [&](const HalfEdge& half) {
        overflows_ |= ++edges > kMostCornersChecked;
        if (!overflows_) ConsiderFace(half);
      });
    }
  }

  void AppendTo(std::vector<uint16_t>& table) const {
    for (size_t i = 0; i < kVerticesPerCell; ++i) table.push_back(vertices_[i < count_ ? i : 0]);
    if (overflows_) table.back() = kMustClimb;
  }

 private:
  // A merged face is not quite flat, so the way up may be across it.
  void ConsiderFace(const HalfEdge& half) {
    Consider(polyhedron_.target(half));
    const std::span<const HalfEdge> sides = polyhedron_.sides(half.face);
    const auto looks_along = [&](const CellCorner& corner) {
      return LooksAlong(polyhedron_.normal(half.face), corner.direction);
    };
    if (sides.size() == 3 || std::ranges::none_of(corners_, looks_along)) return;
    overflows_ |= sides.size() > kMostCornersChecked;
    for (size_t i = 0; i < sides.size() && !overflows_; ++i) Consider(sides[i].origin);
  }

  void Consider(uint32_t vertex) {
    for (size_t i = 0; i < count_; ++i) {
      const Vec3d lead = polyhedron_.vertex(vertices_[i]) - polyhedron_.vertex(vertex);
      const auto leads = [&](const CellCorner& corner) { return Dot(corner.direction, lead) > 0; };
      if (vertices_[i] == vertex || std::ranges::all_of(corners_, leads)) return;
    }
    overflows_ |= count_ == kVerticesPerCell;
    if (!overflows_) vertices_[count_++] = static_cast<uint16_t>(vertex);
  }

  const Polyhedron& polyhedron_;
  std::array<CellCorner, 4> corners_;
  std::array<uint16_t, kVerticesPerCell> vertices_{};
  size_t count_ = 0;
  bool overflows_ = false;
};

}  // namespace

VertexClimber::VertexClimber(const Polyhedron& polyhedron, double reach) : polyhedron_(polyhedron) {
  if (polyhedron.half_edges().size() > 3 * size_t{polyhedron.face_count()}) {
    unevenness_ = 2 * kCookingTolerance * reach;
  }
  neighbour_starts_.push_back(0);
  for (uint32_t vertex = 0; vertex < polyhedron.vertex_count(); ++vertex) {
    polyhedron.ForEachLeaving(vertex, [&](const HalfEdge& half) {
      neighbours_.push_back(static_cast<uint16_t>(polyhedron.target(half)));
    });
    neighbour_starts_.push_back(static_cast<uint32_t>(neighbours_.size()));
  }

  while (6 * cells_per_side_ * cells_per_side_ < kCellsPerVertex * polyhedron.vertex_count()) {
    ++cells_per_side_;
  }
  uint32_t vertex = 0;
  std::vector<CellCorner> corners;
  const size_t stride = cells_per_side_ + 1;
  const auto border = [&](size_t line) {
    return 2.0 * static_cast<double>(line) / cells_per_side_ - 1;
  };
  for (int side = 0; side < 6; ++side) {
    const int axis = side / 2;
    Vec3d direction{0, 0, 0};
    direction[axis] = side % 2 == 0 ? -1 : 1;
    corners.clear();
    for (size_t corner = 0; corner < stride * stride; ++corner) {
      direction[(axis + 1) % 3] = border(corner / stride);
      direction[(axis + 2) % 3] = border(corner % stride);
      vertex = Climb(vertex, direction);
      corners.push_back({direction, vertex});
    }
    for (size_t row = 0; row < cells_per_side_; ++row) {
      for (size_t first = row * stride; first < row * stride + cells_per_side_; ++first) {
        const Cell cell(polyhedron, {corners[first], corners[first + 1], corners[first + stride],
                                     corners[first + stride + 1]});
        cell.AppendTo(starts_);
      }
    }
  }
}

uint32_t VertexClimber::Highest(const Vec3d& direction) const {
  const double along[5] = {direction.x, direction.y, direction.z, direction.x, direction.y};
  int axis = std::abs(along[1]) > std::abs(along[0]) ? 1 : 0;
  axis = std::abs(along[2]) > std::abs(along[axis]) ? 2 : axis;
  const double half = 0.5 * cells_per_side_, scale = half / std::abs(along[axis]);
  const auto cell = [&](double component) {
    return std::min(static_cast<uint32_t>(Max(component * scale + half, 0)), cells_per_side_ - 1);
  };
  const uint32_t side = 2 * axis + (along[axis] > 0 ? 1 : 0);
  const uint32_t row = side * cells_per_side_ + cell(along[axis + 1]);
  const uint16_t* const vertices =
      &starts_[kVerticesPerCell * (row * cells_per_side_ + cell(along[axis + 2]))];
  if (vertices[kVerticesPerCell - 1] == kMustClimb) return Climb(vertices[0], direction);

  uint32_t highest = vertices[0];
  double height = Dot(direction, polyhedron_.vertex(highest));
  for (size_t i = 1; i < kVerticesPerCell; ++i) {
    const double other_height = Dot(direction, polyhedron_.vertex(vertices[i]));
    // By arithmetic, since no predictor can guess the winner.
    highest ^= (highest ^ vertices[i]) & (0U - (other_height > height ? 1U : 0U));
    height = Max(other_height, height);
  }
  return highest;
}

uint32_t VertexClimber::Climb(uint32_t vertex, const Vec3d& direction) const {
  const double level =
      unevenness_ * (std::abs(direction.x) + std::abs(direction.y) + std::abs(direction.z));
  double height = Dot(direction, polyhedron_.vertex(vertex));
  for (;;) {
    uint32_t next = vertex;
    double next_height = -std::numeric_limits<double>::infinity();
    for (uint32_t i = neighbour_starts_[vertex]; i < neighbour_starts_[vertex + 1]; ++i) {
      const double neighbour_height = Dot(direction, polyhedron_.vertex(neighbours_[i]));
      next = neighbour_height > next_height ? neighbours_[i] : next;
      next_height = Max(neighbour_height, next_height);
    }
    if (next_height <= height - level) return vertex;
    if (!(next_height > height)) {
      // A merged face is not quite flat, so where it lies level the way up may be across it.
      next = HighestOnFacesRound(vertex, direction);
      next_height = Dot(direction, polyhedron_.vertex(next));
      if (!(next_height > height)) return vertex;
    }
    vertex = next;
    height = next_height;
  }
}

uint32_t VertexClimber::HighestOnFacesRound(uint32_t vertex, const Vec3d& direction) const {
  uint32_t highest = vertex;
  double height = Dot(direction, polyhedron_.vertex(vertex));
  polyhedron_.ForEachLeaving(vertex, [&](const HalfEdge& half) {
    if (!LooksAlong(polyhedron_.normal(half.face), direction)) return;
    for (const HalfEdge& side : polyhedron_.sides(half.face)) {
      const double corner_height = Dot(direction, polyhedron_.vertex(side.origin));
      if (corner_height > height) {
        highest = side.origin;
        height = corner_height;
      }
    }
  });
  return highest;
}

}  // namespace hullwire
