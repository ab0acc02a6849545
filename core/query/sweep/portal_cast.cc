#include "hullwire/core/query/sweep/portal_cast.h"

#include <utility>

#include "hullwire/core/math/tolerances.h"
#include "hullwire/core/query/sweep/part_support.h"

namespace hullwire {
namespace {

constexpr int kMaxSteps = 32;
constexpr uint64_t kWorkPerStep = 35;

// The Minkowski difference in a frame where it travels down the Z axis, towards the origin.
class DifferenceAlongTravel {
 public:
  DifferenceAlongTravel(const MovingPair& pair, const Transform& b_in_a, const Vec3d& z)
      : pair_(pair) {
    // Duff and others' basis, which needs no root and no branch.
    const double sign = std::copysign(1.0, z.z), scale = -1 / (sign + z.z), xy = z.x * z.y * scale;
    axes_in_a_ = {{1 + sign * z.x * z.x * scale, sign * xy, -sign * z.x},
                  {xy, sign + z.y * z.y * scale, -z.y},
                  z};
    b_ = Transform{Transposed(axes_in_a_), {0, 0, 0}} * b_in_a;
  }

  Vec3d InA(const Vec3d& direction) const { return Rotate(axes_in_a_, direction); }
  Vec3d Centre() const {
    return Apply(b_, pair_.b.Centre()) - RotateBack(axes_in_a_, pair_.a.Centre());
  }
  DifferencePoint Lowest(const Vec3d& direction) const {
    const Vec3d on_a = Farthest(pair_.a, InA(direction));
    const Vec3d on_b = Farthest(pair_.b, -RotateBack(b_.rotation, direction));
    return {Apply(b_, on_b) - RotateBack(axes_in_a_, on_a), on_a};
  }

 private:
  const MovingPair& pair_;
  Matrix3<double> axes_in_a_;
  Transform b_;
};

// Positive if, seen down the Z axis, it is counter-clockwise from one to the other.
double Turn(const DifferencePoint& from, const DifferencePoint& to) {
  return from.position.x * to.position.y - from.position.y * to.position.x;
}

// For a gap that is measured along `direction`, of any length.
bool Exceeds(double gap, double rounding, const Vec3d& direction) {
  return gap * Abs(gap) > rounding * rounding * LengthSquared(direction);
}

enum class Outline : uint8_t { kSurroundsAxis, kMissesAxis, kUnsure };

// Looks for three corners that run counter-clockwise round the Z axis.
Outline FindPortal(const DifferenceAlongTravel& difference, double rounding,
                   DifferencePoint (&portal)[3], uint64_t& work) {
  Vec3d aside = difference.Centre();
  aside = Abs(aside.x) + Abs(aside.y) > rounding ? Vec3d{aside.x, aside.y, 0} : Vec3d{1, 0, 0};
  for (int step = 0; step < kMaxSteps && Abs(aside.x) + Abs(aside.y) > rounding; ++step) {
    work += kWorkPerStep;
    const DifferencePoint next = difference.Lowest(aside);
    if (Exceeds(Dot(aside, next.position), rounding, aside)) return Outline::kMissesAxis;
    if (step == 0) {
      portal[0] = next;
      aside = {next.position.x, next.position.y, 0};
      continue;
    }
    if (step == 1) {
      const int first = Turn(portal[0], next) >= 0 ? 0 : 1;
      portal[first] = portal[0];
      portal[1 - first] = next;
    } else {
      const bool past_second = Turn(portal[1], next) < 0, past_first = Turn(next, portal[0]) < 0;
      if (!past_second && !past_first) {
        portal[2] = next;
        return Outline::kSurroundsAxis;
      }
      portal[past_second ? 0 : 1] = next;
    }
    const Vec3d along = portal[1].position - portal[0].position;
    aside = {along.y, -along.x, 0};
  }
  return Outline::kUnsure;
}

}  // namespace

bool CastThroughPortal(const MovingPair& pair, const Instant& start, const Window& window,
                       double rounding, std::optional<Impact>& impact, uint64_t& work) {
  const double speed = Length(start.velocity), travel = speed * window.length();
  if (!(travel > rounding)) return false;
  const DifferenceAlongTravel difference(pair, start.b_in_a, start.velocity * (-1 / speed));
  DifferencePoint portal[3];
  const Outline outline = FindPortal(difference, rounding, portal, work);
  if (outline != Outline::kSurroundsAxis) return outline == Outline::kMissesAxis;

  // Each step trades one corner for a lower one and keeps the axis inside, as the simplex method.
  for (int step = 0; step < kMaxSteps; ++step) {
    work += kWorkPerStep;
    const Vec3d& corner = portal[0].position;
    const Vec3d normal = Cross(portal[1].position - corner, portal[2].position - corner);
    if (!(normal.z > 0)) return false;
    const DifferencePoint next = difference.Lowest(normal);
    const double gap = Dot(normal, next.position);
    if (Exceeds(gap - normal.z * travel, rounding, normal)) return true;
    if (Exceeds(Dot(normal, corner) - gap, rounding, normal)) {
      const bool before[3] = {Turn(next, portal[0]) >= 0, Turn(next, portal[1]) >= 0,
                              Turn(next, portal[2]) >= 0};
      portal[static_cast<int>(before[2] && !before[0]) +
             2 * static_cast<int>(before[0] && !before[1])] = next;
      continue;
    }

    const double weights[3] = {Turn(portal[1], portal[2]), Turn(portal[2], portal[0]),
                               Turn(portal[0], portal[1])};
    const double scale = pair.a.convex.reach + pair.b.convex.reach;
    if (!Exceeds(gap, rounding, normal) || normal.z < kConverged * scale * scale ||
        Min(Min(weights[0], weights[1]), weights[2]) < 0) {
      return false;
    }
    const Vec3d on_a =
        portal[0].on_a * weights[0] + portal[1].on_a * weights[1] + portal[2].on_a * weights[2];
    impact = {Min(window.start + gap / (normal.z * speed), window.end), 0,
              difference.InA(normal) * (1 / Length(normal)),
              on_a * (1 / (weights[0] + weights[1] + weights[2]))};
    return true;
  }
  return false;
}

}  // namespace hullwire
