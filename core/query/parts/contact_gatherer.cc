#include "hullwire/core/query/parts/contact_gatherer.h"

#include <algorithm>
#include <limits>

#include "hullwire/core/math/tolerances.h"
#include "hullwire/core/query/parts/face_contact.h"
#include "hullwire/core/query/parts/ghost_correction.h"

namespace hullwire::parts {
namespace {

constexpr double kTrueNormal = std::numeric_limits<double>::infinity();
constexpr double kNoFace = -std::numeric_limits<double>::infinity();
constexpr size_t kMaxUnsettled = 4096;
constexpr size_t kMaxNearTriangles = 64;
constexpr size_t kMaxPushes = 16;
constexpr uint64_t kWorkPerTouch = 80;
constexpr uint64_t kWorkPerPush = 15;

}  // namespace

void ContactGatherer::Start(const Body& a, const Body& b, double limit, LeastContacts& kept,
                            PartWorkspace& workspace) {
  a_ = &a;
  b_ = &b;
  kept_ = &kept;
  workspace_ = &workspace;
  limit_ = limit;
  tolerance_ = Max(a.flush(), b.flush());
  least_ghost_.reset();
  any_may_yield_ = false;
  is_waiting_ = (a.shape->surface() != nullptr && b.shape->is_convex()) ||
                (b.shape->surface() != nullptr && a.shape->is_convex());
  waiting_.clear();
  near_triangles_.clear();
  unsettled_.clear();
  pushes_.clear();
}

bool ContactGatherer::HasTrueNormal(const Touch& touch) {
  const PlacedElement a = a_->Place(touch.a), b = b_->Place(touch.b);
  return !IsBackwards(a, b, touch.separation, tolerance_) &&
         !FindGhost({*a_, a, b}, touch.separation, *workspace_) &&
         !FindGhost({*b_, b, a}, Reversed(touch.separation), *workspace_);
}

void ContactGatherer::Add(const NearPair& pair, const std::optional<Separation>& found) {
  if (is_waiting_ && near_triangles_.size() == kMaxNearTriangles) JudgeWaiting(false);
  if (is_waiting_) {
    near_triangles_.push_back(pair.triangle_a != nullptr ? *pair.triangle_a : *pair.triangle_b);
    if (found) waiting_.push_back(pair.ToTouch(*found));
  } else if (found) {
    Judge(pair.ToTouch(*found), false);
  }
}

void ContactGatherer::JudgeWaiting(bool knows_all_near) {
  for (const Touch& touch : waiting_) Judge(touch, knows_all_near);
  is_waiting_ = false;
  near_triangles_.clear();
}

void ContactGatherer::Judge(Touch touch, bool knows_all_near) {
  workspace_->convex.work += kWorkPerTouch;
  const PlacedElement a = a_->Place(touch.a), b = b_->Place(touch.b);
  if (IsBackwards(a, b, touch.separation, tolerance_))
    touch.separation.normal = -touch.separation.normal;
  const ContactSide sides[2] = {{*a_, a, b}, {*b_, b, a}};
  // A deeper point may lie beyond the other shape, among triangles that are not near it.
  const double shallow = -(2 * (a.convex.radius + b.convex.radius) + limit_);
  const KnownTriangles known{near_triangles_,
                             knows_all_near && touch.separation.distance >= shallow};
  const std::optional<Ghost> ghosts[2] = {
      FindGhost(sides[0], touch.separation, *workspace_, known),
      FindGhost(sides[1], Reversed(touch.separation), *workspace_, known)};
  if (unsettled_.size() == kMaxUnsettled) Settle();
  const bool penetrates = touch.separation.distance <= 0;
  if (!ghosts[0] && !ghosts[1]) {
    kept_->Add({touch, false}, workspace_->convex.work);
    unsettled_.push_back({touch, kTrueNormal, penetrates});
    return;
  }
  if (!least_ghost_ || IsLessDistant(touch, *least_ghost_)) least_ghost_ = touch;
  if (const std::optional<Separation> corrected =
          CorrectGhost(sides, ghosts, touch.separation, limit_, *workspace_)) {
    unsettled_.push_back(
        {{touch.a, touch.b, *corrected}, GapAlong(a, b, corrected->normal), penetrates});
  } else if (!CoresAreApart(sides[ghosts[0] ? 0 : 1], touch.separation.distance)) {
    unsettled_.push_back({touch, kNoFace, penetrates});
  } else {
    return;
  }
  any_may_yield_ = true;
}

void ContactGatherer::NotePush(const Separation& contact) {
  const Push push{contact.normal, contact.distance};
  Push* const rival = std::find_if(pushes_.begin(), pushes_.end(), [&](const Push& other) {
    return Dot(other.normal, push.normal) > kSameWayCosine;
  });
  if (rival == pushes_.end()) {
    if (pushes_.size() < kMaxPushes) pushes_.push_back(push);
  } else if (push.distance < rival->distance) {
    *rival = push;
  }
}

bool ContactGatherer::Yields(const Unsettled& unsettled) {
  const Separation& own = unsettled.touch.separation;
  const PlacedElement a = a_->Place(unsettled.touch.a), b = b_->Place(unsettled.touch.b);
  return std::any_of(pushes_.begin(), pushes_.end(), [&](const Push& push) {
    workspace_->convex.work += kWorkPerPush;
    if (unsettled.plane_gap > kNoFace && Dot(push.normal, own.normal) > kSameWayCosine)
      return false;
    const double gap = GapAlong(a, b, push.normal);
    if (gap >= push.distance - tolerance_) return gap > unsettled.plane_gap + tolerance_;
    // A long triangle can reach past the push's plane far from where the two meet.
    if (push.distance > 0 || (unsettled.plane_gap > kNoFace && own.distance >= push.distance)) {
      return false;
    }
    Transform pushed = b.place;
    pushed.translation = pushed.translation + push.normal * (tolerance_ - push.distance);
    return !AreWithin({a.convex, b.convex, Inverse(a.place) * pushed}, 0, workspace_->convex);
  });
}

// What penetrates comes first, so that its fate does not depend on the margin.
void ContactGatherer::Settle() {
  std::sort(unsettled_.begin(), unsettled_.end(), [](const Unsettled& one, const Unsettled& other) {
    if (one.penetrates != other.penetrates) return one.penetrates;
    if (one.plane_gap != other.plane_gap) return one.plane_gap > other.plane_gap;
    return IsLessDistant(one.touch, other.touch);
  });
  for (const Unsettled& unsettled : unsettled_) {
    if (workspace_->Spend(kWorkPerTouch)) break;
    if (unsettled.plane_gap < kTrueNormal) {
      if (Yields(unsettled)) continue;
      kept_->Add({unsettled.touch, false}, workspace_->convex.work);
    }
    if (unsettled.plane_gap > kNoFace) NotePush(unsettled.touch.separation);
  }
  unsettled_.clear();
}

void ContactGatherer::Finish() {
  if (is_waiting_) JudgeWaiting(true);
  if (any_may_yield_) Settle();
  if (least_ghost_ && kept_->least_distance() > least_ghost_->separation.distance + tolerance_) {
    kept_->Add({*least_ghost_, false}, workspace_->convex.work);
  }
}

}  // namespace hullwire::parts
