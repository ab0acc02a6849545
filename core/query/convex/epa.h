// The depth of two overlapping cores, by van den Bergen's expanding polytope algorithm.
#pragma once

#include <cstddef>
#include <cstdint>

#include "hullwire/core/base/column.h"
#include "hullwire/core/query/convex/convex_pair.h"
#include "hullwire/core/query/convex/gjk.h"

namespace hullwire {

// Grows a polytope inside the Minkowski difference until its face nearest to the origin is one of
// the difference's own. It keeps its memory between calls.
class ExpandingPolytope {
 public:
  // `touching` is Gjk's result for the pair. Ignores the radii. Adds to `work`.
  Separation Penetration(const ConvexPair& pair, const GjkResult& touching, uint64_t& work);

  size_t capacity_bytes() const;

 private:
  // Side i of a face runs from its corner i to the next.
  struct Side {
    uint32_t face;
    uint32_t index;
  };
  struct Face {
    Vec3d outward;
    // Of its plane from the origin; negative while the origin is still outside.
    double distance;
    uint32_t corners[3];
    Side neighbours[3];
    bool removed;
  };
  struct Queued {
    double distance;
    uint32_t face;

    // The heap's top is the nearest, then the oldest.
    bool operator<(const Queued& other) const {
      return distance != other.distance ? distance > other.distance : face > other.face;
    }
  };

  bool SpanTetrahedron(const ConvexPair& pair, const Simplex& simplex, Vec3d& thin_direction);
  void AddFace(uint32_t a, uint32_t b, uint32_t c, double least_distance);
  void Join(Side one, Side other);
  bool Expand(uint32_t face, const DifferencePoint& point, double scale);
  Vec3d PointOfA(uint32_t nearest, double tolerance) const;

  Column<DifferencePoint> points_;
  Column<Face> faces_;
  Column<Queued> queue_;
  Column<Side> pending_;
  Column<Side> horizon_;
};

}  // namespace hullwire
