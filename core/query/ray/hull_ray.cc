#include "hullwire/core/query/ray/hull_ray.h"

#include <limits>

#include "hullwire/core/kernels/polytope.h"
#include "hullwire/core/math/tolerances.h"
#include "hullwire/core/query/sweep/straight_sweep.h"
#include "hullwire/core/spatial/float4.h"

namespace hullwire {
namespace {

// Past this many, a search among the vertices is quicker than a look at every plane.
constexpr uint32_t kMaxClippedFaces = 512;
// Planes that are a little out move a corner by up to the outer radius over the inner times as
// much. Up to this ratio, that stays within the contract's bound on points.
constexpr float kMaxClippedSlimness = 16;

// Both routines start at the fraction `start`, next to the hull, so a far origin costs them
// nothing.

// The ray is inside from the last plane that it enters until the first that it leaves.
std::optional<RayHit> ClipToPlanes(const Polytope& hull, const Ray& ray, double start) {
  constexpr float kInfinity = std::numeric_limits<float>::infinity();
  const Vec3x4 origin = Broadcast(ray.At(start));
  const Vec3x4 direction = Broadcast(ray.displacement * ray.per_length);
  const size_t stride = hull.face_stride;

  Float4 enters = -kInfinity, leaves = kInfinity, entered = 0.0F, faces{0, 1, 2, 3};
  for (size_t first = 0; first < hull.face_count; first += 4, faces = faces + 4.0F) {
    const float* const planes = hull.planes + first;
    const Vec3x4 normal{Float4::Load(planes), Float4::Load(planes + stride),
                        Float4::Load(planes + 2 * stride)};
    // Adding zero turns -0 into 0, so a parallel plane is left at once or never. Min passes over
    // the NaN of one that holds the ray.
    const Float4 rise = Dot(normal, direction) + 0.0F;
    const Float4 way = (Float4::Load(planes + 3 * stride) - Dot(normal, origin)) / rise;
    const Mask4 entering = rise < 0.0F;
    const Float4 way_in = Select(entering, way, -kInfinity);
    entered = Select(way_in > enters, faces, entered);
    enters = Max(way_in, enters);
    leaves = Min(Select(entering, kInfinity, way), leaves);
  }

  const auto across = [](Float4 v, auto pick) {
    const Float4 of_two = pick(v, Float4{v[1], v[0], v[3], v[2]});
    return pick(of_two, Float4{of_two[2], of_two[3], of_two[0], of_two[1]});
  };
  const auto least = [](Float4 a, Float4 b) { return Min(a, b); };
  const Float4 enter = across(enters, [](Float4 a, Float4 b) { return Max(a, b); });
  const float way = Max(enter, 0.0F)[0];
  if (way > across(leaves, least)[0]) return std::nullopt;
  const float* const plane =
      hull.planes + static_cast<int>(across(Select(enters >= enter, entered, kInfinity), least)[0]);
  return RayHit{start + way * ray.per_length, {plane[0], plane[stride], plane[2 * stride]}};
}

// Sweeps a point against the vertices, which hold for a hull of any thinness.
std::optional<RayHit> SweepPoint(const Shape& hull, const Ray& ray, double start, double end,
                                 uint64_t& work) {
  const Shape point(ShapeKind::kPoint, {}, Convex{.kind = CoreKind::kPoint});
  const PoseChange at_rest{}, chord{{ray.At(start)}, {ray.At(end)}};
  const PairMotion motion(hull, at_rest, point, chord);
  const std::optional<Impact> impact =
      CastStraight({MovingPart::Whole(hull), MovingPart::Whole(point), motion}, 0, {0, 1}, work);
  if (!impact) return std::nullopt;
  return RayHit{start + impact->fraction * (end - start),
                impact->fraction > 0 ? impact->normal : ray.Backwards()};
}

}  // namespace

std::optional<RayHit> EnterHull(const Shape& hull, const Ray& ray, double limit, uint64_t& work) {
  const Polytope* const polytope = hull.polytope();
  const double reach = hull.summary().reach;
  const Vec3d centre = polytope != nullptr ? Cast<double>(polytope->balls.centre) : Vec3d{0, 0, 0};
  const double radius = (polytope != nullptr ? polytope->balls.outer_radius : reach) +
                        DistanceBound(reach, reach, 0.0);
  // The stretch of the ray that is level with the hull's ball takes no root to find.
  const Vec3d to_centre = centre - ray.origin, direction = ray.displacement * ray.per_length;
  const double middle = Dot(to_centre, direction);
  const double start = Max((middle - radius) * ray.per_length, 0);
  const double end = Min((middle + radius) * ray.per_length, 1);
  if (start > Min(end, limit)) return std::nullopt;
  if (LengthSquared(to_centre - direction * middle) > radius * radius) return std::nullopt;

  const bool clips = polytope != nullptr && polytope->face_count <= kMaxClippedFaces &&
                     polytope->balls.inner_radius * kMaxClippedSlimness >= radius;
  if (clips) work += polytope->face_count;
  const std::optional<RayHit> hit =
      clips ? ClipToPlanes(*polytope, ray, start) : SweepPoint(hull, ray, start, end, work);
  return hit && hit->fraction <= limit ? hit : std::nullopt;
}

}  // namespace hullwire
