#include "hullwire/core/shapes/surface/triangle_meeting.h"

#include <algorithm>

#include "hullwire/core/math/tolerances.h"
#include "hullwire/core/shapes/surface/triangle_tree.h"

namespace hullwire {
namespace {

bool LinePassesThrough(const Vec3d& from, const Vec3d& to, const Triangle& target) {
  const Vec3d along = to - from, a = Cast<double>(target.corners[0]) - from;
  const Vec3d b = Cast<double>(target.corners[1]) - from,
              c = Cast<double>(target.corners[2]) - from;
  const auto [least, most] =
      std::minmax({Dot(along, Cross(a, b)), Dot(along, Cross(b, c)), Dot(along, Cross(c, a))});
  return least >= 0 || most <= 0;
}

// What the plane of `target` shows.
Meeting MeetPlane(const Triangle& needle, const Triangle& target) {
  const Vec3d area_normal = AreaNormal(target);
  if (LengthSquared(area_normal) == 0) return Meeting::kNear;
  const Vec3d normal = Normalized(area_normal);
  const double flush = Max(FlushDistance(needle, normal), FlushDistance(target, normal));
  Vec3d corners[3];
  int sides[3];
  for (int corner = 0; corner < 3; ++corner) {
    corners[corner] = Cast<double>(needle.corners[corner]);
    const double height = Dot(corners[corner] - Cast<double>(target.corners[0]), normal);
    sides[corner] = (height > flush ? 1 : 0) - (height < -flush ? 1 : 0);
  }
  if (sides[0] != 0 && sides[0] == sides[1] && sides[0] == sides[2]) return Meeting::kApart;
  for (int from = 0, to = 2; from < 3; to = from++) {
    if (sides[from] * sides[to] < 0 && LinePassesThrough(corners[from], corners[to], target)) {
      return Meeting::kCrossing;
    }
  }
  return Meeting::kNear;
}

}  // namespace

Meeting Meet(const Triangle& a, const Triangle& b) {
  const Meeting first = MeetPlane(a, b);
  return first == Meeting::kNear ? MeetPlane(b, a) : first;
}

double FlushDistance(const Triangle& triangle, const Vec3d& direction) {
  const Bounds box = BoundsOfCorners(triangle);
  return kFlushSurfaces * Dot(Abs(direction), Cast<double>(Max(box.max, -box.min)));
}

}  // namespace hullwire
