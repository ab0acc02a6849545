#include "hullwire/core/shapes/hull/radial_search.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace hullwire {
namespace {

constexpr uint32_t kNoAnswer = std::numeric_limits<uint32_t>::max();

}  // namespace

uint32_t CubeMapCell(const Vec3d& direction, uint32_t cells_across) {
  int major = std::abs(direction.y) > std::abs(direction.x) ? 1 : 0;
  if (std::abs(direction.z) > std::abs(direction[major])) major = 2;
  if (direction[major] == 0) return 0;
  uint32_t cell = 2 * major + (direction[major] > 0 ? 1 : 0);
  for (const int minor : {(major + 1) % 3, (major + 2) % 3}) {
    const double share = (direction[minor] / direction[major] + 1) / 2;
    cell = cell * cells_across +
           std::min(static_cast<uint32_t>(share * cells_across), cells_across - 1);
  }
  return cell;
}

RadialSearch::RadialSearch(const ConvexMesh& mesh, size_t searches)
    : mesh_(mesh),
      centre_(mesh.Centre()),
      cells_across_(1 + static_cast<uint32_t>(std::sqrt(searches / 24))),
      last_in_cell_(6 * cells_across_ * cells_across_, kNoAnswer) {}

uint32_t RadialSearch::Find(const LatticePoint& point) {
  uint32_t& in_cell = last_in_cell_[CubeMapCell(Cast<double>(point - centre_), cells_across_)];
  uint32_t triangle = in_cell != kNoAnswer && mesh_.is_triangle(in_cell) ? in_cell : last_;
  while (!mesh_.is_triangle(triangle)) triangle = (triangle + 1) % mesh_.triangle_slots();

  // Steps over any side that has the ray beyond it. On a convex surface that cannot go in circles.
  uint32_t side = 3 * triangle;
  for (int untested = 3; untested > 0; side = ConvexMesh::next(side)) {
    if (IsAbove(centre_, mesh_.point(mesh_.target(side)), mesh_.point(mesh_.origin(side)), point)) {
      side = mesh_.twin(side);
      untested = 2;
    } else {
      --untested;
    }
  }
  return last_ = in_cell = side / 3;
}

}  // namespace hullwire
