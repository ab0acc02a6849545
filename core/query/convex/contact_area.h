#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

#include "hullwire/core/base/column.h"
#include "hullwire/core/query/contact.h"
#include "hullwire/core/query/contacts.h"
#include "hullwire/core/query/convex/convex_pair.h"
#include "hullwire/core/query/convex/facet.h"

namespace hullwire {

// Where two convex shapes meet: the overlap of a facet of each, seen along the normal, by
// Sutherland-Hodgman clipping in doubles. It keeps its memory between calls.
class ContactArea {
 public:
  // The points of the contact, which last until the next call. Adds to `work`.
  std::span<const ContactPoint> Find(const ConvexPair& pair, const Separation& separation,
                                     double margin, Detail detail, uint64_t& work);

  // Find in two steps, for a caller that has chosen the faces and knows no deepest point. Clip says
  // whether the area holds a point that is as deep as `distance`, which Points needs.
  bool Clip(const ConvexPair& pair, const Vec3d& normal, double distance, uint32_t face_a,
            uint32_t face_b, uint64_t& work);
  std::span<const ContactPoint> Points(double margin, Detail detail);

  size_t capacity_bytes() const;

 private:
  struct Corner {
    Vec3d position;
    uint32_t reference_code;
    uint32_t incident_code;
    // The incident edge that leaves this corner, or kAlongSide.
    uint32_t edge;
  };

  void AddDeepest(const ContactPoint& deepest);
  void ClipBySide(const Vec3d& point, const Vec3d& outward, uint32_t edge_code, uint32_t start_code,
                  uint32_t end_code, uint32_t incident_face);
  void ClipByPolygon(const Facet& reference, const Vec3d& normal, uint32_t incident_face);
  void ClipByLine(const Facet& reference, const Vec3d& normal, double tolerance);

  Facet facet_a_{};
  Facet facet_b_{};
  Column<Corner> corners_;
  Column<Corner> clipped_;
  Column<ContactPoint> points_;
  // Of the last Clip.
  Vec3d normal_{};
  double distance_ = 0;
  double scale_ = 0;
  // How far outside a side a corner may stay.
  double slack_ = 0;
};

}  // namespace hullwire
