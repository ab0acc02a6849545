#include "hullwire/core/query/parts/ghost_correction.h"

#include <limits>

#include "hullwire/core/query/parts/face_contact.h"

namespace hullwire::parts {
namespace {

Separation SeenFrom(int side, const Separation& separation) {
  return side == 0 ? separation : Reversed(separation);
}

// Whether a normal that the other side supplies is one that this side could have too.
bool IsLevelAt(const ContactSide& side, const Separation& contact, PartWorkspace& workspace) {
  if (side.body.shape->is_convex()) return true;
  const auto& [distance, normal, point] = contact;
  if (side.own.convex.radius > 0) return !FindGhost(side, contact, workspace);
  const Vec3d top = side.own.Farthest(normal);
  if (Dot(normal, top - point) > side.body.flush() || FindGhost(side, contact, workspace))
    return false;
  // A slight slope climbs less than that over a long way, so a seam can lie well beside the point.
  return IsFaceNormal(side.own, normal) || !FindGhost(side, {distance, normal, top}, workspace);
}

}  // namespace

// Where both bodies have parts, either may supply the face. The one with less of the whole other
// body behind it does: the ground, and not the side of what stands on it.
std::optional<Separation> CorrectGhost(const ContactSide (&sides)[2],
                                       const std::optional<Ghost> (&ghosts)[2],
                                       const Separation& ghostly, double limit,
                                       PartWorkspace& workspace) {
  const bool apart = CoresAreApart(sides[ghosts[0] ? 0 : 1], ghostly.distance);
  std::optional<Separation> best;
  double best_gap = -std::numeric_limits<double>::infinity();
  for (int index = 0; index < 2; ++index) {
    const ContactSide &side = sides[index], &opposite = sides[1 - index];
    const Separation seen = SeenFrom(index, ghostly);
    if (!ghosts[index] &&
        (apart || side.body.shape->is_convex() || !IsFaceNormal(side.own, seen.normal))) {
      continue;
    }
    const std::optional<Separation> contact =
        ContactOnFace(side, seen, ghosts[index].value_or(Ghost{}), limit, workspace);
    if (!contact && !apart && ghosts[index]) return std::nullopt;
    if (!contact ||
        (apart && !ghosts[index]->sunk && !IsLevelAt(opposite, Reversed(*contact), workspace)))
      continue;
    const double gap =
        -(side.own.Extent(contact->normal) + opposite.body.BoundsExtent(-contact->normal));
    if (gap <= best_gap) continue;
    best_gap = gap;
    best = SeenFrom(index, *contact);
  }
  return best;
}

Separation WithoutGhost(const Body& a, const Body& b, const Touch& touch, double limit,
                        PartWorkspace& workspace) {
  const PlacedElement of_a = a.Place(touch.a), of_b = b.Place(touch.b);
  Separation found = touch.separation;
  if (IsBackwards(of_a, of_b, found, Max(a.flush(), b.flush()))) found.normal = -found.normal;
  const ContactSide sides[2] = {{a, of_a, of_b}, {b, of_b, of_a}};
  const std::optional<Ghost> ghosts[2] = {FindGhost(sides[0], found, workspace),
                                          FindGhost(sides[1], Reversed(found), workspace)};
  if (!ghosts[0] && !ghosts[1]) return found;
  return CorrectGhost(sides, ghosts, found, limit, workspace).value_or(found);
}

}  // namespace hullwire::parts
