// Tells a normal that a body really has from a ghost: one that an element has only because it is
// taken alone. The test is geometric and needs no adjacency, so it serves T-junctions, either side
// of a surface, and a compound's flush or overlapping children alike.
#pragma once

#include <optional>
#include <span>

#include "hullwire/core/query/parts/body.h"

namespace hullwire::parts {

// Triangles of a mesh or height field that are at hand, and spare a walk of its tree.
struct KnownTriangles {
  std::span<const Triangle> list;
  // No other triangle holds the contact's point.
  bool complete = false;
};

// One of the two elements of a contact, and its opposite. It borrows all three. A Separation that
// goes with it runs from `own` to `other`.
struct ContactSide {
  const Body& body;
  const PlacedElement& own;
  const PlacedElement& other;

  // Rounding either shape can open a gap this wide, or put it on the wrong side of a face.
  double crack() const {
    return Max(body.flush(),
               kFlush * Max(own.shape->summary().reach, other.shape->summary().reach));
  }
};

struct Ghost {
  // The normal would push what has sunk into a solid further in. If not, it is hidden: the body
  // goes on past the contact's point, along the normal.
  bool sunk;
  // An element that holds the point and rises above it.
  std::optional<Element> hider;
};

// Nothing for a true normal.
std::optional<Ghost> FindGhost(const ContactSide& side, const Separation& separation,
                               PartWorkspace& workspace, const KnownTriangles& known = {});

// Whether another child of a compound lies over this point of a face.
bool IsCovered(const Body& body, const PlacedElement& own, const Vec3d& point, const Vec3d& normal,
               PartWorkspace& workspace);

// Two elements that touch in one plane could part either way. Whether the other way is the one that
// leads out of a solid, or else towards the rest of the other shape.
bool IsBackwards(const PlacedElement& a, const PlacedElement& b, const Separation& separation,
                 double tolerance);

bool IsFaceNormal(const PlacedElement& element, const Vec3d& normal);

// Whether the middle of the other shape lies within the solid surface of `own`, going from a point
// on that along `inward`.
bool HasSunk(const ContactSide& side, const Vec3d& point, const Vec3d& inward,
             PartWorkspace& workspace);

}  // namespace hullwire::parts
