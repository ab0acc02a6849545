#pragma once

#include <cstddef>
#include <span>

#include "hullwire/core/base/column.h"
#include "hullwire/core/query/parts/body.h"
#include "hullwire/core/scene/queries/sight.h"
#include "hullwire/core/scene/queries/slide/obstacle.h"

namespace hullwire::slide {

// A move with more within its reach at one place is refused.
inline constexpr size_t kMaxObstacles = 262'144;

// What one move is made in. It borrows everything.
struct Setting {
  // A point, to ask where the surface lies.
  Mover Probe() const { return {&workspace.point.convex(), kIdentityTransform.rotation, {}}; }

  const History& history;
  Sight sight;
  Vec3d start;
  Mover mover;
  double skin;
  parts::PartWorkspace& workspace;
};

// A height field, below which all is solid though no triangle marks its sides.
struct Terrain {
  parts::Body leaf;
  BodyId body;
};

// The obstacles round a move. A short move gathers them once, and a long one again as it goes. It
// keeps its memory between moves.
class Surroundings {
 public:
  // `setting` lasts until the next call. Each gathering reaches `spare` beyond what it must.
  void Start(const Setting& setting, const WorldBounds& spare);

  // The bounds of all that the mover comes within a few skins of, between two positions.
  WorldBounds Reach(const Vec3d& from, const Vec3d& to) const;
  // Makes sure that all obstacles within `bounds` are at hand, unless there are more than `most`.
  bool Cover(const WorldBounds& bounds, size_t most);
  std::span<Obstacle> obstacles() { return obstacles_; }
  // But for those that the move starts in.
  std::span<const Terrain> terrains() const { return terrains_; }

  // For each solid mesh or height field that the mover's middle starts in, the nearest triangle,
  // with the plane of the way out. Known after the first Cover.
  std::span<const Obstacle> exits() const { return exits_; }

  size_t capacity_bytes() const {
    return obstacles_.capacity_bytes() + exits_.capacity_bytes() + terrains_.capacity_bytes();
  }

 private:
  void AddBody(const SeenBody& seen);
  void AddLeaf(const parts::Body& leaf, BodyId body);
  void AddExit(const parts::Body& leaf, BodyId body);
  // Calls visit(leaf of the tree) for those that may lie in the region.
  template <class Visit>
  void Walk(const parts::Body& body, Visit visit);
  bool IsOver() { return obstacles_.size() > most_ || setting_->workspace.Spend(0); }

  const Setting* setting_ = nullptr;
  WorldBounds spare_{};
  WorldBounds region_{};
  bool has_region_ = false;
  bool knows_exits_ = false;
  size_t most_ = 0;
  Column<Obstacle> obstacles_;
  Column<Obstacle> exits_;
  Column<Terrain> terrains_;
};

}  // namespace hullwire::slide
