#include "hullwire/core/query/convex/contact_area.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "hullwire/core/math/tolerances.h"

namespace hullwire {
namespace {

// The polygon leaves the corner along a side of the reference facet.
constexpr uint32_t kAlongSide = 1U << 16;

double PointId(uint32_t code_a, uint32_t code_b) { return code_a << 16 | code_b; }

// Its facets only stand for its surface, so the deepest point may lie beside them.
bool IsRound(const Convex& shape) {
  return shape.kind == CoreKind::kSegment || shape.kind == CoreKind::kCylinder;
}

// A sphere does, and a capsule whose whole side lies more than `room` behind its cap.
bool TouchesAtOnePoint(const Convex& shape, const Vec3d& normal, double room) {
  if (shape.kind != CoreKind::kSegment) return shape.kind == CoreKind::kPoint;
  const Vec3d along = shape.points[1] - shape.points[0];
  const double side = shape.radius - room;
  return side > 0 && shape.radius * shape.radius * LengthSquared(Cross(along, normal)) <
                         side * side * LengthSquared(along);
}

bool Deeper(const ContactPoint& one, const ContactPoint& other) {
  return one.separation < other.separation;
}

// A polygon is a better reference than a line, and then the one that is less tilted.
bool RefersBetter(const Facet& one, double cosine, const Facet& other, double other_cosine) {
  const auto rank = [](const Facet& facet, double facing) {
    return std::pair{facing > kEdgeOnCosine ? std::min<size_t>(facet.corners.size(), 3) : 0,
                     facet.corners.size() == 2 ? facet.curve_radius : facing};
  };
  return rank(one, cosine) >= rank(other, other_cosine);
}

}  // namespace

size_t ContactArea::capacity_bytes() const {
  return facet_a_.corners.capacity_bytes() + facet_b_.corners.capacity_bytes() +
         corners_.capacity_bytes() + clipped_.capacity_bytes() + points_.capacity_bytes();
}

void ContactArea::ClipBySide(const Vec3d& point, const Vec3d& outward, uint32_t edge_code,
                             uint32_t start_code, uint32_t end_code, uint32_t incident_face) {
  if (corners_.empty()) return;
  const double slack = slack_ * Length(outward);
  const auto is_out = [&](const Corner& corner) {
    return Dot(outward, corner.position - point) > slack;
  };
  if (std::none_of(corners_.begin(), corners_.end(), is_out)) return;

  clipped_.clear();
  for (size_t i = 0; i < corners_.size(); ++i) {
    const Corner &from = corners_[i], &to = corners_[i + 1 < corners_.size() ? i + 1 : 0];
    const bool from_out = is_out(from);
    if (!from_out) clipped_.push_back(from);
    if (from_out == is_out(to)) continue;
    const Vec3d &inner = (from_out ? to : from).position, &outer = (from_out ? from : to).position;
    const double share = Max(Dot(outward, point - inner) / Dot(outward, outer - inner), 0);
    Corner crossing{inner + (outer - inner) * share, edge_code, from.edge,
                    from_out ? from.edge : kAlongSide};
    if (from.edge == kAlongSide) {
      // The incident face looks at the reference face, so it runs round the sides backwards.
      crossing.reference_code = from_out ? start_code : end_code;
      crossing.incident_code = incident_face;
    }
    clipped_.push_back(crossing);
  }
  std::swap(corners_, clipped_);
}

[[gnu::flatten]] void ContactArea::ClipByPolygon(const Facet& reference, const Vec3d& normal,
                                                 uint32_t incident_face) {
  const bool incident_is_line = corners_.size() == 2;
  const size_t sides = reference.corners.size();
  for (size_t i = 0; i < sides; ++i) {
    const FacetCorner& start = reference.corners[i];
    const FacetCorner& end = reference.corners[i + 1 < sides ? i + 1 : 0];
    const Vec3d along = end.position - start.position;
    ClipBySide(start.position, Cross(along, normal), start.edge_code, start.vertex_code,
               end.vertex_code, incident_face);
    // The slack of two sides would reach far past the tip of a needle.
    const Vec3d onward = reference.corners[(i + 2) % sides].position - end.position;
    if (Dot(along, onward) < 0 &&
        LengthSquared(Cross(along, onward)) <
            kSharpCornerSine * kSharpCornerSine * LengthSquared(along) * LengthSquared(onward)) {
      const auto flattened = [&](const Vec3d& v) { return Cross(Cross(normal, v), normal); };
      const Vec3d in = flattened(along), out = flattened(onward);
      ClipBySide(end.position, in * Length(out) - out * Length(in), end.vertex_code,
                 end.vertex_code, end.vertex_code, incident_face);
    }
    if (!incident_is_line) continue;
    // A line has no side to run along.
    for (Corner& corner : corners_) corner.edge = incident_face;
  }
}

// Two lines overlap only if they are so nearly parallel that the round surface under the reference
// line falls away by less than the tolerance.
void ContactArea::ClipByLine(const Facet& reference, const Vec3d& normal, double tolerance) {
  const FacetCorner &start = reference.corners[0], &end = reference.corners[1];
  const Vec3d sideways = Normalized(Cross(end.position - start.position, normal));
  const Vec3d along = Cross(normal, sideways);
  const uint32_t edge = corners_[0].edge;
  ClipBySide(start.position, -along, start.vertex_code, start.vertex_code, start.vertex_code, edge);
  ClipBySide(end.position, along, end.vertex_code, end.vertex_code, end.vertex_code, edge);
  for (const Corner& corner : corners_) {
    const double aside = Dot(sideways, corner.position - start.position);
    if (aside * aside > tolerance * (2 * reference.curve_radius + tolerance)) {
      corners_.clear();
      return;
    }
  }
}

bool ContactArea::Clip(const ConvexPair& pair, const Vec3d& normal, double distance,
                       uint32_t face_a, uint32_t face_b, uint64_t& work) {
  normal_ = normal;
  distance_ = distance;
  scale_ = pair.scale();
  points_.clear();
  BuildFacet(pair.a, face_a, normal, facet_a_);
  BuildFacet(pair.b, face_b, -RotateBack(pair.b_in_a.rotation, normal), facet_b_);
  facet_b_.Move(pair.b_in_a);
  work += 100 + 2 * facet_a_.corners.size() * facet_b_.corners.size();

  const bool a_refers =
      RefersBetter(facet_a_, Dot(facet_a_.normal, normal), facet_b_, -Dot(facet_b_.normal, normal));
  const Facet& reference = a_refers ? facet_a_ : facet_b_;
  const Facet& incident = a_refers ? facet_b_ : facet_a_;
  const Vec3d outward = a_refers ? normal : -normal;
  const double cosine = Dot(reference.normal, outward);
  if (reference.corners.empty() || incident.corners.empty() || cosine <= kEdgeOnCosine ||
      Dot(incident.normal, outward) > kEdgeOnCosine) {
    return false;
  }
  // A step aside is a longer one on a tilted face.
  slack_ = kLevelTolerance * scale_ * Min(cosine / kSteepFaceCosine, 1);

  const double tolerance = DistanceBound(pair.a.reach, pair.b.reach, 0.0) / 2;
  corners_.clear();
  for (const FacetCorner& corner : incident.corners) {
    corners_.push_back({corner.position, reference.code, corner.vertex_code, corner.edge_code});
  }
  if (reference.corners.size() > 2) {
    ClipByPolygon(reference, outward, incident.code);
  } else {
    ClipByLine(reference, outward, tolerance);
  }
  if (corners_.empty()) return false;

  for (const Corner& corner : corners_) {
    const double separation =
        Dot(reference.normal, corner.position - reference.corners[0].position) / cosine;
    points_.push_back(a_refers
                          ? ContactPoint{corner.position - normal * separation, separation,
                                         PointId(corner.reference_code, corner.incident_code)}
                          : ContactPoint{corner.position, separation,
                                         PointId(corner.incident_code, corner.reference_code)});
  }
  // The corners run as the incident face does, and B's looks against the normal.
  if (a_refers) std::reverse(points_.begin(), points_.end());
  return std::abs(std::min_element(points_.begin(), points_.end(), Deeper)->separation -
                  distance) <= tolerance;
}

// It stands in for the corner nearest to it: the end of a capsule's side, say, or a corner of the
// polygon that stands for a cylinder's rim.
void ContactArea::AddDeepest(const ContactPoint& deepest) {
  if (points_.empty()) {
    points_.push_back(deepest);
    return;
  }
  const auto away = [&](const ContactPoint& point) {
    return LengthSquared(point.position - deepest.position);
  };
  const ContactPoint nearest =
      *std::min_element(points_.begin(), points_.end(),
                        [&](const auto& a, const auto& b) { return away(a) < away(b); });
  const double distinct = kDistinctPoints * scale_;
  for (ContactPoint& point : points_) {
    if (LengthSquared(point.position - nearest.position) <= distinct * distinct) {
      point = {deepest.position, deepest.separation, nearest.tag};
    }
  }
}

std::span<const ContactPoint> ContactArea::Points(double margin, Detail detail) {
  ContactPoint* const deepest = std::min_element(points_.begin(), points_.end(), Deeper);
  deepest->separation = distance_;
  std::rotate(points_.begin(), deepest, points_.end());

  const double distinct = kDistinctPoints * scale_;
  const auto same = [&](const ContactPoint& a, const ContactPoint& b) {
    return LengthSquared(Cross(a.position - b.position, normal_)) <= distinct * distinct;
  };
  size_t count = 1;
  for (size_t i = 1; i < points_.size() && detail != Detail::kDeepest; ++i) {
    ContactPoint point = points_[i];
    if (point.separation > margin + kLevelTolerance * scale_) continue;
    if (same(point, points_[count - 1]) || same(point, points_[0])) continue;
    point.separation = Min(Max(point.separation, distance_), margin);
    points_[count++] = point;
  }
  if (count > 4 && detail != Detail::kPolygon) {
    const SpanningPoints<double> kept =
        SpanWithFour(points_.data(), count, points_[0], normal_, distinct);
    count = static_cast<size_t>(kept.count);
    std::copy_n(kept.points, count, points_.begin());
  }
  return {points_.data(), count};
}

std::span<const ContactPoint> ContactArea::Find(const ConvexPair& pair,
                                                const Separation& separation, double margin,
                                                Detail detail, uint64_t& work) {
  const auto& [distance, normal, point] = separation;
  const double level = kLevelTolerance * pair.scale();
  const Extremity of_a = FindExtremity(pair.a, normal, level);
  const Vec3d into_b = RotateBack(pair.b_in_a.rotation, normal);
  const Extremity of_b = FindExtremity(pair.b, -into_b, level);
  const ContactPoint deepest{point, distance, PointId(of_a.code, of_b.code)};
  const double room = margin - distance + level;
  if (detail == Detail::kDeepest || TouchesAtOnePoint(pair.a, normal, room) ||
      TouchesAtOnePoint(pair.b, into_b, room)) {
    points_.resize(1);
    points_[0] = deepest;
    return points_;
  }
  if (Clip(pair, normal, distance, of_a.face, of_b.face, work)) return Points(margin, detail);

  const Vec3d on_b = Apply(Inverse(pair.b_in_a), point + normal * distance);
  const double blur = level + kLevelTolerance * std::abs(distance);
  const uint32_t face_a = FaceHolding(pair.a, of_a.face, point, blur);
  const uint32_t face_b = FaceHolding(pair.b, of_b.face, on_b, blur);
  if ((face_a == of_a.face && face_b == of_b.face) ||
      !Clip(pair, normal, distance, face_a, face_b, work)) {
    if (!IsRound(pair.a) && !IsRound(pair.b)) points_.clear();
    AddDeepest(deepest);
  }
  return Points(margin, detail);
}

}  // namespace hullwire
