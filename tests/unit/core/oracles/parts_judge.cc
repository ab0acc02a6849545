#include "tests/unit/core/oracles/parts_judge.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <optional>
#include <set>
#include <utility>

#include "tests/unit/core/oracles/convex_judge.h"

namespace hullwire::testing {
namespace {

using ::testing::AssertionFailure;
using ::testing::AssertionResult;
using ::testing::AssertionSuccess;

struct Entry {
  const ExactLeaf* leaf;
  const ExactElement* element;
  Vec3d min, max;

  const ExactConvex& convex() const { return element->convex; }
  bool is_triangle() const { return convex().vertices.size() == 3 && convex().edges.size() == 3; }
  bool has_interior() const { return leaf->solid_mesh || leaf->up; }
  double BoxGap(const Entry& other) const {
    return Length(Max(Max(min - other.max, other.min - max), Vec3d{0, 0, 0}));
  }
};

std::vector<Entry> Entries(const Assembly& assembly) {
  std::vector<Entry> entries;
  for (const ExactLeaf& leaf : assembly.leaves) {
    for (const ExactElement& element : leaf.elements) {
      Entry& entry = entries.emplace_back(Entry{&leaf, &element, {}, {}});
      for (int axis = 0; axis < 3; ++axis) {
        entry.min[axis] = -element.convex.Extent(-kIdentityTransform.rotation[axis]);
        entry.max[axis] = element.convex.Extent(kIdentityTransform.rotation[axis]);
      }
    }
  }
  return entries;
}

// A cylinder's side counts as a face.
bool HasFace(const ExactConvex& shape, const Vec3d& normal) {
  if (shape.disc && std::abs(Dot(shape.disc->axis, normal)) < 1e-5) return true;
  return std::any_of(shape.face_normals.begin(), shape.face_normals.end(), [&](const Vec3d& face) {
    return Length(Cross(face, normal)) < 1e-5 * Length(face);
  });
}

ExactConvex Shifted(const ExactConvex& shape, const Vec3d& shift) {
  return shape.Moved({kIdentityTransform.rotation, shift});
}

// Whether `inner` meets a curtain that hangs from the edge of a height field or of one of its
// holes.
bool PassesUnderRim(const ExactLeaf& terrain, const ExactLeaf& inner) {
  if (!terrain.up) return false;
  const Vec3d drop = *terrain.up * -100;
  for (const ExactElement& triangle : terrain.elements) {
    for (const auto& [from, to] : triangle.convex.edges) {
      const Vec3d start = triangle.convex.vertices[from], end = triangle.convex.vertices[to];
      const auto has_edge = [&](const ExactElement& other) {
        return std::ranges::count(other.convex.vertices, start) +
                   std::ranges::count(other.convex.vertices, end) ==
               2;
      };
      if (std::ranges::count_if(terrain.elements, has_edge) > 1) continue;
      const Vec3d across = Normalized(Cross(end - start, drop));
      const ExactConvex curtain{{start, end, end + drop, start + drop},
                                {{0, 1}, {1, 2}, {2, 3}, {3, 0}},
                                {across},
                                std::nullopt};
      for (const ExactElement& element : inner.elements) {
        const auto clear_along = [&](const Vec3d& axis) {
          return GapAlong(curtain, element.convex, axis) > 1e-6;
        };
        if (clear_along(across) || clear_along(-across)) continue;
        if (Separate(curtain, element.convex).distance <= 1e-6) return true;
      }
    }
  }
  return false;
}

// The pair in world axes, measured from A's position.
class Oracle {
 public:
  explicit Oracle(const PlacedAssemblies& pair)
      : origin_(pair.pose_a.position),
        bodies_{pair.a.Moved(ToTransform({{0, 0, 0}, pair.pose_a.rotation})),
                pair.b.Moved(ToTransform({pair.pose_b.position - origin_, pair.pose_b.rotation}))},
        entries_{Entries(bodies_[0]), Entries(bodies_[1])},
        known_(entries_[0].size() * entries_[1].size()) {
    std::vector<std::pair<double, size_t>> by_gap;
    by_gap.reserve(known_.size());
    for (size_t k = 0; k < known_.size(); ++k) by_gap.emplace_back(A(k).BoxGap(B(k)), k);
    std::sort(by_gap.begin(), by_gap.end());
    std::set<std::pair<const ExactLeaf*, const ExactLeaf*>> meeting;
    for (const auto& [gap, k] : by_gap) {
      if (gap > std::max(least_, 0.0)) break;
      least_ = std::min(least_, Exact(k).distance);
      if (Exact(k).distance <= 0) meeting.emplace(A(k).leaf, B(k).leaf);
    }
    for (const ExactLeaf& a : bodies_[0].leaves) {
      for (const ExactLeaf& b : bodies_[1].leaves) {
        if (meeting.contains({&a, &b})) continue;
        for (const auto& [outer, inner] : {std::pair{&a, &b}, std::pair{&b, &a}}) {
          if (PassesUnderRim(*outer, *inner)) {
            maybe_buried_ = true;
          } else if (EnclosesSome(*outer, *inner)) {
            maybe_buried_ = buried_ = true;
          }
        }
      }
    }
    const double sizes[] = {2 * pair.a.shape->summary().reach, 2 * pair.b.shape->summary().reach};
    bound_ = 2e-5 * std::min(sizes[0], sizes[1]) +
             1e-6 * (std::max(sizes[0], sizes[1]) + std::abs(least_));
  }

  void Judge(const CollideResult& result, bool swapped, double margin, Detail detail) {
    const bool hit = result.hits[0] != 0;
    EXPECT_TRUE(hit ? maybe_buried_ || least_ <= margin + bound_
                    : !buried_ && least_ >= margin - bound_)
        << "hit " << hit << ", least " << least_ << ", buried " << buried_;
    std::vector<ContactRow> rows = Rows(result.contacts);
    ASSERT_EQ(!rows.empty(), hit && detail != Detail::kFlags);
    if (rows.empty()) return;
    for (size_t i = 1; i < rows.size(); ++i) {
      EXPECT_LT(std::pair(rows[i - 1].part_a, rows[i - 1].part_b),
                std::pair(rows[i].part_a, rows[i].part_b));
    }
    double least = INFINITY;
    for (ContactRow& row : rows) {
      AsFromA(row, swapped);
      least = std::min(least, row.distance);
      EXPECT_LE(row.distance, std::isinf(margin) && rows.size() > 1 ? 0 : margin);
      EXPECT_LE(row.points.size(), detail == Detail::kDeepest    ? 1
                                   : detail == Detail::kManifold ? 4
                                                                 : 99);
      EXPECT_TRUE(IsSound(row, margin)) << "parts " << row.part_a << ", " << row.part_b;
    }
    // A face's normal, or the way out of a solid, makes a penetration deeper but never shallower.
    EXPECT_LE(least, least_ + bound_);
    if (least_ > bound_ && !buried_ && !(maybe_buried_ && least < 0)) {
      EXPECT_NEAR(least, least_, bound_);
    }
    if (buried_) {
      EXPECT_LT(least, 0);
    }
    if (detail == Detail::kDeepest) {
      EXPECT_EQ(rows.size(), 1);
    } else if (!maybe_buried_ && result.contacts.truncated.empty()) {
      ExpectEveryPlainPart(rows, std::isinf(margin) ? 0 : margin);
    }
  }

  void Count(double margin, PartsTally& tally) const {
    ++(buried_            ? tally.buried
       : least_ <= 0      ? tally.penetrating
       : least_ <= margin ? tally.apart
                          : tally.misses);
  }

 private:
  static bool EnclosesSome(const ExactLeaf& outer, const ExactLeaf& inner) {
    return std::any_of(inner.elements.begin(), inner.elements.end(), [&](const ExactElement& each) {
      Vec3d sum{0, 0, 0};
      for (const Vec3d& vertex : each.convex.vertices) sum = sum + vertex;
      return outer.Encloses(sum / static_cast<double>(each.convex.vertices.size()));
    });
  }

  const Entry& A(size_t k) const { return entries_[0][k / entries_[1].size()]; }
  const Entry& B(size_t k) const { return entries_[1][k % entries_[1].size()]; }
  const ExactSeparation& Exact(size_t k) {
    if (!known_[k]) known_[k] = Separate(A(k).convex(), B(k).convex());
    return *known_[k];
  }

  void AsFromA(ContactRow& row, bool swapped) const {
    for (size_t i = 0; i < row.points.size(); ++i) {
      row.points[i] = row.points[i] - origin_ + row.normal * (swapped ? row.separations[i] : 0);
    }
    if (!swapped) return;
    std::swap(row.part_a, row.part_b);
    row.normal = -row.normal;
  }

  // Whether an element that passes `near` rises above `own` along the direction.
  template <class Near>
  bool AnyRises(int side, const Entry& own, const Vec3d& direction, double by, Near near) const {
    const double height = own.convex().Extent(direction);
    return std::any_of(entries_[side].begin(), entries_[side].end(), [&](const Entry& other) {
      return &other != &own && own.BoxGap(other) < 1e-4 &&
             other.convex().Extent(direction) > height + by && near(other);
    });
  }

  bool IsGhost(int side, const Entry& own, const Vec3d& point, const Vec3d& direction) const {
    return !HasFace(own.convex(), direction) &&
           AnyRises(side, own, direction, 1e-3, [&](const Entry& other) {
             return SignedDistance(other.convex(), point) < 1e-9;
           });
  }

  // An edge that is closest all along has a true normal, even if another part hides one end.
  static Vec3d MiddleOfClosest(const ContactRow& row) {
    Vec3d sum = row.points[0];
    double count = 1;
    for (size_t i = 1; i < row.points.size(); ++i) {
      if (row.separations[i] > row.separations[0]) continue;
      sum = sum + row.points[i];
      ++count;
    }
    return sum / count;
  }

  // Along the outward normal of a triangle of `outer`, far enough for `inner` to clear its plane.
  bool IsWayOut(const Entry& outer, const Entry& inner, const Vec3d& normal,
                double distance) const {
    if (!maybe_buried_ || !outer.has_interior() || distance >= 0) return false;
    const double gap = GapAlong(outer.convex(), inner.convex(), normal);
    return HasFace(outer.convex(), normal) && std::abs(gap - distance) <= bound_;
  }

  AssertionResult IsSound(const ContactRow& row, double margin) {
    AssertionResult last = AssertionFailure() << "no element of its parts is near its point";
    const Vec3d on_a = row.points[0], on_b = on_a + row.normal * row.distance;
    for (size_t k = 0; k < known_.size(); ++k) {
      const Entry &a = A(k), &b = B(k);
      if (a.element->part != row.part_a || b.element->part != row.part_b) continue;
      if (IsWayOut(a, b, row.normal, row.distance) || IsWayOut(b, a, -row.normal, row.distance)) {
        return AssertionSuccess();
      }
      if (a.BoxGap({{}, {}, on_a, on_a}) > 1e-3 || b.BoxGap({{}, {}, on_b, on_b}) > 1e-3) continue;
      last = IsExactContact(row, a.convex(), b.convex(), Exact(k).distance, bound_, margin);
      const Vec3d middle = MiddleOfClosest(row);
      if (last && row.distance > bound_ &&
          (IsGhost(0, a, middle, row.normal) ||
           IsGhost(1, b, middle + row.normal * row.distance, -row.normal))) {
        last = AssertionFailure() << "a ghost normal";
      }
      if (last || IsFaceContact(row, a, b, margin)) return AssertionSuccess();
    }
    return last;
  }

  // A face's normal, with the distance along it at which the two just touch.
  bool IsFaceContact(const ContactRow& row, const Entry& a, const Entry& b, double margin) const {
    if (!(!bodies_[0].shape->is_convex() && HasFace(a.convex(), row.normal)) &&
        !(!bodies_[1].shape->is_convex() && HasFace(b.convex(), row.normal))) {
      return false;
    }
    const auto gap_after = [&](double lift) {
      return Separate(a.convex(), Shifted(b.convex(), row.normal * (lift - row.distance))).distance;
    };
    if (std::abs(gap_after(0)) > bound_ || gap_after(1e-2) < -bound_) return false;
    for (size_t i = 0; i < row.points.size(); ++i) {
      const double separation = row.separations[i];
      if (separation < row.distance || separation > margin ||
          std::abs(SignedDistance(a.convex(), row.points[i])) > 10 * bound_ ||
          std::abs(SignedDistance(b.convex(), row.points[i] + row.normal * separation)) >
              10 * bound_) {
        return false;
      }
    }
    return true;
  }

  // Whether nothing about the body could make the element's own normal a ghost.
  bool IsPlain(int side, const Entry& own, const Vec3d& direction) const {
    if (own.has_interior() && least_ < bound_) return false;
    if (bodies_[side].shape->compound() == nullptr) {
      if (own.is_triangle() && HasFace(own.convex(), direction) &&
          Length(own.convex().face_normals[0]) > 1e-3) {
        return true;
      }
    } else if (std::any_of(entries_[side].begin(), entries_[side].end(), [&](const Entry& other) {
                 return other.leaf != own.leaf && other.has_interior();
               })) {
      return false;
    }
    return !AnyRises(side, own, direction, 1e-12, [](const Entry&) { return true; });
  }

  void ExpectEveryPlainPart(const std::vector<ContactRow>& rows, double margin) {
    for (size_t k = 0; k < known_.size(); ++k) {
      const Entry &a = A(k), &b = B(k);
      if (a.BoxGap(b) > margin) continue;
      const auto [distance, normal] = Exact(k);
      if (distance > margin - bound_ || !IsPlain(0, a, normal) || !IsPlain(1, b, -normal)) {
        continue;
      }
      // Halfway through, the other way out is as short, and may be a ghost that yields.
      if (distance < -bound_ && GapAlong(a.convex(), b.convex(), -normal) >= distance - 1e-12 &&
          !(IsPlain(0, a, -normal) && IsPlain(1, b, normal))) {
        continue;
      }
      const auto row = std::find_if(rows.begin(), rows.end(), [&](const ContactRow& each) {
        return each.part_a == a.element->part && each.part_b == b.element->part;
      });
      ASSERT_TRUE(row != rows.end())
          << "no contact for parts " << a.element->part << ", " << b.element->part << " at "
          << distance << (a.convex().disc || b.convex().disc ? ", with a cylinder" : "");
      // Any gap is a lower bound, so this can only bring a cylinder's inexact oracle closer.
      const double exact =
          std::max(distance, GapAlong(a.convex(), b.convex(), Normalized(row->normal)));
      EXPECT_LE(row->distance, exact + bound_)
          << "parts " << a.element->part << ", " << b.element->part;
    }
  }

  Vec3d origin_;
  Assembly bodies_[2];
  std::vector<Entry> entries_[2];
  std::vector<std::optional<ExactSeparation>> known_;
  double least_ = INFINITY;
  bool buried_ = false;
  // The contract leaves open what is only partly below a height field.
  bool maybe_buried_ = false;
  double bound_;
};

}  // namespace

CollideResult CollideOnce(const ShapePtr& a, const Pose& pose_a, const ShapePtr& b,
                          const Pose& pose_b, float margin, Detail detail) {
  PairBatch batch;
  batch.Add(a, pose_a, b, pose_b);
  CollideQuery query = batch.Query(detail);
  query.margin = margin;
  return CollideEverywhere(query);
}

void JudgeParts(const PlacedAssemblies& pair, const std::vector<float>& margins,
                PartsTally& tally) {
  Oracle oracle(pair);
  for (const float margin : margins) {
    oracle.Count(margin, tally);
    for (const bool swapped : {false, true}) {
      const PlacedAssemblies asked = swapped ? pair.Swapped() : pair;
      std::set<uint8_t> flags;
      std::vector<float> least;
      for (const Detail detail :
           {Detail::kFlags, Detail::kDeepest, Detail::kManifold, Detail::kPolygon}) {
        SCOPED_TRACE(::testing::Message() << "margin " << margin << ", swapped " << swapped
                                          << ", detail " << static_cast<int>(detail));
        const CollideResult result =
            CollideOnce(asked.a.shape, asked.pose_a, asked.b.shape, asked.pose_b, margin, detail);
        ASSERT_EQ(result.hits.size(), 1);
        flags.insert(result.hits[0]);
        oracle.Judge(result, swapped, margin, detail);
        if (result.contacts.size() > 0)
          least.push_back(std::ranges::min(result.contacts.distances));
      }
      EXPECT_EQ(flags.size(), 1) << "the flag depends on the detail";
      for (const float distance : least)
        EXPECT_NEAR(distance, least[0], 1e-5) << "margin " << margin;
    }
  }
}

}  // namespace hullwire::testing
