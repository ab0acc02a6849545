#include "hullwire/core/query/parts/face_contact.h"

#include <algorithm>
#include <limits>

#include "hullwire/core/math/tolerances.h"

namespace hullwire::parts {
namespace {

// Polytopes need two or three steps, and a grazing round shape halves its error with each.
constexpr int kMaxCastSteps = 48;
// A box's six, and the shallowest few of a hull's.
constexpr size_t kMaxFacesTried = 6;
constexpr uint64_t kWorkPerFace = 30;

// Starts with the other element clear of the face's plane, and lowers it by Newton's steps.
std::optional<Separation> SeparateAlong(const ContactSide& side, const Vec3d& normal, double limit,
                                        PartWorkspace& workspace) {
  const Transform other_in_own = Inverse(side.own.place) * side.other.place;
  const Vec3d up = RotateBack(side.own.place.rotation, normal);
  Transform lifted = other_in_own;
  const ConvexPair pair{side.own.convex, side.other.convex, lifted};
  const double standoff = kStandoff * pair.scale();
  double distance = GapAlong(side.own, side.other, normal) - standoff;
  for (int step = 0; step < kMaxCastSteps && distance <= limit + standoff; ++step) {
    lifted.translation = other_in_own.translation - up * distance;
    const Separation found =
        *Separate(pair, std::numeric_limits<double>::infinity(), workspace.convex);
    const double cosine = Dot(found.normal, up);
    if (found.distance <= 2 * standoff) {
      distance += Max(found.distance, 0) / (cosine > 0.5 ? cosine : 1);
      return Separation{Min(distance, limit), normal, Apply(side.own.place, found.point)};
    }
    if (cosine <= kLevelSine) break;
    distance += (found.distance - standoff) / cosine;
  }
  return std::nullopt;
}

// Whether the other's core lies wholly outside a side of a face. The ends are in the own frame.
bool LiesBeside(const ContactSide& side, const Vec3d& start, const Vec3d& end,
                const Vec3d& normal) {
  const Vec3d outward = Cross(Rotate(side.own.place.rotation, end - start), normal);
  return Dot(outward, side.other.FarthestOfCore(-outward) - Apply(side.own.place, start)) > 0;
}

std::optional<Separation> OnTriangle(const ContactSide& side, const Separation& ghostly,
                                     const Ghost& ghost, bool may_pass_by, double limit,
                                     PartWorkspace& workspace) {
  const std::optional<Vec3d> area = side.own.TriangleAreaVector();
  if (!area) return std::nullopt;
  const auto& corners = side.own.convex.points;
  for (int i = 0; i < 3 && may_pass_by; ++i) {
    if (LiesBeside(side, corners[i], corners[(i + 1) % 3], *area)) return std::nullopt;
  }
  const std::optional<Vec3d> outward = side.own.TriangleNormal();
  const double lean = CoresAreApart(side, ghostly.distance)
                          ? Dot(*outward, ghostly.normal)
                          : side.other.BulkMiddle(*outward) - Dot(*outward, ghostly.point);
  const bool from_behind =
      lean < 0 && !ghost.sunk &&
      (ghostly.distance > side.crack() || !HasSunk(side, ghostly.point, -*outward, workspace));
  const std::optional<Separation> contact =
      SeparateAlong(side, from_behind ? -*outward : *outward, limit, workspace);
  // What has not touched, as under the rim of a height field, has no depth.
  if (contact && ghost.sunk && ghostly.distance > 0 && contact->distance < -side.crack())
    return std::nullopt;
  if (!contact || side.body.shape->compound() == nullptr) return contact;
  const std::optional<Ghost> again = FindGhost(side, *contact, workspace);
  return again && !again->sunk ? std::nullopt : contact;
}

// The faces of a convex child that are worth trying, the shallowest first.
class FaceChoice {
 public:
  struct Face {
    Vec3d normal;
    double gap;
  };

  void Offer(const Face& face) {
    size_t slot = count_;
    count_ = std::min(count_ + 1, kMaxFacesTried);
    for (; slot > 0 && faces_[slot - 1].gap < face.gap; --slot) faces_[slot] = faces_[slot - 1];
    faces_[slot] = face;
  }
  std::span<const Face> faces() const { return {faces_, count_}; }

 private:
  Face faces_[kMaxFacesTried + 1];
  size_t count_ = 0;
};

std::optional<Separation> OnConvexChild(const ContactSide& side, const Separation& ghostly,
                                        const Ghost& ghost, bool may_pass_by, double limit,
                                        PartWorkspace& workspace) {
  const PlacedElement& own = side.own;
  const double flush = side.body.flush();
  const std::optional<PlacedElement> hider =
      ghost.hider ? std::optional(side.body.Place(*ghost.hider)) : std::nullopt;
  FaceChoice choice;
  // A face must cut the other shape or be flush with the hider. The far side of a floor is neither.
  const auto offer = [&](const Vec3d& normal) {
    workspace.convex.work += kWorkPerFace;
    if (Dot(normal, ghostly.normal) < (may_pass_by ? 0 : -0.5)) return;
    const double height = own.Extent(normal);
    if (side.other.Extent(normal) < height && hider && hider->Extent(normal) < height - flush)
      return;
    const double gap = -(height + side.other.Extent(-normal));
    if (gap <= limit + flush) choice.Offer({normal, gap});
  };
  if (const Polyhedron* const polyhedron = own.convex.polyhedron) {
    for (uint32_t face = 0; face < polyhedron->face_count(); ++face) {
      const Vec3d normal = Rotate(own.place.rotation, polyhedron->normal(face));
      const auto passes = [&](const HalfEdge& half) {
        return LiesBeside(side, polyhedron->vertex(half.origin),
                          polyhedron->vertex(polyhedron->target(half)), normal);
      };
      if (!may_pass_by || std::ranges::none_of(polyhedron->sides(face), passes)) offer(normal);
    }
  } else if (own.convex.kind == CoreKind::kCylinder) {
    const Vec3d& axis = own.place.rotation[own.convex.axis];
    offer(axis);
    offer(-axis);
    // On its side, the line that is nearest to the middle of the other shape.
    const Vec3d middle{side.other.BulkMiddle({1, 0, 0}), side.other.BulkMiddle({0, 1, 0}),
                       side.other.BulkMiddle({0, 0, 1})};
    const Vec3d radial = Cross(Cross(axis, middle - own.place.translation), axis);
    if (LengthSquared(radial) > flush * flush) offer(Normalized(radial));
  }
  for (const FaceChoice::Face& face : choice.faces()) {
    const std::optional<Separation> contact = SeparateAlong(side, face.normal, limit, workspace);
    if (contact && !FindGhost(side, *contact, workspace)) return contact;
  }
  return std::nullopt;
}

}  // namespace

bool CoresAreApart(const ContactSide& side, double distance) {
  return distance + (side.own.convex.radius + side.other.convex.radius) > side.crack();
}

std::optional<Separation> ContactOnFace(const ContactSide& side, const Separation& ghostly,
                                        const Ghost& ghost, double limit,
                                        PartWorkspace& workspace) {
  // What hides the point is then closer to the other's core, so this contact is not needed.
  const bool may_pass_by = !ghost.sunk && CoresAreApart(side, ghostly.distance);
  if (may_pass_by && side.other.convex.kind == CoreKind::kPoint) return std::nullopt;
  return side.own.is_triangle()
             ? OnTriangle(side, ghostly, ghost, may_pass_by, limit, workspace)
             : OnConvexChild(side, ghostly, ghost, may_pass_by, limit, workspace);
}

}  // namespace hullwire::parts
