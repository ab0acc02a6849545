#include "hullwire/core/query/parts/enclosure.h"

#include "hullwire/core/math/tolerances.h"
#include "hullwire/core/shapes/compound/compound.h"
#include "hullwire/core/spatial/tree_walk.h"

namespace hullwire::parts {
namespace {

constexpr uint64_t kWorkPerStep = 20;

// The leaves of a compound whose bounds meet those of `other`.
template <class Visit>
bool ForEachLeafMeeting(const Body& body, const Body& other, PartWorkspace& workspace,
                        Visit visit) {
  const Transform other_in_body = Inverse(body.place) * other.place;
  const LaneFrame frame(other_in_body);
  const TurnedBox box(frame, other.CoreBox());
  const auto slack = static_cast<float>(kBoundsSlack * (body.shape->summary().reach +
                                                        other.shape->summary().reach +
                                                        Length(other_in_body.translation)));
  bool go_on = true;
  WalkTree(
      *body.tree(), slack * slack,
      [&](const TreeNode& node) {
        workspace.convex.work += kWorkPerStep;
        return box.SquaredGaps(ChildBoxes(node));
      },
      [&](uint32_t leaf) {
        go_on = !workspace.Spend(kWorkPerStep) && visit(leaf & ~kLeafBit);
        return go_on;
      });
  return go_on;
}

bool ForEachEnclosedLeaf(const Body& container, const Body& inner, PartWorkspace& workspace,
                         FunctionRef<bool(const Body&, const Body&)> visit) {
  const auto try_leaf = [&](const Body& leaf) {
    return !EnclosesPieces(container, leaf, Pieces::kAny, workspace) || visit(container, leaf);
  };
  const Compound* const compound = inner.shape->compound();
  if (compound == nullptr) return try_leaf(inner);
  if (container.shape->kind() == ShapeKind::kMesh) {
    return ForEachLeafMeeting(inner, container, workspace,
                              [&](uint32_t leaf) { return try_leaf(inner.Leaf(leaf)); });
  }
  // What is below a height field is outside its bounds.
  for (uint32_t leaf = 0; leaf < compound->leaves().size(); ++leaf) {
    if (workspace.Spend(kWorkPerStep) || !try_leaf(inner.Leaf(leaf))) return false;
  }
  return true;
}

}  // namespace

bool Encloses(const Body& container, const Vec3d& point, PartWorkspace& workspace) {
  const Vec3d local = RotateBack(container.place.rotation, point - container.place.translation);
  const ShapeSummary& summary = container.shape->summary();
  if (container.shape->kind() == ShapeKind::kMesh &&
      !(Max(Min(local, summary.bounds_max), summary.bounds_min) == local)) {
    return false;
  }
  return container.shape->surface()->Encloses(local, workspace.convex.work);
}

bool EnclosesPieces(const Body& container, const Body& inner, Pieces pieces,
                    PartWorkspace& workspace) {
  if (inner.shape->is_convex()) {
    return Encloses(container, Apply(inner.place, inner.shape->convex().points[0]), workspace);
  }
  const bool deciding = pieces == Pieces::kAny;
  for (const Vec3& point : inner.shape->surface()->piece_points()) {
    if (workspace.Spend(kWorkPerStep)) return false;
    if (Encloses(container, Apply(inner.place, Cast<double>(point)), workspace) == deciding) {
      return deciding;
    }
  }
  return !deciding;
}

bool ForEachEnclosure(const Body& outer, const Body& inner, PartWorkspace& workspace,
                      FunctionRef<bool(const Body&, const Body&)> visit) {
  const Compound* const compound = outer.shape->compound();
  if (compound == nullptr) {
    return !HasInterior(*outer.shape) || ForEachEnclosedLeaf(outer, inner, workspace, visit);
  }
  const auto try_container = [&](uint32_t leaf) {
    return ForEachEnclosedLeaf(outer.Leaf(leaf), inner, workspace, visit);
  };
  for (const uint32_t leaf : compound->height_field_leaves()) {
    if (workspace.Spend(kWorkPerStep) || !try_container(leaf)) return false;
  }
  return !compound->has_solid_mesh() ||
         ForEachLeafMeeting(outer, inner, workspace, [&](uint32_t leaf) {
           const Shape& shape = *compound->leaves()[leaf].shape;
           return shape.kind() != ShapeKind::kMesh || !HasInterior(shape) || try_container(leaf);
         });
}

}  // namespace hullwire::parts
