#include "hullwire/core/query/parts/seams.h"

#include <algorithm>
#include <limits>

#include "hullwire/core/math/tolerances.h"
#include "hullwire/core/query/convex/facet.h"
#include "hullwire/core/query/parts/enclosure.h"
#include "hullwire/core/query/parts/near_pairs.h"

namespace hullwire::parts {
namespace {

constexpr uint64_t kWorkPerNeighbour = 15;

Body PointAt(const Vec3d& point, const PartWorkspace& workspace) {
  return {&workspace.point, {kIdentityTransform.rotation, point}};
}

bool AreParallel(const Vec3d& one, const Vec3d& other) {
  return LengthSquared(Cross(one, other)) <= kLevelSine * kLevelSine;
}

// What the rest of a body does at a point of one of its elements.
struct Surroundings {
  bool hidden = false;
  std::optional<Element> hider;
  // A triangle of the same surface holds the point and looks against the normal.
  bool faces_back = false;
};

// Visits the triangles whose bounds are within the search's limit of the point.
template <class Visit>
void ForEachListedNear(std::span<const Triangle> list, uint32_t except, const Body& surface,
                       const Body& point, const NearSearch& search, Visit visit) {
  const Transform point_in_surface{
      kIdentityTransform.rotation,
      RotateBack(surface.place.rotation, point.place.translation - surface.place.translation)};
  const Vec3d& local = point_in_surface.translation;
  for (const Triangle& triangle : list) {
    if (triangle.part == except) continue;
    const auto& [a, b, c] = triangle.corners;
    const Vec3d outside =
        Max(Cast<double>(Min(Min(a, b), c)) - local, local - Cast<double>(Max(Max(a, b), c)));
    if (Max(Max(outside.x, outside.y), outside.z) > search.limit) continue;
    visit(NearPair{surface,
                   point,
                   &triangle,
                   nullptr,
                   {ToConvex(triangle), point.shape->convex(), point_in_surface}});
    if (search.done) return;
  }
}

// A surface's own triangles never hide one of its faces, and only more than rounding does.
Surroundings LookAround(const Body& body, const PlacedElement& own, const Vec3d& point,
                        const Vec3d& normal, bool on_face, PartWorkspace& workspace,
                        const KnownTriangles& known = {}) {
  const double flush = body.flush();
  // An iterated normal is a little off, and then the element itself rises above the point.
  const double own_rise = own.Extent(normal) - Dot(normal, point);
  const double rounding = kTouching * body.shape->summary().reach;
  const bool solid = HasInterior(*own.shape);
  Surroundings found;
  NearSearch search{flush};
  const auto visit = [&](const NearPair& pair) {
    const bool same_leaf = pair.leaf_a.leaf == own.element.leaf;
    if (same_leaf && (on_face || pair.triangle_a == nullptr ||
                      pair.triangle_a->part == own.element.triangle.part))
      return;
    workspace.convex.work += kWorkPerNeighbour;
    const Convex& neighbour = pair.shapes.a;
    const Vec3d up = RotateBack(pair.leaf_a.place.rotation, normal);
    const Vec3d to_top =
        neighbour.Support(up).position + up * neighbour.radius - pair.shapes.b_in_a.translation;
    const bool rises =
        Dot(up, to_top) - own_rise > (on_face ? flush : kLevelSine * Length(to_top) + rounding);
    const auto& [a, b, c] = neighbour.points;
    const bool faces_back = solid && same_leaf && Dot(Cross(b - a, c - a), up) < 0;
    if (!(rises || faces_back) || !AreWithin(pair.shapes, flush, workspace.convex)) return;
    found.faces_back |= faces_back;
    if (!rises) return;
    found.hider = pair.leaf_a.ElementOf(pair.triangle_a);
    found.hidden = search.done = true;
  };
  const Body probe = PointAt(point, workspace);
  ForEachListedNear(known.list, own.element.triangle.part, body, probe, search, visit);
  if (!found.hidden && !known.complete) ForEachNearPair(body, probe, search, workspace, visit);
  if (!found.hidden && body.shape->compound() != nullptr) {
    found.hidden = !ForEachEnclosure(
        body, PointAt(point + normal * (2 * flush), workspace), workspace,
        [&](const Body& container, const Body&) { return container.leaf == own.element.leaf; });
  }
  return found;
}

// A floor still carries a box whose deepest corner is under a wall.
bool IsPartlyInTheOpen(const ContactSide& side, const Separation& separation,
                       PartWorkspace& workspace) {
  const Transform to_own = Inverse(side.own.place), other_in_own = to_own * side.other.place;
  const auto corners = workspace.convex.area.Find(
      {side.own.convex, side.other.convex, other_in_own}, Moved(separation, to_own),
      std::numeric_limits<double>::infinity(), Detail::kManifold, workspace.convex.work);
  return corners.size() > 1 && std::any_of(corners.begin(), corners.end(), [&](const auto& corner) {
           const Vec3d point = Apply(side.own.place, corner.position);
           return !IsCovered(side.body, side.own, point, separation.normal, workspace);
         });
}

}  // namespace

bool IsCovered(const Body& body, const PlacedElement& own, const Vec3d& point, const Vec3d& normal,
               PartWorkspace& workspace) {
  return body.shape->compound() != nullptr &&
         LookAround(body, own, point, normal, true, workspace).hidden;
}

bool IsFaceNormal(const PlacedElement& element, const Vec3d& normal) {
  if (element.is_triangle()) {
    const std::optional<Vec3d> face = element.TriangleAreaVector();
    return face &&
           LengthSquared(Cross(*face, normal)) <= kLevelSine * kLevelSine * LengthSquared(*face);
  }
  const Convex& convex = element.convex;
  const Vec3d local = RotateBack(element.place.rotation, normal);
  if (convex.kind == CoreKind::kCylinder) {
    return AreParallel(kIdentityTransform.rotation[convex.axis], local);
  }
  if (convex.polyhedron == nullptr) return false;
  const uint32_t face = FindExtremity(convex, local, kLevelTolerance * convex.reach).face;
  return AreParallel(convex.polyhedron->normal(face), local);
}

bool IsBackwards(const PlacedElement& a, const PlacedElement& b, const Separation& separation,
                 double tolerance) {
  const Vec3d& normal = separation.normal;
  if (Abs(separation.distance) > tolerance || GapAlong(a, b, -normal) < -tolerance) return false;
  if (HasInterior(*a.shape) && IsFaceNormal(a, normal)) return Dot(*a.TriangleNormal(), normal) < 0;
  if (HasInterior(*b.shape) && IsFaceNormal(b, normal)) return Dot(*b.TriangleNormal(), normal) > 0;
  return b.BulkMiddle(normal) < a.BulkMiddle(normal) - 2 * tolerance;
}

bool HasSunk(const ContactSide& side, const Vec3d& point, const Vec3d& inward,
             PartWorkspace& workspace) {
  if (!HasInterior(*side.own.shape)) return false;
  const double middle = side.other.BulkMiddle(inward);
  const double depth = Max(middle - Dot(inward, point), 2 * side.body.flush());
  const Vec3d start =
      Apply(side.own.place, OffTheEdge(side.own.convex, Apply(Inverse(side.own.place), point)));
  return Encloses({side.own.shape, side.own.place}, start + inward * depth, workspace);
}

std::optional<Ghost> FindGhost(const ContactSide& side, const Separation& separation,
                               PartWorkspace& workspace, const KnownTriangles& known) {
  if (side.body.shape->is_convex()) return std::nullopt;
  const auto& [distance, normal, point] = separation;
  const bool on_face = IsFaceNormal(side.own, normal);
  Surroundings around;
  if (!on_face || side.body.shape->compound() != nullptr) {
    around = LookAround(side.body, side.own, point, normal, on_face, workspace, known);
  }
  if (around.hidden && !(on_face && IsPartlyInTheOpen(side, separation, workspace))) {
    return Ghost{false, around.hider};
  }
  if (!HasInterior(*side.own.shape) || distance > side.crack()) return std::nullopt;
  if ((around.faces_back || Dot(side.own.TriangleAreaVector().value_or(normal), normal) < 0) &&
      HasSunk(side, point, normal, workspace)) {
    return Ghost{true, std::nullopt};
  }
  return std::nullopt;
}

}  // namespace hullwire::parts
