#include "hullwire/core/query/explain.h"

#include <array>
#include <cmath>
#include <limits>
#include <string>
#include <utility>
#include <vector>

#include "hullwire/core/math/tolerances.h"
#include "hullwire/core/query/allowance.h"
#include "hullwire/core/query/validation.h"

namespace hullwire {
namespace {

constexpr uint64_t kWorkPerEdgePair = 2;
constexpr uint64_t kWorkPerFace = 500;

// The normal is in the hull's frame, and the features are its face and the other's vertex.
AxisQuery BestFace(const Polyhedron& hull, const Convex& other, const Transform& other_in_hull) {
  AxisQuery best{{0, 0, 0}, -std::numeric_limits<double>::infinity(), 0, 0};
  for (uint32_t face = 0; face < hull.face_count(); ++face) {
    const Vec3d& normal = hull.normal(face);
    const CoreVertex lowest = other.Support(-RotateBack(other_in_hull.rotation, normal));
    const double separation =
        Dot(normal, Apply(other_in_hull, lowest.position)) - hull.Offset(face);
    if (separation > best.separation) best = {normal, separation, face, lowest.index};
  }
  return best;
}

struct PlacedEdge {
  EdgeArc arc;
  Vec3d along;
  Vec3d point;
};

std::vector<PlacedEdge> PlaceEdges(const Polyhedron& hull, const Transform& transform) {
  std::vector<PlacedEdge> edges;
  for (uint32_t edge = 0; edge < hull.edge_count(); ++edge) {
    EdgeArc arc = hull.Arc(edge);
    arc.middle = Rotate(transform.rotation, arc.middle);
    arc.across = Rotate(transform.rotation, arc.across);
    edges.push_back({arc, Cross(arc.middle, arc.across),
                     Apply(transform, hull.vertex(hull.first_half(edge).origin))});
  }
  return edges;
}

bool OnArc(const EdgeArc& arc, double x, double y) {
  return std::abs(y) * arc.cosine < x * arc.sine;
}

// Every pair of edges whose arcs cross on the Gauss map. The normal is in A's frame.
std::optional<AxisQuery> BestEdgePair(const Polyhedron& a, const Polyhedron& b,
                                      const Transform& b_in_a, Allowance& allowance) {
  const std::vector<PlacedEdge> edges_a = PlaceEdges(a, kIdentityTransform);
  const std::vector<PlacedEdge> edges_b = PlaceEdges(b, b_in_a);
  std::optional<AxisQuery> best;
  for (uint32_t i = 0; i < edges_a.size(); ++i) {
    if (allowance.IsSpent(kWorkPerEdgePair * i * edges_b.size())) break;
    const EdgeArc& arc_a = edges_a[i].arc;
    for (uint32_t j = 0; j < edges_b.size(); ++j) {
      const PlacedEdge& edge_b = edges_b[j];
      const double on_middle = Dot(arc_a.middle, edge_b.along);
      const double on_across = Dot(arc_a.across, edge_b.along);
      if (!OnArc(arc_a, std::abs(on_across), on_middle)) continue;
      const Vec3d axis =
          (arc_a.middle * on_across - arc_a.across * on_middle) * std::copysign(1.0, on_across);
      if (LengthSquared(axis) <= kParallelSineSquared ||
          !OnArc(edge_b.arc, -Dot(axis, edge_b.arc.middle), Dot(axis, edge_b.arc.across))) {
        continue;
      }
      const Vec3d normal = Normalized(axis);
      const double separation = Dot(normal, edge_b.point - edges_a[i].point);
      if (!best || separation > best->separation) best = {normal, separation, i, j};
    }
  }
  return best;
}

Status CollidePair(Collider& collider, const Shape& a, const Pose& pose_a, const Shape& b,
                   const Pose& pose_b, CollideResult& result) {
  const std::array shapes = {&a, &b};
  std::vector<double> positions;
  std::vector<float> rotations;
  for (const auto& [p, q] : {pose_a, pose_b}) {
    positions.insert(positions.end(), {p.x, p.y, p.z});
    rotations.insert(rotations.end(), {q.x, q.y, q.z, q.w});
  }
  CollideQuery query;
  query.bodies = {shapes, {}, {positions, rotations}};
  query.detail = Detail::kPolygon;
  return collider.Collide(query, result);
}

Status CheckWork(const Polyhedron& a, const Polyhedron& b, const QueryLimits& limits) {
  const uint64_t work = kWorkPerEdgePair * a.edge_count() * b.edge_count() +
                        kWorkPerFace * (a.face_count() + b.face_count());
  if (work <= limits.max_work) return {};
  return ResourceExhausted("trying every axis of shape_a and shape_b needs " +
                           std::to_string(work) + " units of work; the limit is " +
                           std::to_string(limits.max_work));
}

}  // namespace

Result<Explanation> Explain(Collider& collider, const Shape& a, const Pose& pose_a, const Shape& b,
                            const Pose& pose_b) {
  return Explain(collider, a, pose_a, b, pose_b, [] { return false; });
}

Result<Explanation> Explain(Collider& collider, const Shape& a, const Pose& pose_a, const Shape& b,
                            const Pose& pose_b, FunctionRef<bool()> cancelled) {
  if (a.polyhedron() == nullptr) return InvalidArgument("shape_a is neither a hull nor a box");
  if (b.polyhedron() == nullptr) return InvalidArgument("shape_b is neither a hull nor a box");
  if (const Status checked = CheckPose("pose_a", pose_a); !checked.ok()) return checked.error();
  if (const Status checked = CheckPose("pose_b", pose_b); !checked.ok()) return checked.error();
  const Status affordable = CheckWork(*a.polyhedron(), *b.polyhedron(), collider.options().limits);
  if (!affordable.ok()) return affordable.error();
  CollideResult result;
  if (const Status status = CollidePair(collider, a, pose_a, b, pose_b, result); !status.ok()) {
    return status.error();
  }

  const Transform b_in_a = Relative(pose_a, pose_b);
  const Matrix3<double> a_to_world = ToTransform(pose_a).rotation;
  AxisQuery faces_of_a = BestFace(*a.polyhedron(), b.convex(), b_in_a);
  faces_of_a.normal = Rotate(a_to_world, faces_of_a.normal);
  AxisQuery faces_of_b = BestFace(*b.polyhedron(), a.convex(), Inverse(b_in_a));
  faces_of_b.normal = -Rotate(ToTransform(pose_b).rotation, faces_of_b.normal);
  std::swap(faces_of_b.feature_a, faces_of_b.feature_b);
  const auto may_go_on = [&](uint64_t /*work*/) { return !cancelled(); };
  Allowance allowance(may_go_on);
  std::optional<AxisQuery> edges =
      BestEdgePair(*a.polyhedron(), *b.polyhedron(), b_in_a, allowance);
  if (allowance.IsSpent(0)) return Error{ErrorCode::kCancelled, "the query was cancelled"};
  if (edges) edges->normal = Rotate(a_to_world, edges->normal);
  return Explanation{result.hits[0] != 0, faces_of_a, faces_of_b, edges,
                     std::move(result.contacts)};
}

}  // namespace hullwire
