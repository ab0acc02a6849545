#include "hullwire/core/shapes/hull/collapse_edges.h"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <functional>
#include <optional>
#include <queue>
#include <tuple>
#include <utility>
#include <vector>

#include "hullwire/core/shapes/hull/linear_program.h"

namespace hullwire {
namespace {

struct Collapse {
  LatticePoint point;
  std::vector<uint32_t> hidden;
  double added_volume;
};

class Collapser {
 public:
  explicit Collapser(ConvexMesh& mesh) : mesh_(mesh) {}

  // Tries each edge at least once. An edge that cannot go now may after its neighbours have.
  void Sweep(size_t max_vertices) {
    queue_ = {};
    hubs_.assign(mesh_.point_count(), false);
    for (const uint32_t vertex : mesh_.Vertices()) hubs_[vertex] = IsHub(vertex);
    for (const uint32_t vertex : mesh_.Vertices()) Enqueue(vertex);
    while (!queue_.empty() && mesh_.vertex_count() > max_vertices) {
      const auto [expected, a, b] = queue_.top();
      queue_.pop();
      if (!mesh_.is_vertex(a) || !mesh_.is_vertex(b)) continue;
      const std::optional<Collapse> collapse = Plan(a, b);
      if (!collapse.has_value()) continue;
      // Costs go stale as neighbours change, so each is measured again when its turn comes.
      if (collapse->added_volume > 1.05 * expected) {
        queue_.emplace(collapse->added_volume, a, b);
        continue;
      }
      const uint32_t vertex = mesh_.AddPoint(collapse->point);
      mesh_.Insert(vertex, collapse->hidden);
      hubs_.push_back(IsHub(vertex));
      Enqueue(vertex);
    }
  }

 private:
  // Trying every edge of a cone's tip would take quadratic time, and it is the rim that should go.
  bool IsHub(uint32_t vertex) const {
    constexpr int kMaxDegree = 64;
    int degree = 0;
    mesh_.ForEachLeaving(vertex, [&](uint32_t) { ++degree; });
    return degree > kMaxDegree;
  }

  void Enqueue(uint32_t vertex) {
    mesh_.ForEachLeaving(vertex, [&](uint32_t side) {
      const uint32_t other = mesh_.target(side);
      if (other < vertex && !hubs_[other] && !hubs_[vertex]) queue_.emplace(0, other, vertex);
    });
  }

  std::optional<Collapse> Plan(uint32_t a, uint32_t b) {
    around_.clear();
    bool joined = false;
    mesh_.ForEachLeaving(a, [&](uint32_t side) {
      around_.push_back(side / 3);
      joined = joined || mesh_.target(side) == b;
    });
    if (!joined) return std::nullopt;
    mesh_.ForEachLeaving(b, [&](uint32_t side) {
      if (mesh_.target(side) != a && mesh_.opposite(side) != a) around_.push_back(side / 3);
    });

    program_.Reset(mesh_.point(a));
    Vec3d up{0, 0, 0};
    for (const uint32_t triangle : around_) {
      const Vec3d area_vector = mesh_.AreaVectorOf(mesh_.corners(triangle));
      program_.RequireAbove(area_vector, mesh_.point(mesh_.corners(triangle)[0]));
      up = up + area_vector;
    }
    const std::optional<LatticePoint> point = program_.Lowest(up);
    if (!point.has_value()) return std::nullopt;
    for (const uint32_t triangle : around_) {
      if (!mesh_.Sees(*point, mesh_.corners(triangle))) return std::nullopt;
    }

    Collapse collapse{*point, mesh_.Visible(*point, around_[0]), 0};
    for (const uint32_t triangle : collapse.hidden) {
      const Corners& corners = mesh_.corners(triangle);
      const Vec3d offset = Cast<double>(*point - mesh_.point(corners[0]));
      collapse.added_volume += std::abs(Dot(mesh_.AreaVectorOf(corners), offset)) / 6;
    }
    return collapse;
  }

  using Entry = std::tuple<double, uint32_t, uint32_t>;

  ConvexMesh& mesh_;
  std::priority_queue<Entry, std::vector<Entry>, std::greater<>> queue_;
  std::vector<bool> hubs_;
  std::vector<uint32_t> around_;
  LinearProgram program_;
};

}  // namespace

void CollapseEdges(ConvexMesh& mesh, size_t max_vertices) {
  Collapser collapser(mesh);
  while (mesh.vertex_count() > max_vertices) {
    const uint32_t before = mesh.vertex_count();
    // Halving at most, so that edges passed over get another turn before costlier ones go.
    collapser.Sweep(std::max<size_t>(max_vertices, before / 2));
    if (mesh.vertex_count() == before) return;
  }
}

}  // namespace hullwire
