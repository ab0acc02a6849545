#include "hullwire/core/query/ray/convex_ray.h"

#include <cmath>

#include "hullwire/core/query/ray/ball_span.h"
#include "hullwire/core/query/ray/hull_ray.h"

namespace hullwire {
namespace {

constexpr uint64_t kClosedFormWork = 30;

// Narrows `span` to within `half` of the origin along an axis. Returns whether any is left.
bool ClipToSlab(const Ray& ray, int axis, double half, LineSpan& span) {
  const double start = ray.origin[axis], way = ray.displacement[axis];
  if (way == 0) return std::abs(start) <= half;
  const double side = way > 0 ? -1 : 1;
  const double enter = (side * half - start) / way;
  if (enter > span.enter) {
    span.enter = enter;
    span.normal = {0, 0, 0};
    span.normal[axis] = side;
  }
  span.leave = Min(span.leave, (-side * half - start) / way);
  return span.enter <= span.leave;
}

std::optional<LineSpan> SpanInBox(const Convex& box, const Ray& ray) {
  LineSpan span;
  for (int axis = 0; axis < 3; ++axis) {
    if (!ClipToSlab(ray, axis, box.half_extents()[axis], span)) return std::nullopt;
  }
  return span;
}

// Of a cylinder without ends.
std::optional<LineSpan> SpanInTube(Ray ray, int axis, double radius) {
  ray.origin[axis] = ray.displacement[axis] = 0;
  return SpanInBall(ray.origin, ray.displacement, radius);
}

std::optional<LineSpan> SpanInCylinder(const Convex& cylinder, const Ray& ray) {
  std::optional<LineSpan> span = SpanInTube(ray, cylinder.axis, cylinder.cylinder_radius());
  if (!span || !ClipToSlab(ray, cylinder.axis, cylinder.half_extents()[cylinder.axis], *span)) {
    return std::nullopt;
  }
  return span;
}

// Only the span's start is the capsule's. A ray that is first in the tube beyond a cap's centre
// must pass through that cap to reach the rest.
std::optional<LineSpan> EntryToCapsule(const Convex& capsule, const Ray& ray) {
  const std::optional<LineSpan> tube = SpanInTube(ray, capsule.axis, capsule.radius);
  if (!tube) return std::nullopt;
  const double height = ray.At(Max(tube->enter, 0))[capsule.axis];
  if (std::abs(height) <= capsule.points[1][capsule.axis]) return tube;
  return SpanInBall(ray.origin - capsule.points[height > 0 ? 1 : 0], ray.displacement,
                    capsule.radius);
}

std::optional<LineSpan> SpanInClosedForm(const Shape& shape, const Ray& ray) {
  const Convex& convex = shape.convex();
  switch (shape.kind()) {
    case ShapeKind::kBox:
      return SpanInBox(convex, ray);
    case ShapeKind::kSphere:
      return SpanInBall(ray.origin, ray.displacement, convex.radius);
    case ShapeKind::kCapsule:
      return EntryToCapsule(convex, ray);
    case ShapeKind::kCylinder:
      return SpanInCylinder(convex, ray);
    default:
      // A point has no surface.
      return std::nullopt;
  }
}

}  // namespace

std::optional<RayHit> EnterConvex(const Shape& shape, const Ray& ray, double limit,
                                  RayEffort& effort) {
  effort.work += kClosedFormWork;
  if (shape.kind() == ShapeKind::kHull) return EnterHull(shape, ray, limit, effort);
  const std::optional<LineSpan> span = SpanInClosedForm(shape, ray);
  if (!span || !span->Meets(limit)) return std::nullopt;
  return span->enter > 0 ? RayHit{span->enter, Normalized(span->normal)} : RayHit{};
}

}  // namespace hullwire
