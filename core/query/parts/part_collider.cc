#include "hullwire/core/query/parts/part_collider.h"

#include <algorithm>
#include <cmath>
#include <optional>

#include "hullwire/core/query/parts/burial.h"
#include "hullwire/core/query/parts/contact_gatherer.h"
#include "hullwire/core/query/parts/enclosure.h"
#include "hullwire/core/query/parts/least_contacts.h"
#include "hullwire/core/query/parts/near_pairs.h"
#include "hullwire/core/shapes/round_shapes.h"

namespace hullwire::parts {
namespace {

bool Hits(const Body& a, const Body& b, double margin, PartWorkspace& workspace) {
  NearSearch search{margin};
  ForEachNearPair(a, b, search, workspace, [&](const NearPair& pair) {
    search.done = AreWithin(pair.shapes, margin, workspace.convex);
  });
  const auto stop = [](const Body&, const Body&) { return false; };
  return search.done || !ForEachEnclosure(a, b, workspace, stop) ||
         !ForEachEnclosure(b, a, workspace, stop);
}

// Or the first that penetrates.
std::optional<Touch> Closest(const Body& a, const Body& b, double margin,
                             PartWorkspace& workspace) {
  std::optional<Touch> closest;
  NearSearch search{margin};
  ForEachNearPair(a, b, search, workspace, [&](const NearPair& pair) {
    const std::optional<Separation> found = Separate(pair.shapes, search.limit, workspace.convex);
    if (!found) return;
    const Touch touch = pair.ToTouch(*found);
    if (closest && !IsLessDistant(touch, *closest)) return;
    closest = touch;
    search = {Max(found->distance, 0), touch.separation.normal, found->distance <= 0};
  });
  return closest;
}

// Whether a gap lies within a solid, where closing it is the way out. Unless something is buried,
// only the back of a triangle is worth asking about.
bool IsInnerGap(const NearPair& pair, const Separation& found, bool any_buried,
                PartWorkspace& workspace) {
  const auto holds = [&](const Body& leaf, const Convex& triangle, const Separation& local) {
    const auto& [a, b, c] = triangle.points;
    return (any_buried || Dot(Cross(b - a, c - a), local.normal) <= 0) &&
           Encloses({leaf.shape, kIdentityTransform},
                    OffTheEdge(triangle, local.point) + local.normal * local.distance, workspace);
  };
  const ConvexPair& shapes = pair.shapes;
  if (found.distance <= Max(pair.leaf_a.flush(), pair.leaf_b.flush())) return false;
  if (HasInterior(*pair.leaf_a.shape) && holds(pair.leaf_a, shapes.a, found)) return true;
  return HasInterior(*pair.leaf_b.shape) &&
         holds(pair.leaf_b, shapes.b, Moved(Reversed(found), Inverse(shapes.b_in_a)));
}

void Write(const Body& body_a, const Body& body_b, const PartContact& contact,
           const PairQuestion& question, Column<ContactPoint>& points) {
  const auto& [element_a, element_b, separation] = contact.touch;
  points.clear();
  if (contact.buried) {
    points.push_back({separation.point, separation.distance, 0});
  } else {
    const PlacedElement a = body_a.Place(element_a), b = body_b.Place(element_b);
    const Transform to_a = Inverse(a.place), b_in_a = to_a * b.place;
    points.Append(question.workspace.area.Find({a.convex, b.convex, b_in_a},
                                               Moved(separation, to_a), question.margin,
                                               question.detail, question.workspace.work));
    for (ContactPoint& point : points) point.position = Apply(a.place, point.position);
  }
  question.out.Add(
      {element_a.part, element_b.part, separation.distance, separation.normal, points});
}

}  // namespace

class Answerer {
 public:
  bool Collide(const PairQuestion& question, const Transform& b_in_a) {
    PartWorkspace workspace{question.workspace, question.allowance, *point_};
    const Body a{&question.a, kIdentityTransform}, b{&question.b, b_in_a};
    if (question.detail == Detail::kFlags) return Hits(a, b, question.margin, workspace);

    kept_.Clear();
    FindBurials(a, b, workspace);
    bool only_least = question.detail == Detail::kDeepest;
    if (only_least || std::isinf(question.margin)) {
      only_least |= !GatherPenetratingElseClosest(a, b, question.margin, workspace);
    } else {
      Gather(a, b, question.margin, workspace);
    }

    std::span<const PartContact> contacts = kept_.Finish(question.workspace.work);
    if (contacts.empty()) return false;
    if (only_least) {
      const auto least = std::ranges::min_element(contacts, IsLessDistant, &PartContact::touch);
      contacts = {&*least, 1};
    } else if (kept_.truncated()) {
      question.out.MarkTruncated();
    }
    for (const PartContact& contact : contacts) Write(a, b, contact, question, points_);
    return true;
  }

  size_t capacity_bytes() const {
    return sizeof(*this) + kept_.capacity_bytes() + gatherer_.capacity_bytes() +
           burials_.capacity_bytes() + points_.capacity_bytes();
  }

 private:
  void FindBurials(const Body& a, const Body& b, PartWorkspace& workspace) {
    burials_.Find(a, b, workspace,
                  [&](const Touch& touch) { kept_.Add({touch, true}, workspace.convex.work); });
    burials_.Find(b, a, workspace, [&](const Touch& touch) {
      kept_.Add({{touch.b, touch.a, Reversed(touch.separation)}, true}, workspace.convex.work);
    });
  }

  void Gather(const Body& a, const Body& b, double limit, PartWorkspace& workspace,
              bool drops_inner_gaps = true) {
    const bool any_buried = !kept_.empty();
    bool dropped = false;
    gatherer_.Start(a, b, limit, kept_, workspace);
    NearSearch search{limit};
    ForEachNearPair(a, b, search, workspace, [&](const NearPair& pair) {
      std::optional<Separation> found = Separate(pair.shapes, search.limit, workspace.convex);
      if (found && drops_inner_gaps && IsInnerGap(pair, *found, any_buried, workspace)) {
        found.reset();
        dropped = true;
      }
      gatherer_.Add(pair, found);
      // A face's normal may make any penetration deeper, but no gap narrower.
      search.limit = Min(limit, Max(kept_.cutoff(), 0));
    });
    gatherer_.Finish();
    if (!dropped || kept_.least_distance() <= gatherer_.tolerance()) return;
    // What reaches under the edge of a height field without touching it has nothing to get out of.
    kept_.Clear();
    Gather(a, b, limit, workspace, false);
  }

  // Returns whether the pair penetrates.
  bool GatherPenetratingElseClosest(const Body& a, const Body& b, double margin,
                                    PartWorkspace& workspace) {
    if (!kept_.empty()) {
      Gather(a, b, 0, workspace);
      return true;
    }
    const std::optional<Touch> closest = Closest(a, b, margin, workspace);
    if (!closest) return false;
    const double distance = closest->separation.distance;
    gatherer_.Start(a, b, margin, kept_, workspace);
    if (distance <= 0) {
      Gather(a, b, 0, workspace);
    } else if (gatherer_.HasTrueNormal(*closest)) {
      kept_.Add({*closest, false}, workspace.convex.work);
    } else {
      // Rounding has put the edge of a flush part a hair closer than its neighbour's face.
      Gather(a, b, Min(distance + gatherer_.tolerance(), margin), workspace);
    }
    // Where it only just touches, rounding can disagree with the search above.
    if (kept_.empty()) kept_.Add({*closest, false}, workspace.convex.work);
    return distance <= 0;
  }

  const ShapePtr point_ = CookPoint();
  LeastContacts kept_;
  ContactGatherer gatherer_;
  Burials burials_;
  Column<ContactPoint> points_;
};

}  // namespace hullwire::parts

namespace hullwire {

class PartCollider::State : public parts::Answerer {};

PartCollider::PartCollider() : state_(std::make_unique<State>()) {}
PartCollider::~PartCollider() = default;

bool PartCollider::Collide(const PairQuestion& question, const Transform& b_in_a) {
  return state_->Collide(question, b_in_a);
}

size_t PartCollider::capacity_bytes() const { return state_->capacity_bytes(); }

}  // namespace hullwire
