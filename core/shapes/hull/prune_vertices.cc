#include "hullwire/core/shapes/hull/prune_vertices.h"

#include <algorithm>
#include <functional>
#include <limits>
#include <queue>
#include <span>
#include <utility>
#include <vector>

#include "hullwire/core/shapes/hull/point_distance.h"

namespace hullwire {
namespace {

constexpr double kInfinity = std::numeric_limits<double>::infinity();

struct Nearest {
  size_t triangle;
  double distance;
};

// Starts at `first`, and settles for any triangle within `near_enough`.
Nearest FindNearest(const Vec3d& point, std::span<const MeasuredTriangle> patch, size_t first,
                    double near_enough) {
  Nearest nearest{first, kInfinity};
  for (size_t tried = 0; tried < patch.size() && nearest.distance > near_enough; ++tried) {
    const size_t index = (first + tried) % patch.size();
    const double distance = DistanceToTriangle(point, patch[index], nearest.distance);
    if (distance < nearest.distance) nearest = {index, distance};
  }
  return nearest;
}

class Pruner {
 public:
  Pruner(ConvexMesh& mesh, const Vec3d& step, double tolerance)
      : mesh_(mesh), metric_(step), tolerance_(tolerance), removed_near_(mesh.triangle_slots()) {}

  double Run(uint32_t keep) {
    // Removing others only makes a vertex more prominent, so a stale entry is a lower bound.
    using Entry = std::pair<double, uint32_t>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> queue;
    for (const uint32_t vertex : mesh_.Vertices()) {
      if (!ClearlyProminent(vertex)) queue.emplace(0, vertex);
    }
    while (!queue.empty() && mesh_.vertex_count() > keep) {
      const auto [expected, vertex] = queue.top();
      queue.pop();
      const std::vector<Corners> patch = mesh_.Patch(vertex);
      patch_.clear();
      for (const Corners& corners : patch) patch_.push_back(metric_.Triangle(mesh_, corners));
      const double prominence = FindNearest(Position(vertex), patch_, 0, 0).distance;
      if (prominence > tolerance_) continue;
      // Some slack in the order bounds how often one vertex is measured.
      if (prominence > 1.25 * expected) {
        queue.emplace(prominence, vertex);
      } else {
        TryToRemove(vertex, patch);
      }
    }
    return moved_;
  }

 private:
  Vec3d Position(uint32_t index) const { return metric_.Position(mesh_.point(index)); }

  // A cheap test that settles most vertices of most hulls.
  bool ClearlyProminent(uint32_t vertex) const {
    Vec3d outward{0, 0, 0};
    mesh_.ForEachLeaving(vertex, [&](uint32_t side) {
      outward = outward + metric_.Triangle(mesh_, mesh_.corners(side / 3)).normal;
    });
    double lead = kInfinity;
    mesh_.ForEachLeaving(vertex, [&](uint32_t side) {
      lead = std::min(lead, Dot(outward, Position(vertex) - Position(mesh_.target(side))));
    });
    return lead > tolerance_ * Length(outward);
  }

  void TryToRemove(uint32_t vertex, std::span<const Corners> patch) {
    std::vector<uint32_t> affected{vertex};
    mesh_.ForEachLeaving(vertex, [&](uint32_t side) {
      affected.insert(affected.end(), removed_near_[side / 3].begin(),
                      removed_near_[side / 3].end());
    });
    std::vector<size_t> homes;
    double moved = moved_;
    for (const uint32_t index : affected) {
      const Nearest nearest =
          FindNearest(Position(index), patch_, homes.empty() ? 0 : homes.back(), moved_ / 4);
      if (nearest.distance > tolerance_) return;
      moved = std::max(moved, nearest.distance);
      homes.push_back(nearest.triangle);
    }
    moved_ = moved;
    mesh_.ForEachLeaving(vertex, [&](uint32_t side) { removed_near_[side / 3].clear(); });
    const std::vector<uint32_t> added = mesh_.Remove(vertex, patch);
    for (size_t index = 0; index < affected.size(); ++index) {
      removed_near_[added[homes[index]]].push_back(affected[index]);
    }
  }

  ConvexMesh& mesh_;
  LatticeMetric metric_;
  double tolerance_;
  double moved_ = 0;
  // For each triangle, the removed vertices that count on being near it.
  std::vector<std::vector<uint32_t>> removed_near_;
  std::vector<MeasuredTriangle> patch_;
};

}  // namespace

double PruneVertices(ConvexMesh& mesh, const Vec3d& step, double tolerance, uint32_t keep) {
  return mesh.vertex_count() > keep ? Pruner(mesh, step, tolerance).Run(keep) : 0;
}

}  // namespace hullwire
