// The dispatch table for convex pairs. Each routine is written for one order and mirrored.
#include "hullwire/core/query/convex/separation.h"

#include <array>

#include "hullwire/core/math/tolerances.h"
#include "hullwire/core/query/convex/closed_forms.h"
#include "hullwire/core/query/convex/gjk.h"

namespace hullwire {
namespace {

constexpr uint64_t kClosedFormWork = 50;

using Cores = std::optional<Separation>;
// How the cores lie; past `limit`, any distance past it. Nothing leaves the pair to the search.
using ClosedForm = Cores (*)(const ConvexPair& pair, double limit);

double Touching(const ConvexPair& pair) { return kTouching * pair.scale(); }
Vec3d PointOfB(const ConvexPair& pair) { return Apply(pair.b_in_a, pair.b.points[0]); }
Segment SegmentOfA(const ConvexPair& pair) { return {pair.a.points[0], pair.a.points[1]}; }
Segment SegmentOfB(const ConvexPair& pair) {
  return {PointOfB(pair), Apply(pair.b_in_a, pair.b.points[1])};
}

Cores PointAndPoint(const ConvexPair& pair, double /*limit*/) {
  return PointToPoint(pair.a.points[0], PointOfB(pair), Touching(pair));
}
Cores SegmentAndPoint(const ConvexPair& pair, double /*limit*/) {
  return SegmentToPoint(SegmentOfA(pair), PointOfB(pair), Touching(pair));
}
Cores SegmentAndSegment(const ConvexPair& pair, double /*limit*/) {
  return SegmentToSegment(SegmentOfA(pair), SegmentOfB(pair), Touching(pair));
}
Cores TriangleAndPoint(const ConvexPair& pair, double /*limit*/) {
  return TriangleToPoint(pair.a.points, PointOfB(pair), Touching(pair));
}
Cores TriangleAndSegment(const ConvexPair& pair, double limit) {
  return TriangleToSegment(pair.a.points, SegmentOfB(pair), Touching(pair), limit);
}
Cores BoxAndPoint(const ConvexPair& pair, double /*limit*/) {
  return BoxToPoint(pair.a.half_extents(), PointOfB(pair));
}
Cores CylinderAndPoint(const ConvexPair& pair, double /*limit*/) {
  const Convex& a = pair.a;
  return CylinderToPoint(a.axis, a.cylinder_radius(), a.half_extents()[a.axis], PointOfB(pair));
}

template <ClosedForm kRoutine>
Cores Mirrored(const ConvexPair& pair, double limit) {
  const Cores from_b = kRoutine({pair.b, pair.a, Inverse(pair.b_in_a)}, limit);
  if (!from_b) return std::nullopt;
  const auto& [distance, normal, point] = *from_b;
  return Separation{distance, -Rotate(pair.b_in_a.rotation, normal),
                    Apply(pair.b_in_a, point + normal * distance)};
}

using DispatchTable = std::array<ClosedForm, size_t{kCoreKinds} * kCoreKinds>;

constexpr size_t Cell(CoreKind a, CoreKind b) {
  return static_cast<size_t>(a) * kCoreKinds + static_cast<size_t>(b);
}

template <ClosedForm kRoutine>
constexpr void Add(DispatchTable& table, CoreKind a, CoreKind b) {
  table[Cell(b, a)] = Mirrored<kRoutine>;
  table[Cell(a, b)] = kRoutine;
}

// An empty cell is answered by GJK, and by EPA where the cores overlap.
constexpr DispatchTable kDispatchTable = [] {
  using enum CoreKind;
  DispatchTable table{};
  Add<PointAndPoint>(table, kPoint, kPoint);
  Add<SegmentAndPoint>(table, kSegment, kPoint);
  Add<SegmentAndSegment>(table, kSegment, kSegment);
  Add<TriangleAndPoint>(table, kTriangle, kPoint);
  Add<TriangleAndSegment>(table, kTriangle, kSegment);
  Add<BoxAndPoint>(table, kBox, kPoint);
  Add<CylinderAndPoint>(table, kCylinder, kPoint);
  return table;
}();

Cores TryClosedForm(const ConvexPair& pair, double limit, uint64_t& work) {
  const ClosedForm routine = kDispatchTable[Cell(pair.a.kind, pair.b.kind)];
  if (routine == nullptr) return std::nullopt;
  work += kClosedFormWork;
  return routine(pair, limit);
}

Cores Search(const ConvexPair& pair, double limit, ConvexWorkspace& workspace) {
  const GjkResult found = Gjk(pair, {-1, limit}, workspace.work);
  if (found.kind == GjkResult::Kind::kBeyond) return std::nullopt;
  if (found.kind == GjkResult::Kind::kApart) return found.separation;
  return workspace.polytope.Penetration(pair, found, workspace.work);
}

}  // namespace

std::optional<Separation> Separate(const ConvexPair& pair, double limit,
                                   ConvexWorkspace& workspace) {
  const double radii = pair.a.radius + pair.b.radius;
  Cores cores = TryClosedForm(pair, limit + radii, workspace.work);
  if (!cores) cores = Search(pair, limit + radii, workspace);
  if (!cores || cores->distance > limit + radii) return std::nullopt;
  return Separation{Min(cores->distance - radii, limit), cores->normal,
                    cores->point + cores->normal * pair.a.radius};
}

bool AreWithin(const ConvexPair& pair, double limit, ConvexWorkspace& workspace) {
  const double between_cores = limit + (pair.a.radius + pair.b.radius);
  if (const Cores cores = TryClosedForm(pair, between_cores, workspace.work)) {
    return cores->distance <= between_cores;
  }
  const GjkResult found = Gjk(pair, {between_cores, between_cores}, workspace.work);
  if (found.kind == GjkResult::Kind::kApart) return found.separation.distance <= between_cores;
  return found.kind != GjkResult::Kind::kBeyond;
}

}  // namespace hullwire
