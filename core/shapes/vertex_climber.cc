#include "hullwire/core/shapes/vertex_climber.h"

#include <algorithm>
#include <cmath>
#include <limits>

#include "hullwire/core/math/tolerances.h"

namespace hullwire {
namespace {

// With this many cells per vertex, most climbs end where they start.
constexpr uint32_t kCellsPerVertex = 8;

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
  const auto middle = [&](uint32_t cell) { return (2.0 * cell + 1) / cells_per_side_ - 1; };
  uint32_t vertex = 0;
  for (int side = 0; side < 6; ++side) {
    const int axis = side / 2;
    Vec3d direction{0, 0, 0};
    direction[axis] = side % 2 == 0 ? -1 : 1;
    for (uint32_t row = 0; row < cells_per_side_; ++row) {
      direction[(axis + 1) % 3] = middle(row);
      for (uint32_t column = 0; column < cells_per_side_; ++column) {
        direction[(axis + 2) % 3] = middle(column);
        vertex = Climb(vertex, direction);
        starts_.push_back(static_cast<uint16_t>(vertex));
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
  return Climb(starts_[row * cells_per_side_ + cell(along[axis + 2])], direction);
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
    // A face that looks across the direction is uneven only sideways, which hides nothing.
    const double facing = Dot(direction, polyhedron_.normal(half.face));
    if (4 * facing * facing < LengthSquared(direction)) return;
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
