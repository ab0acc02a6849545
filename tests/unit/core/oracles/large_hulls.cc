#include "tests/unit/core/oracles/large_hulls.h"

#include <algorithm>
#include <cmath>
#include <utility>
#include <vector>

namespace hullwire::testing {
namespace {

const Vec3d& Highest(const ExactConvex& shape, const Vec3d& direction) {
  return *std::max_element(
      shape.vertices.begin(), shape.vertices.end(),
      [&](const Vec3d& p, const Vec3d& q) { return Dot(direction, p - q) < 0; });
}

// No gap is wider than the way from any point of A to any point of B, measured along its axis. So
// the ways that earlier axes ended on rule out most others without a look at every vertex.
class AxisSearch {
 public:
  AxisSearch(const ExactConvex& a, const ExactConvex& b) : a_(a), b_(b) {}

  void Try(const Vec3d& axis) {
    const double length = Length(axis);
    if (!(length > 1e-125)) return;
    TryOneWay(axis, length);
    TryOneWay(-axis, length);
  }

  const ExactSeparation& best() const { return best_; }

 private:
  void TryOneWay(const Vec3d& axis, double length) {
    for (size_t i = 0; i < ways_.size(); ++i) {
      if (Dot(axis, ways_[i]) > best_.distance * length) continue;
      std::swap(ways_[i], ways_[i / 2]);
      return;
    }
    const Vec3d normal = axis / length;
    const double gap = Dot(normal, ways_.emplace_back(Highest(b_, -normal) - Highest(a_, normal)));
    if (gap > best_.distance) best_ = {gap, normal};
  }

  const ExactConvex& a_;
  const ExactConvex& b_;
  std::vector<Vec3d> ways_;
  ExactSeparation best_{-INFINITY, {0, 1, 0}};
};

}  // namespace

ExactSeparation SeparateLargeHulls(const ExactConvex& a, const ExactConvex& b) {
  AxisSearch search(a, b);
  for (const Vec3d& normal : a.face_normals) search.Try(normal);
  for (const Vec3d& normal : b.face_normals) search.Try(normal);
  for (const auto& [from_a, to_a] : a.edges) {
    for (const auto& [from_b, to_b] : b.edges) {
      search.Try(
          Cross(a.vertices[to_a] - a.vertices[from_a], b.vertices[to_b] - b.vertices[from_b]));
    }
  }
  if (search.best().distance < 0) return search.best();

  for (const auto& [one, other] : {std::pair{&a, &b}, std::pair{&b, &a}}) {
    for (const auto& [from, to] : one->edges) {
      const Vec3d along = one->vertices[to] - one->vertices[from];
      for (const Vec3d& vertex : other->vertices)
        search.Try(Cross(Cross(along, vertex - one->vertices[from]), along));
    }
  }
  for (const Vec3d& of_a : a.vertices) {
    for (const Vec3d& of_b : b.vertices) search.Try(of_b - of_a);
  }
  return search.best();
}

}  // namespace hullwire::testing
