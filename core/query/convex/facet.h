// The flat part of a convex shape's surface that looks along a direction.
#pragma once

#include <cstdint>

#include "hullwire/core/base/column.h"
#include "hullwire/core/math/transform.h"
#include "hullwire/core/shapes/convex.h"

namespace hullwire {

// Codes are the halves of point ids; see kFirstVertexCode.
struct FacetCorner {
  Vec3d position;
  uint32_t vertex_code;
  // Of the edge that leaves it.
  uint32_t edge_code;
};

// A polygon, counter-clockwise about its normal; or a straight line on the side of a capsule or
// cylinder; or nothing.
struct Facet {
  Column<FacetCorner> corners;
  Vec3d normal;
  uint32_t code;
  // Of a line: the radius of the surface that it lies on.
  double curve_radius;

  void Move(const Transform& transform);
};

struct Extremity {
  // The face that looks most nearly along the direction, of those that hold the farthest vertex or
  // edge.
  uint32_t face;
  // Of the farthest vertex, edge or face.
  uint32_t code;
};

// `direction` is a unit vector. Features within `level` of the farthest count as far as it.
Extremity FindExtremity(const Convex& shape, const Vec3d& direction, double level);

// Where several faces lie nearly level, the one that FindExtremity chose need not hold a given
// point of the surface. This walks from it to one that does.
uint32_t FaceHolding(const Convex& shape, uint32_t face, const Vec3d& point, double level);

// `face` is from FindExtremity, or any face of a box or hull.
void BuildFacet(const Convex& shape, uint32_t face, const Vec3d& direction, Facet& facet);

}  // namespace hullwire
