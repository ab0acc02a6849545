// Ear clipping. Assimp's own cuts across a notch whose corner lies on the diagonal, as in an L,
// and its triangles differ between releases, which would change ids and part numbers.
#include "clients/cli/files/triangulate.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace hullwire::cli {
namespace {

using Point = std::array<double, 2>;

// Positive where the path through the three turns left.
double Turn(const Point& a, const Point& b, const Point& c) {
  return (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0]);
}

// The corners as seen along the axis that shows most of the polygon, counter-clockwise.
std::vector<Point> Project(std::span<const float> vertices, std::span<const uint32_t> corners) {
  const auto seen_along = [&](size_t axis, size_t corner) {
    const float* xyz = &vertices[3 * size_t{corners[corner]}];
    return Point{xyz[(axis + 1) % 3], xyz[(axis + 2) % 3]};
  };
  size_t best_axis = 0;
  double best_area = 0;
  for (size_t axis = 0; axis < 3; ++axis) {
    double area = 0;
    for (size_t corner = 2; corner < corners.size(); ++corner) {
      area += Turn(seen_along(axis, 0), seen_along(axis, corner - 1), seen_along(axis, corner));
    }
    if (std::abs(area) > std::abs(best_area)) {
      best_axis = axis;
      best_area = area;
    }
  }
  std::vector<Point> points(corners.size());
  for (size_t corner = 0; corner < corners.size(); ++corner) {
    points[corner] = seen_along(best_axis, corner);
    if (best_area < 0) points[corner][0] = -points[corner][0];
  }
  return points;
}

// What is left of the polygon.
class Ring {
 public:
  explicit Ring(std::vector<Point> points) : points_(std::move(points)) {
    const size_t size = points_.size();
    for (size_t corner = 0; corner < size; ++corner) {
      before_.push_back((corner + size - 1) % size);
      after_.push_back((corner + 1) % size);
    }
    for (size_t corner = 0; corner < size; ++corner) {
      if (TurnAt(corner) <= 0) dents_.push_back(corner);
    }
  }

  size_t before(size_t corner) const { return before_[corner]; }
  size_t after(size_t corner) const { return after_[corner]; }

  // The first corner from `start` on that can be cut off.
  size_t FindEar(size_t start) const {
    size_t corner = start;
    do {
      if (IsSpike(corner) || IsEar(corner)) return corner;
      corner = after_[corner];
    } while (corner != start);
    // The rest has no area, or crosses itself.
    while (TurnAt(corner) != 0 && after_[corner] != start) corner = after_[corner];
    return corner;
  }

  void Remove(size_t corner) {
    after_[before_[corner]] = after_[corner];
    before_[after_[corner]] = before_[corner];
    std::erase(dents_, corner);
    for (const size_t neighbour : {before_[corner], after_[corner]}) {
      std::erase(dents_, neighbour);
      if (TurnAt(neighbour) <= 0) dents_.push_back(neighbour);
    }
  }

 private:
  double TurnAt(size_t corner) const {
    return Turn(points_[before_[corner]], points_[corner], points_[after_[corner]]);
  }

  // A repeated corner, or one where the outline doubles back: it bounds nothing.
  bool IsSpike(size_t corner) const {
    const Point& a = points_[before_[corner]];
    const Point& b = points_[corner];
    const Point& c = points_[after_[corner]];
    return Turn(a, b, c) == 0 && (b[0] - a[0]) * (c[0] - b[0]) + (b[1] - a[1]) * (c[1] - b[1]) <= 0;
  }

  bool IsEar(size_t corner) const {
    const Point& a = points_[before_[corner]];
    const Point& b = points_[corner];
    const Point& c = points_[after_[corner]];
    if (Turn(a, b, c) <= 0 || IsSpike(before_[corner]) || IsSpike(after_[corner])) return false;
    return std::ranges::none_of(dents_, [&](size_t dent) {
      const Point& p = points_[dent];
      // An outline that goes round a hole passes some points twice.
      if (p == a || p == b || p == c) return false;
      return Turn(a, b, p) >= 0 && Turn(b, c, p) >= 0 && Turn(c, a, p) >= 0;
    });
  }

  std::vector<Point> points_;
  std::vector<size_t> before_;
  std::vector<size_t> after_;
  // The corners that are not convex. If any corner lies within an ear, one of these does.
  std::vector<size_t> dents_;
};

}  // namespace

void Triangulate(std::span<const float> vertices, std::span<const uint32_t> corners,
                 std::vector<uint32_t>& triangles) {
  if (corners.size() == 3) {
    triangles.insert(triangles.end(), corners.begin(), corners.end());
    return;
  }
  Ring ring(Project(vertices, corners));
  size_t corner = 1;
  for (size_t left = corners.size(); left >= 3; --left) {
    if (left > 3) corner = ring.FindEar(corner);
    const size_t next = ring.after(corner);
    triangles.insert(triangles.end(),
                     {corners[ring.before(corner)], corners[corner], corners[next]});
    ring.Remove(corner);
    corner = next;
  }
}

}  // namespace hullwire::cli
