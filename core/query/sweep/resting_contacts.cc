#include "hullwire/core/query/sweep/resting_contacts.h"

#include <algorithm>

#include "hullwire/core/math/tolerances.h"
#include "hullwire/core/query/sweep/part_support.h"
#include "hullwire/core/query/sweep/part_walk.h"
#include "hullwire/core/query/sweep/sliding_tolerances.h"

namespace hullwire {
namespace {

// A floor, a ceiling and a few walls. Parts on further surfaces are judged each alone.
constexpr size_t kMaxRests = 8;

// `place` is the part's, in the frame of the plane.
Continuation ContinuesPlane(const MovingPart& part, const Transform& place, const Vec3d& point,
                            const Vec3d& outward, double tolerance) {
  const Vec3d local = RotateBack(place.rotation, outward);
  const Vec3d to_top = Apply(place, Farthest(part, local)) - point;
  if (Dot(outward, to_top) + part.convex.radius <= tolerance + kSeamSine * Length(to_top)) {
    return Continuation::kLevel;
  }
  const Vec3d face = part.TriangleNormal();
  return Abs(Dot(face, local)) > kSameSurfaceCosine * Length(face) ? Continuation::kRising
                                                                   : Continuation::kNone;
}

double HalfThickness(const Shape& shape, const Vec3d& direction) {
  if (!shape.is_convex()) {
    return Dot(Abs(direction), shape.summary().bounds_max - shape.summary().bounds_min) / 2;
  }
  const Convex& convex = shape.convex();
  const Vec3d across = convex.Support(direction).position - convex.Support(-direction).position;
  return Dot(direction, across) / 2 + convex.radius;
}

}  // namespace

Continuation Continues(const Rest& rest, const MovingPair& pair, double tolerance) {
  if (rest.lift > rest.lift_to_middle + tolerance) return Continuation::kNone;
  const auto place = [](const MovingPart& part) {
    return part.in_body != nullptr ? *part.in_body : kIdentityTransform;
  };
  const Continuation of_a =
      ContinuesPlane(pair.a, place(pair.a), rest.point, rest.normal, tolerance);
  if (of_a == Continuation::kNone) return of_a;
  const Continuation of_b =
      ContinuesPlane(pair.b, pair.motion.At(0).b_in_a * place(pair.b),
                     rest.point + rest.normal * rest.distance, -rest.normal, tolerance);
  return of_b == Continuation::kLevel ? of_a : of_b;
}

void RestingContacts::Find(const PairQuestion& question, const PairMotion& motion, double margin,
                           double tolerance) {
  rests_.clear();
  if (!motion.Near(margin + tolerance, {0, 0})) return;
  ConvexWorkspace& workspace = question.workspace;
  const auto is_explained = [&](const MovingPair& pair) {
    return std::ranges::any_of(rests_, [&](const Rest& rest) {
      if (Continues(rest, pair, tolerance) == Continuation::kNone) return false;
      const PairMotion lifted = motion.WithBMoved(rest.normal * rest.lift);
      const Transform b_in_a = MovingPair{pair.a, pair.b, lifted}.At(0).b_in_a;
      return !AreWithin({pair.a.convex, pair.b.convex, b_in_a}, margin, workspace);
    });
  };
  const auto is_known = [&](const MovingPair& pair) {
    return std::ranges::any_of(rests_, [&](const Rest& rest) { return rest.parts.Is(pair); });
  };

  std::optional<Rest> deepest;
  WalkGoal goal{0, {0, 0}};
  const auto visit = [&](const MovingPair& pair, const Window& /*during*/) {
    if (is_known(pair) || is_explained(pair)) return;
    const std::optional<Separation> found =
        Separate({pair.a.convex, pair.b.convex, pair.At(0).b_in_a}, goal.distance, workspace);
    if (!found || (deepest && found->distance >= deepest->distance)) return;
    const Transform& place = pair.a.in_body != nullptr ? *pair.a.in_body : kIdentityTransform;
    deepest = {
        KeptPair(pair),  Rotate(place.rotation, found->normal),        Apply(place, found->point),
        found->distance, Max(margin - found->distance, 0) + tolerance, 0};
    goal.distance = Max(found->distance, 0);
  };
  const bool is_convex = question.a.is_convex() && question.b.is_convex();
  while (rests_.size() < (is_convex ? 1 : kMaxRests)) {
    deepest.reset();
    goal.distance = margin + tolerance;
    WalkParts(question.a, question.b, motion, goal, visit, question.allowance, workspace.work);
    if (!deepest) return;
    const double half =
        question.a.summary().reach <= question.b.summary().reach
            ? HalfThickness(question.a, deepest->normal)
            : HalfThickness(question.b, RotateBack(motion.At(0).b_in_a.rotation, deepest->normal));
    deepest->lift_to_middle = margin + half + tolerance;
    rests_.push_back(*deepest);
  }
}

}  // namespace hullwire
