#include "hullwire/core/shapes/hull/linear_program.h"

#include <array>
#include <cmath>
#include <cstdint>
#include <limits>

#include "hullwire/core/math/tolerances.h"

namespace hullwire {
namespace {

// Planes are raised by twice this and may be missed by once this, so they are strictly cleared.
constexpr double kSlack = kJoggle / 16;
constexpr double kRoom = kLatticeBound / kLatticeUnit - 1;
constexpr int kMaxPivots = 64;

}  // namespace

void LinearProgram::Reset(const LatticePoint& near) {
  near_ = near;
  half_spaces_.clear();
  for (int axis = 0; axis < 3; ++axis) {
    for (const double sign : {1, -1}) {
      Vec3d normal{0, 0, 0};
      normal[axis] = sign;
      half_spaces_.push_back({normal, -kRoom - Dot(normal, Cast<double>(near)) / kLatticeUnit});
    }
  }
}

void LinearProgram::RequireAbove(const Vec3d& normal, const LatticePoint& on_plane) {
  const Vec3d unit = Normalized(normal);
  half_spaces_.push_back(
      {unit, Dot(unit, Cast<double>(on_plane - near_)) / kLatticeUnit + 2 * kSlack});
}

// The dual simplex method. The point is the lowest corner of three planes, at first the lattice's
// walls. It slides up to the plane that it is farthest below, along the corner's gentlest edge.
std::optional<LatticePoint> LinearProgram::Lowest(const Vec3d& up) const {
  std::array<Vec3d, 3> corner{};
  Vec3d point{0, 0, 0};
  for (int axis = 0; axis < 3; ++axis) {
    const HalfSpace& wall = half_spaces_[2 * axis + (up[axis] < 0 ? 1 : 0)];
    corner[axis] = wall.normal;
    point = point + wall.normal * wall.offset;
  }
  for (int pivot = 0; pivot < kMaxPivots; ++pivot) {
    const HalfSpace* worst = nullptr;
    double depth = kSlack;
    for (const HalfSpace& half_space : half_spaces_) {
      const double below = half_space.offset - Dot(half_space.normal, point);
      if (below > depth) {
        worst = &half_space;
        depth = below;
      }
    }
    if (worst == nullptr) return near_ + Cast<int64_t>(point * kLatticeUnit);

    int left_behind = -1;
    double least_rise = std::numeric_limits<double>::infinity();
    Vec3d slide{0, 0, 0};
    for (int plane = 0; plane < 3; ++plane) {
      Vec3d edge = Cross(corner[(plane + 1) % 3], corner[(plane + 2) % 3]);
      if (Dot(edge, corner[plane]) < 0) edge = -edge;
      const double approach = Dot(edge, worst->normal);
      if (approach > kPlaneRounding && Dot(edge, up) / approach < least_rise) {
        least_rise = Dot(edge, up) / approach;
        left_behind = plane;
        slide = edge * (depth / approach);
      }
    }
    if (left_behind < 0) return std::nullopt;
    corner[left_behind] = worst->normal;
    point = point + slide;
  }
  return std::nullopt;
}

}  // namespace hullwire
