#include "tests/unit/core/query/sweep/sweep_judge.h"

#include <algorithm>
#include <cmath>
#include <iterator>

#include "hullwire/core/math/tolerances.h"
#include "tests/unit/core/oracles/convex_judge.h"

namespace hullwire::testing {
namespace {

using ::testing::AssertionFailure;
using ::testing::AssertionResult;

constexpr int kSamples = 300;
// One step of a float below 1.
constexpr double kFractionRounding = 6e-8;

// Proves them apart for far less than a whole search costs.
double GapInA(const ExactConvex& a, const ExactConvex& b, const Transform& b_in_a,
              const Vec3d& normal) {
  return Dot(normal, b_in_a.translation) - a.Extent(normal) -
         b.Extent(-RotateBack(b_in_a.rotation, normal));
}

// The vertices that are within `depth` of the top, with every edge and face that they could span.
ExactConvex Cap(const ExactConvex& shape, const Vec3d& up, double depth) {
  ExactConvex cap;
  const double floor = shape.Extent(up) - shape.radius - depth;
  std::vector<Vec3d>& corners = cap.vertices;
  std::ranges::copy_if(shape.vertices, std::back_inserter(corners),
                       [&](const Vec3d& vertex) { return Dot(up, vertex) >= floor; });
  for (size_t i = 0; i < corners.size(); ++i) {
    for (size_t j = 0; j < i; ++j) {
      cap.edges.push_back({i, j});
      for (size_t k = 0; k < j; ++k)
        cap.face_normals.push_back(Cross(corners[i] - corners[k], corners[j] - corners[k]));
    }
  }
  return cap;
}

// A hull's merged face is uneven by up to the cooking tolerance, and the oracle knows only its mean
// plane, so it can find a gap too narrow by as much. Every axis gives a lower bound, so trying more
// can only bring that closer.
double DistanceOfUnevenFaces(const ExactConvex& a, const ExactConvex& b,
                             const ExactSeparation& rough, double unevenness) {
  if (a.disc || b.disc) return rough.distance;
  const Vec3d normal =
      Separate(Cap(a, rough.normal, unevenness), Cap(b, -rough.normal, unevenness)).normal;
  return std::max({rough.distance, GapAlong(a, b, normal), GapAlong(a, b, -normal)});
}

// Whether some two pieces with the row's numbers have exactly this contact at the moment.
AssertionResult DescribesItsParts(const SweptPair& pair, ContactRow row, double fraction,
                                  double margin) {
  const Vec3d origin = pair.a.change.start.position;
  for (Vec3d& point : row.points) point = point - origin;
  const double bound = pair.Bound(row.distance) + kFractionRounding * pair.Speed();
  AssertionResult result = AssertionFailure() << "no such parts";
  for (const SweptShape::Piece& of_a : pair.a.shape.pieces) {
    for (const SweptShape::Piece& of_b : pair.b.shape.pieces) {
      if (of_a.part != row.part_a || of_b.part != row.part_b) continue;
      const ExactConvex a = of_a.exact.Moved(pair.a.At(fraction, origin));
      const ExactConvex b = of_b.exact.Moved(pair.b.At(fraction, origin));
      result = IsExactContact(row, a, b, Separate(a, b).distance, bound, margin);
      if (result) return result;
    }
  }
  return result << " (parts " << row.part_a << " and " << row.part_b << " at " << fraction << ")";
}

// Asks at all four details, which must agree, and checks each row against its parts.
SweepAnswer JudgeRows(const SweptPair& pair, float margin, bool closest_approach) {
  const bool convex = pair.a.shape.shape->is_convex() && pair.b.shape.shape->is_convex();
  const SweepAnswer manifold = Sweep(pair, margin, Detail::kManifold, closest_approach);
  EXPECT_EQ(Sweep(pair, margin, Detail::kFlags, closest_approach).hit, manifold.hit);
  for (const Detail detail : {Detail::kDeepest, Detail::kManifold, Detail::kPolygon}) {
    const SweepAnswer answer = Sweep(pair, margin, detail, closest_approach);
    EXPECT_EQ(answer.hit, !answer.rows.empty());
    EXPECT_EQ(answer.fraction, manifold.fraction);
    if (convex || closest_approach || detail == Detail::kDeepest) {
      EXPECT_LE(answer.rows.size(), 1);
    }
    for (const ContactRow& row : answer.rows) {
      EXPECT_LE(row.distance, margin);
      EXPECT_LE(row.points.size(), detail == Detail::kDeepest    ? 1
                                   : detail == Detail::kManifold ? 4
                                                                 : 1000);
      // Parts that overlap from the start may have had their normals corrected.
      if (convex || answer.fraction > 0) {
        EXPECT_TRUE(DescribesItsParts(pair, row, answer.fraction, margin));
      }
    }
  }
  return manifold;
}

}  // namespace

double SweptPair::Bound(double distance) const {
  const double one = 2 * a.shape.shape->summary().reach, other = 2 * b.shape.shape->summary().reach;
  return 2e-5 * std::min(one, other) + 1e-6 * (std::max(one, other) + std::abs(distance));
}

double SweptPair::Speed() const {
  return Length((b.change.end.position - b.change.start.position) -
                (a.change.end.position - a.change.start.position)) +
         a.angle() * a.shape.shape->summary().reach + b.angle() * b.shape.shape->summary().reach;
}

SweepQuery::SweepQuery(const std::vector<SweptPair>& pairs) {
  for (const auto& [a, b] : pairs) {
    starts_.Add(a.shape.shape, a.change.start, b.shape.shape, b.change.start);
    ends_.Add(a.shape.shape, a.change.end, b.shape.shape, b.change.end);
  }
}

CollideQuery SweepQuery::Query(Detail detail, float margin, bool closest_approach) const {
  CollideQuery query = starts_.Query(detail);
  query.end_poses = ends_.Query(detail).bodies.poses;
  query.margin = margin;
  query.closest_approach = closest_approach;
  return query;
}

SweepAnswer Sweep(const SweptPair& pair, float margin, Detail detail, bool closest_approach) {
  const CollideResult result =
      CollideEverywhere(SweepQuery({pair}).Query(detail, margin, closest_approach));
  const Column<float>& fractions = result.contacts.fractions;
  EXPECT_EQ(fractions.size(), result.contacts.size());
  for (const float fraction : fractions) EXPECT_EQ(fraction, fractions[0]);
  return {!result.hits.empty() && result.hits[0] != 0, fractions.empty() ? -1 : fractions[0],
          Rows(result.contacts)};
}

bool ComesWithin(const SweptPair& pair, double distance, double start, double end) {
  const Vec3d origin = pair.a.change.start.position;
  const int steps = start < end ? kSamples : 0;
  const double unevenness =
      2 * kCookingTolerance *
      (pair.a.shape.shape->summary().reach + pair.b.shape.shape->summary().reach);
  std::vector<Transform> moments;
  for (int i = 0; i <= steps; ++i) {
    const double fraction = start + (end - start) * i / kSamples;
    moments.push_back(Inverse(pair.a.At(fraction, origin)) * pair.b.At(fraction, origin));
  }
  for (const auto& [a, part_a] : pair.a.shape.pieces) {
    for (const auto& [b, part_b] : pair.b.shape.pieces) {
      Vec3d normal{1, 0, 0};
      for (const Transform& b_in_a : moments) {
        if (GapInA(a, b, b_in_a, normal) > distance) continue;
        const Vec3d between = Apply(b_in_a, b.vertices[0]) - a.vertices[0];
        if (Length(between) > 0 && GapInA(a, b, b_in_a, Normalized(between)) > distance) continue;
        const ExactSeparation exact = Separate(a, b.Moved(b_in_a));
        if (exact.distance <= distance - unevenness) return true;
        if (exact.distance <= distance &&
            DistanceOfUnevenFaces(a, b.Moved(b_in_a), exact, unevenness) <= distance)
          return true;
        normal = exact.normal;
      }
    }
  }
  return false;
}

SweepAnswer JudgeFirstHit(const SweptPair& pair, float margin) {
  const SweepAnswer answer = JudgeRows(pair, margin, false);
  // The oracle for a cylinder is only a lower bound. For the others nothing is allowed but
  // rounding.
  const bool round = pair.a.shape.pieces[0].exact.disc || pair.b.shape.pieces[0].exact.disc;
  const double bound = pair.Bound(margin), inside = margin - bound * (round ? 1 : 1e-4) - 1e-14;
  if (answer.fraction != 0) {
    EXPECT_FALSE(ComesWithin(pair, inside, 0, answer.hit ? answer.fraction : 1))
        << "a hit comes before " << answer.fraction;
  }
  if (!answer.hit) return answer;
  const double at = answer.fraction;
  EXPECT_TRUE(ComesWithin(pair, margin + bound + kFractionRounding * pair.Speed(), at, at));
  if (pair.is_straight() && at > 0) {
    const double later = at + pair.Bound(pair.Speed()) / pair.Speed();
    // A point crosses a triangle in no time, so the samples can only come within a step of it.
    const bool pierces = margin == 0 && (pair.a.shape.shape->kind() == ShapeKind::kPoint ||
                                         pair.b.shape.shape->kind() == ShapeKind::kPoint);
    const double step = (later - at) * pair.Speed() / kSamples;
    EXPECT_TRUE(ComesWithin(pair, pierces ? step : margin + 1e-6 * bound, at, later))
        << "it stops short at " << at;
  }
  return answer;
}

SweepAnswer JudgeClosestApproach(const SweptPair& pair, float margin) {
  const SweepAnswer answer = JudgeRows(pair, margin, true);
  EXPECT_EQ(answer.hit, Sweep(pair, margin, Detail::kFlags).hit);
  const SweepAnswer touch = Sweep(pair, 0, Detail::kDeepest);
  if (touch.hit) {
    EXPECT_NEAR(answer.fraction, touch.fraction, pair.Bound(pair.Speed()) / pair.Speed());
    EXPECT_NEAR(answer.rows.at(0).distance, touch.rows.at(0).distance, pair.Bound(0));
  } else {
    const double least = answer.hit ? answer.rows.at(0).distance : margin;
    EXPECT_FALSE(ComesWithin(pair, least - pair.Bound(least), 0, 1))
        << "they come closer than " << least << " at " << answer.fraction;
    if (answer.hit) {
      const double reached = least + pair.Bound(least) + kFractionRounding * pair.Speed();
      EXPECT_TRUE(ComesWithin(pair, reached, answer.fraction, answer.fraction));
    }
  }
  return answer;
}

}  // namespace hullwire::testing
