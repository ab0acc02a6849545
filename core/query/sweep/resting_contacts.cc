#include "hullwire/core/query/sweep/resting_contacts.h"

#include <algorithm>

#include "hullwire/core/math/tolerances.h"
#include "hullwire/core/query/parts/ghost_correction.h"
#include "hullwire/core/query/parts/near_pairs.h"
#include "hullwire/core/query/sweep/part_support.h"
#include "hullwire/core/query/sweep/sliding_tolerances.h"
#include "hullwire/core/shapes/compound/compound.h"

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

MovingPart PartOf(const Shape& whole, const parts::Body& leaf, const Triangle* triangle,
                  const Convex& convex) {
  const Compound* const compound = whole.compound();
  return {convex, leaf.shape->polytope(),
          compound != nullptr ? &compound->leaves()[leaf.leaf].in_compound : nullptr,
          leaf.ElementOf(triangle).part, parts::HasInterior(*leaf.shape)};
}

// Along a face's normal, if that face's plane goes on in its body as far as the other's corner.
std::optional<Separation> AtDeepestCorner(const parts::Body& a, const parts::Body& b,
                                          const parts::Touch& touch, const Vec3d& normal,
                                          parts::PartWorkspace& workspace) {
  const parts::PlacedElement of_a = a.Place(touch.a), of_b = b.Place(touch.b);
  const double gap = parts::GapAlong(of_a, of_b, normal);
  const auto holds = [&](const parts::Body& body, const Vec3d& point) {
    parts::NearSearch search{body.flush()};
    parts::ForEachNearPair(body, {&workspace.point, {kIdentityTransform.rotation, point}}, search,
                           workspace, [&](const parts::NearPair& near) {
                             search.done = AreWithin(near.shapes, search.limit, workspace.convex);
                           });
    return search.done;
  };
  if (const Vec3d on_a = of_b.Farthest(-normal) - normal * gap;
      parts::IsFaceNormal(of_a, normal) && holds(a, on_a)) {
    return Separation{gap, normal, on_a};
  }
  const Vec3d corner = of_a.Farthest(normal);
  if (!parts::IsFaceNormal(of_b, -normal) || !holds(b, corner + normal * gap)) return std::nullopt;
  return Separation{gap, normal, corner};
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

void RestingContacts::Find(const Shape& a, const Shape& b, const PairMotion& motion, double margin,
                           double tolerance, const Burial& leaving,
                           parts::PartWorkspace& workspace) {
  rests_.clear();
  if (!motion.Near(margin + tolerance, {0, 0})) return;
  const auto is_explained = [&](const MovingPair& pair) {
    return std::ranges::any_of(rests_, [&](const Rest& rest) {
      if (rest.parts.Is(pair)) return true;
      if (Continues(rest, pair, tolerance) == Continuation::kNone) return false;
      const PairMotion lifted = motion.WithBMoved(rest.normal * rest.lift);
      const Transform b_in_a = MovingPair{pair.a, pair.b, lifted}.At(0).b_in_a;
      return !AreWithin({pair.a.convex, pair.b.convex, b_in_a}, margin, workspace.convex);
    });
  };

  const parts::Body body_a{&a, kIdentityTransform}, body_b{&b, motion.At(0).b_in_a};
  while (rests_.size() < (a.is_convex() && b.is_convex() ? 1 : kMaxRests)) {
    std::optional<parts::Touch> deepest;
    std::optional<KeptPair> kept;
    parts::NearSearch search{margin + tolerance};
    parts::ForEachNearPair(body_a, body_b, search, workspace, [&](const parts::NearPair& near) {
      const MovingPair pair{PartOf(a, near.leaf_a, near.triangle_a, near.shapes.a),
                            PartOf(b, near.leaf_b, near.triangle_b, near.shapes.b), motion};
      const std::optional<Separation> found = Separate(near.shapes, search.limit, workspace.convex);
      if (!found || (deepest && found->distance >= deepest->separation.distance)) return;
      if (leaving.IsWayOut(pair, found->normal, 0) || is_explained(pair)) return;
      deepest = near.ToTouch(*found);
      kept = KeptPair(pair);
      search.limit = Max(found->distance, 0);
    });
    if (!deepest) return;
    // A corner that is sunk beside a seam is quicker to part from either triangle sideways.
    auto [distance, normal, point] =
        deepest->separation.distance > tolerance
            ? deepest->separation
            : parts::WithoutGhost(body_a, body_b, *deepest, margin + tolerance, workspace);
    const double half = a.summary().reach <= b.summary().reach
                            ? HalfThickness(a, normal)
                            : HalfThickness(b, RotateBack(body_b.place.rotation, normal));
    if (normal != deepest->separation.normal) {
      const auto sunk = AtDeepestCorner(body_a, body_b, *deepest, normal, workspace);
      if (sunk && sunk->distance >= -half) {
        distance = sunk->distance;
        point = sunk->point;
      }
    }
    rests_.push_back({*kept, normal, point, distance, Max(margin - distance, 0) + tolerance,
                      margin + half + tolerance});
    // Only its face may have made it deeper than those before.
    for (size_t i = rests_.size() - 1; i > 0 && distance < rests_[i - 1].distance; --i) {
      std::swap(rests_[i], rests_[i - 1]);
    }
  }
}

}  // namespace hullwire
