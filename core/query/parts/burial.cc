#include "hullwire/core/query/parts/burial.h"

#include <algorithm>
#include <limits>
#include <optional>
#include <utility>

#include "hullwire/core/math/tolerances.h"
#include "hullwire/core/query/parts/enclosure.h"
#include "hullwire/core/query/parts/least_contacts.h"
#include "hullwire/core/query/parts/near_pairs.h"
#include "hullwire/core/query/parts/seams.h"
#include "hullwire/core/shapes/compound/compound.h"
#include "hullwire/core/spatial/tree_walk.h"

namespace hullwire::parts {
namespace {

constexpr double kInfinity = std::numeric_limits<double>::infinity();
constexpr uint64_t kWorkPerStep = 40;

struct Summit {
  double height = -kInfinity;
  Vec3d point{};
  Element element{};
};

// Raises `summit` to the body's farthest point along a unit direction. With `within`, of a surface
// only the triangles that have a corner in it count.
void Climb(const Body& body, const Vec3d& direction, const Body* within, Summit& summit,
           PartWorkspace& workspace) {
  const auto consider = [&](const Triangle* triangle) {
    const PlacedElement element = body.Place(body.ElementOf(triangle));
    const Vec3d point = element.Farthest(direction);
    const double height = Dot(direction, point);
    const auto is_inside = [&](const Vec3& corner) {
      return Encloses(*within, Apply(body.place, Cast<double>(corner)), workspace);
    };
    if (height > summit.height &&
        (within == nullptr || std::ranges::any_of(triangle->corners, is_inside))) {
      summit = {height, point, element.element};
    }
  };
  if (body.shape->is_convex()) return consider(nullptr);

  const Vec3x4 down = Broadcast(-RotateBack(body.place.rotation, direction));
  const double origin =
      Dot(direction, body.place.translation) + kBoundsSlack * body.shape->summary().reach;
  auto limit = static_cast<float>(origin - summit.height);
  const auto depths = [&](const TreeNode& node) {
    const FourBoxes boxes = ChildBoxes(node);
    return Dot(down, boxes.centre) - Dot(Abs(down), boxes.half);
  };
  WalkTree(*body.tree(), limit, depths, [&](uint32_t leaf) {
    size_t count = 1;
    if (body.shape->compound() != nullptr) {
      Climb(body.Leaf(leaf & ~kLeafBit), direction, within, summit, workspace);
    } else {
      Triangle triangles[kMaxLeafTriangles];
      count = body.shape->surface()->ReadLeaf(leaf, triangles);
      for (size_t i = 0; i < count; ++i) consider(&triangles[i]);
    }
    limit = static_cast<float>(origin - summit.height);
    return !workspace.Spend(kWorkPerStep * count);
  });
}

bool HoldsAllOf(const Body& container, const Body& inner, PartWorkspace& workspace) {
  const Compound* const compound = inner.shape->compound();
  if (compound == nullptr) return EnclosesPieces(container, inner, Pieces::kAll, workspace);
  for (uint32_t leaf = 0; leaf < compound->leaves().size(); ++leaf) {
    if (workspace.Spend(kWorkPerStep) ||
        !EnclosesPieces(container, inner.Leaf(leaf), Pieces::kAll, workspace)) {
      return false;
    }
  }
  return true;
}

// Nothing where the surfaces meet, whose triangles then make the contacts. Of a leaf that is not
// held `wholly`, what is inside counts as nearer than the rest. Nothing near may be, where a piece
// reaches under the edge of a height field with its far end.
std::optional<Touch> WayOut(const Body& outer, const Body& container, const Body& inner,
                            bool wholly, PartWorkspace& workspace) {
  const double tie = container.flush();
  const double rounding = kTouching * container.shape->summary().reach;
  // Triangles that share the nearest edge tie, and the one that faces the body squarely wins. One
  // that has the body in front of it, as across a hole, or that a flush child covers, is a last
  // resort.
  std::pair best{true, kInfinity};
  std::optional<Touch> nearest, grazing;
  bool is_nearest_inside = false;
  NearSearch search{kInfinity};
  ForEachNearPair(container, inner, search, workspace, [&](const NearPair& pair) {
    const std::optional<Separation> found = Separate(pair.shapes, search.limit, workspace.convex);
    if (!found) return;
    if (found->distance <= 0) {
      search.done = true;
      return;
    }
    Touch touch = pair.ToTouch(*found);
    const Vec3d away = -touch.separation.normal;
    const PlacedElement triangle = container.Place(touch.a);
    const std::optional<Vec3d> outward = triangle.TriangleNormal();
    const double facing = outward ? Dot(*outward, away) : 0;
    if (facing <= 0 && found->distance <= rounding &&
        (!grazing || IsLessDistant(touch, *grazing))) {
      grazing = touch;
    }
    const bool leads_out =
        facing > 0 && !IsCovered(outer, triangle, touch.separation.point, *outward, workspace);
    const std::pair rank{!leads_out, found->distance + tie * (1 - Abs(facing))};
    if (is_nearest_inside && !(rank < best)) return;
    const bool is_inside =
        wholly || Encloses(container, Reversed(touch.separation).point, workspace);
    if (!is_inside && (is_nearest_inside || !(rank < best))) return;
    best = rank;
    is_nearest_inside = is_inside;
    if (leads_out && is_inside) search.limit = rank.second;
    touch.separation.normal = facing > 0 ? *outward : away;
    nearest = touch;
  });
  if (search.done) return std::nullopt;
  if (grazing && (!is_nearest_inside || best.first || nearest->separation.distance > rounding)) {
    // It lies on the surface, and only rounding took it for enclosed.
    grazing->separation.distance = 0;
    return grazing;
  }
  if (!nearest) return std::nullopt;

  const auto& [gap, normal, on_plane] = nearest->separation;
  Summit deepest;
  Climb(inner, -normal, wholly ? nullptr : &container, deepest, workspace);
  // Only a spent allowance leaves none.
  if (deepest.height == -kInfinity) return std::nullopt;
  const double distance = Dot(normal, deepest.point - on_plane);
  return Touch{nearest->a, deepest.element, {distance, normal, deepest.point - normal * distance}};
}

}  // namespace

void Burials::Find(const Body& outer, const Body& inner, PartWorkspace& workspace,
                   FunctionRef<void(const Touch&)> report) {
  holds_.clear();
  ForEachEnclosure(outer, inner, workspace, [&](const Body& container, const Body& leaf) {
    if (holds_.empty()) {
      const Compound* const compound = outer.shape->compound();
      holds_.resize(compound != nullptr ? compound->leaves().size() : 1);
      std::fill(holds_.begin(), holds_.end(), Holds::kUnknown);
      workspace.convex.work += holds_.size() / 16;
    }
    Holds& holds = holds_[container.leaf];
    std::optional<Touch> touch;
    if (holds == Holds::kUnknown && inner.shape->compound() != nullptr) {
      if (HoldsAllOf(container, inner, workspace))
        touch = WayOut(outer, container, inner, true, workspace);
      holds = touch ? Holds::kAll : Holds::kSome;
    }
    if (holds != Holds::kAll) {
      touch = WayOut(outer, container, leaf, HoldsAllOf(container, leaf, workspace), workspace);
    }
    if (touch) report(*touch);
    return !workspace.Spend(kWorkPerStep);
  });
}

}  // namespace hullwire::parts
