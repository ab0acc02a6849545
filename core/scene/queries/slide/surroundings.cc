#include "hullwire/core/scene/queries/slide/surroundings.h"

#include <algorithm>
#include <optional>

#include "hullwire/core/math/tolerances.h"
#include "hullwire/core/query/sweep/way_out.h"
#include "hullwire/core/shapes/compound/compound.h"
#include "hullwire/core/spatial/tree_walk.h"

namespace hullwire::slide {
namespace {

constexpr uint64_t kWorkPerSearch = 150, kWorkPerBody = 40, kWorkPerNode = 10, kWorkPerLeaf = 80;
// Ground is sought within two skins, and probed a little beyond.
constexpr double kSkinsInReach = 3;

// The bounds of a box that is carried by `place`.
WorldBounds Carried(const Transform& place, const Vec3d& min, const Vec3d& max) {
  const Matrix3<double>& turn = place.rotation;
  const Vec3d centre = Apply(place, (min + max) * 0.5);
  const Vec3d half =
      Rotate(Matrix3<double>{Abs(turn.x), Abs(turn.y), Abs(turn.z)}, (max - min) * 0.5);
  return {centre - half, centre + half};
}

// In the body's own frame, and no smaller for being floats.
Bounds LocalBounds(const parts::Body& body, const WorldBounds& region) {
  const WorldBounds local = Carried(Inverse(body.place), region.min, region.max);
  const Vec3d rounding = (Abs(local.min) + Abs(local.max)) * kBoundsClearance;
  return {Cast<float>(local.min - rounding), Cast<float>(local.max + rounding)};
}

Obstacle TriangleOf(const parts::Body& leaf, BodyId body, const Triangle& triangle) {
  const auto corner = [&](int index) {
    return Apply(leaf.place, Cast<double>(triangle.corners[index]));
  };
  const Vec3d a = corner(0), b = corner(1), c = corner(2);
  return {{Min(Min(a, b), c), Max(Max(a, b), c)},
          {},
          false,
          false,
          {body, leaf.part.value_or(triangle.part), leaf.leaf, triangle.part},
          nullptr,
          {a, b, c},
          {}};
}

}  // namespace

void Surroundings::Start(const Setting& setting, const WorldBounds& spare) {
  setting_ = &setting;
  spare_ = spare;
  has_region_ = knows_exits_ = false;
  obstacles_.clear();
  exits_.clear();
  terrains_.clear();
}

WorldBounds Surroundings::Reach(const Vec3d& from, const Vec3d& to) const {
  const WorldBounds& own = setting_->mover.bounds;
  return Grown({Min(from, to) + own.min, Max(from, to) + own.max}, kSkinsInReach * setting_->skin);
}

bool Surroundings::Cover(const WorldBounds& bounds, size_t most) {
  if (has_region_ && Min(bounds.min, region_.min) == region_.min &&
      Max(bounds.max, region_.max) == region_.max) {
    return true;
  }
  region_ = {bounds.min + spare_.min, bounds.max + spare_.max};
  most_ = most;
  terrains_.clear();
  obstacles_.clear();
  setting_->workspace.Spend(kWorkPerSearch);
  const Vec3d& start = setting_->start;
  setting_->history.ForEachOverlap(setting_->sight.time, {start + region_.min, start + region_.max},
                                   [&](const SeenBody& body) {
                                     AddBody(body);
                                     return !IsOver();
                                   });
  knows_exits_ = true;
  has_region_ = !IsOver();
  if (!has_region_) obstacles_.clear();
  return has_region_;
}

template <class Visit>
void Surroundings::Walk(const parts::Body& body, Visit visit) {
  const Bounds local = LocalBounds(body, region_);
  const auto gaps = [&](const TreeNode& node) {
    setting_->workspace.convex.work += kWorkPerNode;
    const Vec3x4 min = LoadVectors(node.min), max = LoadVectors(node.max);
    return Max(Max(Max(min.x - local.max.x, Float4(local.min.x) - max.x),
                   Max(min.y - local.max.y, Float4(local.min.y) - max.y)),
               Max(min.z - local.max.z, Float4(local.min.z) - max.z));
  };
  WalkTree(*body.tree(), 0, gaps, [&](uint32_t leaf) {
    setting_->workspace.convex.work += kWorkPerLeaf;
    visit(leaf, local);
    return !IsOver();
  });
}

void Surroundings::AddBody(const SeenBody& seen) {
  setting_->workspace.convex.work += kWorkPerBody;
  if (!setting_->sight.Sees(*seen.traits)) return;
  const BodyId id = seen.traits->id;
  const parts::Body body{seen.shape,
                         ToTransform({seen.pose.position - setting_->start, seen.pose.rotation})};
  const Compound* const compound = seen.shape->compound();
  if (compound == nullptr) {
    AddLeaf(body, id);
    return;
  }
  // What is below a height field is outside the tree's bounds.
  for (const uint32_t index : compound->height_field_leaves()) AddLeaf(body.Leaf(index), id);
  Walk(body, [&](uint32_t child, const Bounds& /*local*/) {
    const parts::Body leaf = body.Leaf(child & ~kLeafBit);
    if (leaf.shape->kind() != ShapeKind::kHeightField) AddLeaf(leaf, id);
  });
}

void Surroundings::AddLeaf(const parts::Body& leaf, BodyId body) {
  const Shape& shape = *leaf.shape;
  if (shape.is_convex()) {
    const ShapeSummary& summary = shape.summary();
    obstacles_.push_back({Carried(leaf.place, summary.bounds_min, summary.bounds_max),
                          {},
                          false,
                          false,
                          {body, leaf.part.value_or(0), leaf.leaf, 0},
                          &shape.convex(),
                          leaf.place.rotation,
                          leaf.place.translation});
    return;
  }
  if (!knows_exits_ && parts::HasInterior(shape)) AddExit(leaf, body);
  const bool is_way_out = std::ranges::any_of(exits_, [&](const Obstacle& exit) {
    return exit.name.body == body && exit.name.leaf == leaf.leaf;
  });
  if (shape.kind() == ShapeKind::kHeightField && !is_way_out) terrains_.push_back({leaf, body});
  Walk(leaf, [&](uint32_t child, const Bounds& local) {
    Triangle triangles[kMaxLeafTriangles];
    for (const Triangle& triangle :
         std::span(triangles, shape.surface()->ReadLeaf(child, triangles))) {
      const auto& [a, b, c] = triangle.corners;
      const Vec3 gaps = Max(Min(Min(a, b), c) - local.max, local.min - Max(Max(a, b), c));
      if (Max(Max(gaps.x, gaps.y), gaps.z) > 0) continue;
      obstacles_.push_back(TriangleOf(leaf, body, triangle));
      obstacles_[obstacles_.size() - 1].is_way_out = is_way_out;
    }
  });
}

void Surroundings::AddExit(const parts::Body& leaf, BodyId body) {
  const std::optional<WayOut> way = FindWayOut(leaf, setting_->mover.Middle(), setting_->workspace);
  if (!way) return;
  Obstacle exit = TriangleOf(leaf, body, way->triangle);
  exit.plane = exit.PlaneAlong(way->normal, setting_->mover);
  exit.origin = way->point;
  exits_.push_back(exit);
}

}  // namespace hullwire::slide
