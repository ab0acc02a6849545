#include "tests/unit/core/oracles/convex_judge.h"

#include <algorithm>
#include <cmath>
#include <set>
#include <sstream>
#include <string>

namespace hullwire::testing {
namespace {

using ::testing::AssertionFailure;
using ::testing::AssertionResult;
using ::testing::AssertionSuccess;

AssertionResult HasItsDetail(const ContactRow& row, Detail detail, double bound) {
  const size_t count = row.points.size();
  if (count > (detail == Detail::kDeepest ? 1 : 4) && detail != Detail::kPolygon) {
    return AssertionFailure() << count << " points";
  }
  if (detail != Detail::kPolygon) return AssertionSuccess();
  // Corners may be out by ten bounds, so a turn is wrong only if it is wider than that.
  for (size_t i = 0; i < count; ++i) {
    const Vec3d in = row.points[(i + 1) % count] - row.points[i];
    const Vec3d out = row.points[(i + 2) % count] - row.points[(i + 1) % count];
    if (Dot(row.normal, Cross(in, out)) < -10 * bound * (Length(in) + Length(out))) {
      return AssertionFailure() << "the polygon turns clockwise at corner " << i + 1;
    }
  }
  return AssertionSuccess();
}

std::ostream& operator<<(std::ostream& out, const Vec3d& v) {
  return out << "(" << v.x << ", " << v.y << ", " << v.z << ")";
}

// All that it takes to draw a failure.
std::string Describe(const PlacedPair& pair, const ContactRow& row) {
  std::ostringstream text;
  text.precision(9);
  for (const ExactConvex& shape : {pair.ExactA(), pair.ExactB()}) {
    text << "\nradius " << shape.radius << ", disc " << (shape.disc ? shape.disc->radius : 0);
    for (const Vec3d& vertex : shape.vertices) text << " " << vertex;
  }
  text << "\nnormal " << row.normal;
  for (size_t i = 0; i < row.points.size(); ++i) {
    text << "\n"
         << row.points[i] << " at " << row.separations[i] << ", id " << std::hex << row.ids[i];
  }
  return text.str();
}

// Rounding the normal to floats moves one face aside in proportion to the gap. Across one that is
// wider than the shapes, faces that overlap only in a line may as well meet in a point.
bool HangsOnRounding(const PlacedPair& pair, const ContactRow& polygon) {
  return polygon.points.size() == 2 &&
         polygon.distance > pair.a.shape->summary().reach + pair.b.shape->summary().reach;
}

// The polygon is clipped in doubles, by other code. Its corners near the margin may go either way.
::testing::AssertionResult Spans(const ContactRow& manifold, const ContactRow& polygon,
                                 double bound, double margin) {
  // Where the best aligned faces miss each other across a gap, only a polygon tries their
  // neighbours.
  if (manifold.distance > 0 && manifold.points.size() == 1 && manifold.ids[0] != polygon.ids[0]) {
    return ::testing::AssertionSuccess();
  }
  const auto from_deepest = [&](const Vec3d& point) {
    const Vec3d offset = point - manifold.points[0];
    return offset - manifold.normal * Dot(offset, manifold.normal);
  };
  std::vector<Vec3d> kept(4, Vec3d{0, 0, 0}), sure;
  std::ranges::transform(manifold.points, kept.begin(), from_deepest);
  for (size_t i = 0; i < polygon.points.size(); ++i) {
    if (polygon.separations[i] < margin - 20 * bound)
      sure.push_back(from_deepest(polygon.points[i]));
  }
  const double reach = Max(Max(Length(kept[1]), Length(kept[2])), Length(kept[3]));
  const double kept_area =
      Max(Max(Length(Cross(kept[1], kept[2] - kept[3])), Length(Cross(kept[2], kept[1] - kept[3]))),
          Length(Cross(kept[3], kept[1] - kept[2])));
  // Of more than four corners, those that are best in a tilted face's own plane may be kept.
  const double share = polygon.points.size() <= 4 ? 1 : 0.4;
  Vec3d area{0, 0, 0};
  for (size_t i = 0; i < sure.size(); ++i) {
    if (share * Length(sure[i]) > reach + 20 * bound) {
      return ::testing::AssertionFailure() << "the manifold does not reach a corner";
    }
    area = area + Cross(sure[i], sure[(i + 1) % sure.size()]);
  }
  if (kept_area >= share * Length(area) - 80 * bound * (reach + bound))
    return ::testing::AssertionSuccess();
  return ::testing::AssertionFailure()
         << "the manifold spans " << kept_area / Length(area) << " of the polygon";
}

}  // namespace

ExactConvex PlacedPair::ExactA() const {
  return a.exact.Moved(ToTransform({{0, 0, 0}, pose_a.rotation}));
}

ExactConvex PlacedPair::ExactB() const {
  return b.exact.Moved(ToTransform({pose_b.position - pose_a.position, pose_b.rotation}));
}

double PlacedPair::Bound(double distance) const {
  const auto [smaller, larger] =
      std::minmax({2 * a.shape->summary().reach, 2 * b.shape->summary().reach});
  return 2e-5 * smaller + 1e-6 * (larger + std::abs(distance));
}

PairBatch BatchOf(const std::vector<PlacedPair>& pairs) {
  PairBatch batch;
  for (const PlacedPair& pair : pairs)
    batch.Add(pair.a.shape, pair.pose_a, pair.b.shape, pair.pose_b);
  return batch;
}

PlacedPair AtDistance(PlacedPair pair, double distance) {
  const ExactSeparation exact = Separate(pair.ExactA(), pair.ExactB());
  pair.pose_b.position = pair.pose_b.position + exact.normal * (distance - exact.distance);
  return pair;
}

AssertionResult IsExactContact(const ContactRow& row, const ExactConvex& a, const ExactConvex& b,
                               double exact_distance, double bound, double margin) {
  if (!(std::abs(Length(row.normal) - 1) <= 1e-6)) return AssertionFailure() << "no unit normal";
  // Any gap is a lower bound, so this can only bring a cylinder's inexact oracle closer.
  const double along = GapAlong(a, b, Normalized(row.normal));
  const double exact = std::max(exact_distance, along);
  if (!(std::abs(row.distance - exact) <= bound)) {
    return AssertionFailure() << "distance " << row.distance << ", exact " << exact << ", bound "
                              << bound;
  }
  if (!(exact - along <= 10 * bound)) {
    return AssertionFailure() << "the gap along the normal is " << along << ", not " << exact;
  }
  if (row.points.empty() || row.separations[0] != row.distance) {
    return AssertionFailure() << "the first point is not the deepest";
  }
  if (std::set(row.ids.begin(), row.ids.end()).size() != row.ids.size()) {
    return AssertionFailure() << "two points share an id: " << ::testing::PrintToString(row.ids);
  }
  for (size_t i = 0; i < row.points.size(); ++i) {
    const double separation = row.separations[i];
    if (!(separation >= row.distance && separation <= margin)) {
      return AssertionFailure() << "point " << i << " has the separation " << separation;
    }
    const double off_a = SignedDistance(a, row.points[i]);
    const double off_b = SignedDistance(b, row.points[i] + row.normal * separation);
    if (!(std::abs(off_a) <= 10 * bound && std::abs(off_b) <= 10 * bound)) {
      return AssertionFailure() << "point " << i << " of " << row.points.size() << " is " << off_a
                                << " off A and " << off_b << " off B; bound " << bound;
    }
  }
  return AssertionSuccess();
}

std::vector<ContactRow> JudgePairs(const std::vector<PlacedPair>& pairs, float margin) {
  const PairBatch batch = BatchOf(pairs);
  const auto collide = [&](Detail detail) {
    CollideQuery query = batch.Query(detail);
    query.margin = margin;
    return CollideEverywhere(query);
  };
  const CollideResult flags = collide(Detail::kFlags);
  EXPECT_EQ(flags.contacts.size(), 0);
  if (flags.hits.size() != pairs.size()) return {};

  std::vector<double> exact;
  std::vector<uint32_t> hitting;
  for (uint32_t i = 0; i < pairs.size(); ++i) {
    exact.push_back(Separate(pairs[i].ExactA(), pairs[i].ExactB()).distance);
    if (flags.hits[i] != 0) hitting.push_back(2 * i);
    if (std::abs(exact[i] - margin) > pairs[i].Bound(exact[i])) {
      EXPECT_EQ(flags.hits[i] != 0, exact[i] < margin) << "pair " << i << " at " << exact[i];
    }
  }

  std::vector<ContactRow> manifolds;
  for (const Detail detail : {Detail::kDeepest, Detail::kManifold, Detail::kPolygon}) {
    const CollideResult result = collide(detail);
    EXPECT_TRUE(result.hits == flags.hits) << "the flags depend on the detail";
    std::vector<uint32_t> reported;
    for (ContactRow row : Rows(result.contacts)) {
      if (detail == Detail::kManifold) manifolds.push_back(row);
      reported.push_back(row.body_a);
      const size_t i = row.body_a / 2;
      const PlacedPair& pair = pairs[i];
      const double bound = pair.Bound(exact[i]);
      if (detail == Detail::kPolygon && reported.size() <= manifolds.size() &&
          !HangsOnRounding(pair, row)) {
        const ContactRow& manifold = manifolds[reported.size() - 1];
        EXPECT_TRUE(Spans(manifold, row, bound, margin))
            << "pair " << i << Describe(pair, row) << Describe(pair, manifold);
      }
      for (Vec3d& point : row.points) point = point - pair.pose_a.position;
      EXPECT_TRUE(IsExactContact(row, pair.ExactA(), pair.ExactB(), exact[i], bound, margin))
          << "pair " << i << ", detail " << static_cast<int>(detail) << Describe(pair, row);
      EXPECT_TRUE(HasItsDetail(row, detail, bound)) << "pair " << i << Describe(pair, row);
    }
    EXPECT_EQ(reported, hitting);
  }
  return manifolds;
}

}  // namespace hullwire::testing
