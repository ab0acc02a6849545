#include "hullwire/core/dynamics/contacts/contact_finder.h"

#include <algorithm>
#include <limits>
#include <string>

#include "hullwire/core/dynamics/contacts/pair_outlook.h"
#include "hullwire/core/math/tolerances.h"

namespace hullwire::dynamics {
namespace {

constexpr uint32_t kNoSearch = ~0U;
constexpr float kNever = std::numeric_limits<float>::infinity();
// Each halves, at worst, how far a ball is from the edge that it rolls up to.
constexpr int kMostLooksAhead = 8;

Pose Turned(const ActorState& state, const Vec3& turn) {
  if (turn == Vec3{0, 0, 0}) return state.pose;
  const Quatd by = TurnBy(Cast<double>(turn));
  return {state.centre + Rotate(by, state.pose.position - state.centre),
          Cast<float>(by * Cast<double>(state.rotation))};
}

}  // namespace

Status ContactFinder::FindDisturbed(std::span<NearPair> pairs, StepBudget& budget,
                                    Column<uint32_t>& sleepers) {
  queries_.Clear();
  for (const NearPair& pair : pairs) {
    const ActorState &of_a = actors_.states[pair.slots.a], &of_b = actors_.states[pair.slots.b];
    if ((of_a.island == 0 && of_b.island == 0) || !(of_a.active || of_b.active)) continue;
    const auto [sleeper, other] =
        of_a.island != 0 ? pair.slots : SlotPair{pair.slots.b, pair.slots.a};
    // What moves within the reach of its wheels may get under one.
    const ActorState &asleep = actors_.states[sleeper], &moving = actors_.states[other];
    if (asleep.wheel_reach > 0 && Length(moving.velocity) > options_.sleep_speed) {
      queries_.Add(sleeper, *point_, asleep.pose, *actors_.fixed[other].shape, moving.pose,
                   asleep.wheel_reach);
    }
    if (IsProvedApart(pair, actors_)) continue;
    const PairOutlook outlook(actors_, pair.slots, options_);
    if (outlook.PassesWide()) continue;
    queries_.Add(sleeper, *outlook.a.shape, of_a.pose, *outlook.b.shape, of_b.pose,
                 outlook.WakingMargin());
  }
  if (Status status = queries_.Run(Detail::kFlags, budget); !status.ok()) return status;
  for (size_t i = 0; i < queries_.size(); ++i) {
    if (queries_.hit(i)) sleepers.push_back(queries_.tag(i));
  }
  return {};
}

void ContactFinder::Plan(std::span<NearPair> pairs, std::span<const Touch> old) {
  sources_.clear();
  searches_.clear();
  queries_.Clear();
  uint32_t next_old = 0;
  for (NearPair& pair : pairs) {
    while (next_old < old.size() && old[next_old].key() < pair.key) ++next_old;
    Run run{next_old, 0};
    for (; next_old < old.size() && old[next_old].key() == pair.key; ++next_old) ++run.count;
    if (run.count == 0 && IsProvedApart(pair, actors_)) continue;

    const PairOutlook outlook(actors_, pair.slots, options_);
    if (outlook.of_a.island != 0 || outlook.of_b.island != 0) continue;
    if (run.count > 0 && outlook.closing < outlook.offset / 2 &&
        StillServes(old[run.first], actors_, outlook.offset)) {
      sources_.push_back({run, kNoSearch});
      continue;
    }
    if (outlook.PassesWide()) {
      outlook.NoteGap(outlook.GapOfBalls(), pair);
      continue;
    }
    const float margin = outlook.Margin();
    const auto search = static_cast<uint32_t>(searches_.size());
    sources_.push_back({run, search});
    const bool was_held = std::ranges::any_of(
        old.subspan(run.first, run.count), [](const Touch& touch) { return touch.manifold.held; });
    // A rolling contact moves within the interval. Where it starts, it would always lag, and a body
    // would rock ever harder.
    const bool is_midway =
        was_held && (outlook.a.round || outlook.b.round) && outlook.closing < outlook.offset / 2;
    searches_.push_back({&pair,
                         run,
                         {},
                         was_held,
                         is_midway,
                         margin,
                         is_midway ? 0.5F : 0,
                         kNever,
                         kNever,
                         {0, 0, 0}});
    if (is_midway) {
      Ask(search, LeadOf(searches_[search]), margin);
    } else {
      queries_.Add(search, *outlook.a.shape, outlook.of_a.pose, *outlook.b.shape, outlook.of_b.pose,
                   margin, pair.axis);
    }
  }
}

Lead ContactFinder::LeadOf(const Search& search) const {
  if (search.ahead == 0) return {};
  const ActorState &a = actors_.states[search.pair->slots.a],
                   &b = actors_.states[search.pair->slots.b];
  const Vec3d shift = Cast<double>((b.travel - a.travel) * search.ahead);
  if (!search.is_midway) return {shift};
  return {shift, a.turn * search.ahead, b.turn * search.ahead};
}

void ContactFinder::Ask(uint32_t search, const Lead& lead, float margin) {
  const auto [a, b] = searches_[search].pair->slots;
  Pose pose_b = Turned(actors_.states[b], lead.turn_b);
  pose_b.position = pose_b.position + lead.shift;
  queries_.Add(search, *actors_.fixed[a].shape, Turned(actors_.states[a], lead.turn_a),
               *actors_.fixed[b].shape, pose_b, margin);
}

void ContactFinder::TakeRows(size_t query) {
  Search& search = searches_[queries_.tag(query)];
  const RowRange& rows = queries_.rows(query);
  search.found = {static_cast<uint32_t>(fresh_.size()), 0};
  search.distance = search.next_ahead = kNever;
  if (rows.rows == 0) return;

  const Contacts& contacts = queries_.contacts();
  const SlotPair slots = search.pair->slots;
  const Vec3 travel = actors_.states[slots.b].travel - actors_.states[slots.a].travel;
  const float rest_gap =
      actors_.fixed[slots.a].material.rest_offset + actors_.fixed[slots.b].material.rest_offset;
  const float slop = kArrivedAhead * options_.contact_offset;
  uint32_t point = rows.first_point;
  for (uint32_t row = rows.first_row; row < rows.first_row + rows.rows;
       point += contacts.point_counts[row++]) {
    const Vec3 normal = queries_.normal(row);
    const float approach = -Dot(travel, normal), distance = contacts.distances[row];
    // The bodies would start behind a plane that they leave.
    if (search.ahead > 0 && !search.is_midway && approach <= 0) continue;
    fresh_.push_back(MakeTouch(actors_, slots, contacts, row, point, LeadOf(search)));
    ++search.found.count;
    if (distance < search.distance) {
      search.distance = distance;
      search.normal = normal;
    }
    if (const float gap = distance - rest_gap; approach * (1 - search.ahead) > gap + slop) {
      search.next_ahead = std::min(search.next_ahead, search.ahead + gap / approach);
    }
  }
  if (search.distance - rest_gap > kLastingGap * options_.contact_offset) {
    for (size_t i = search.found.first; i < fresh_.size(); ++i) fresh_[i].manifold.lasts = false;
  }
  const float slow = kSlowTravel * options_.contact_offset;
  if (search.is_midway || LengthSquared(travel) <= slow * slow) {
    search.next_ahead = kNever;
  } else if (search.next_ahead != kNever && search.distance - rest_gap <= slop) {
    search.next_ahead = Skims(search, travel) ? 1 : kNever;
  }
}

// A ball that is sunk a little meets the next tile's edge at a slight angle, and is over it long
// before the interval ends. The plane where it ends is then the truer one.
bool ContactFinder::Skims(const Search& search, const Vec3& travel) const {
  const auto [a, b] = search.pair->slots;
  if (search.was_held || search.ahead == 1) return false;
  if (!actors_.fixed[a].round && !actors_.fixed[b].round) return false;
  return -Dot(travel, search.normal) <
         std::min(kSkimmingSine * Length(travel), options_.contact_offset);
}

// Where bodies that are apart would reach their plane, asks again at that place. If they really
// meet, that gives the normal of the impact. If not, the new plane lets them pass.
Status ContactFinder::LookAhead(StepBudget& budget) {
  for (int round = 0; round < kMostLooksAhead; ++round) {
    queries_.Clear();
    for (uint32_t i = 0; i < searches_.size(); ++i) {
      Search& search = searches_[i];
      if (search.next_ahead == kNever) continue;
      search.ahead = search.next_ahead;
      Ask(i, LeadOf(search), search.margin);
    }
    if (queries_.size() == 0) break;
    if (Status status = queries_.Run(Detail::kManifold, budget); !status.ok()) return status;
    for (size_t i = 0; i < queries_.size(); ++i) TakeRows(i);
  }
  return {};
}

// A box that slides from one belt to the next is sunk a little, so the next one's side is in its
// way. Pressed against that side, it would hardly get deeper, which is how such a contact is known.
Status ContactFinder::DropGrazes(std::span<const Touch> old, StepBudget& budget) {
  const auto probe_depth = [&](const Search& search) {
    const Actor &a = actors_.fixed[search.pair->slots.a], &b = actors_.fixed[search.pair->slots.b];
    if (a.is_dynamic() && b.is_dynamic()) return 0.0F;
    return std::min(kGrazeProbe * options_.contact_offset,
                    kProbedThickness * (a.thickness + b.thickness));
  };
  const auto faces_like = [&](const Search& search, const Touch& touch) {
    const Vec3 normal = Rotate(actors_.states[touch.greater].axes, touch.manifold.normal);
    const float cosine = Dot(normal, search.normal);
    return (touch.lesser == search.pair->slots.b ? cosine : -cosine) > kSameWayCosine;
  };
  queries_.Clear();
  for (uint32_t i = 0; i < searches_.size(); ++i) {
    const Search& search = searches_[i];
    if (search.found.count == 0) continue;
    const float depth = probe_depth(search);
    if (depth < kSlop * options_.contact_offset || search.distance < -kGrazeShare * depth) continue;
    const auto is_known = [&](const Touch& touch) { return faces_like(search, touch); };
    if (std::ranges::any_of(old.subspan(search.old.first, search.old.count), is_known)) continue;
    Lead pressed = LeadOf(search);
    pressed.shift = pressed.shift - Cast<double>(search.normal * (search.distance + depth));
    Ask(i, pressed, 0);
  }
  if (Status status = queries_.Run(Detail::kDeepest, budget); !status.ok()) return status;

  for (size_t i = 0; i < queries_.size(); ++i) {
    Search& search = searches_[queries_.tag(i)];
    const float depth =
        queries_.hit(i) ? -queries_.contacts().distances[queries_.rows(i).first_row] : 0;
    if (depth >= kGrazeShare * probe_depth(search)) continue;
    Touch* const first = &fresh_[search.found.first];
    const auto grazes = [&](const Touch& touch) { return faces_like(search, touch); };
    search.found.count =
        static_cast<uint32_t>(std::remove_if(first, first + search.found.count, grazes) - first);
  }
  return {};
}

// Slow pairs that missed need not be asked again until they have gone as far as they are apart.
Status ContactFinder::MeasureClearances(StepBudget& budget) {
  queries_.Clear();
  for (uint32_t i = 0; i < searches_.size(); ++i) {
    const Search& search = searches_[i];
    if (search.distance != kNever || search.ahead > 0) continue;
    const PairOutlook outlook(actors_, search.pair->slots, options_);
    const auto pace = [](const ActorState& state) { return Length(state.travel) + state.swing; };
    if (pace(outlook.of_a) + pace(outlook.of_b) > outlook.offset / 2) continue;
    // A body can get under a terrain without coming near it.
    if (!outlook.a.shape->is_convex() || !outlook.b.shape->is_convex()) continue;
    Ask(i, {}, search.margin + std::min(outlook.a.radius, outlook.b.radius));
  }
  if (Status status = queries_.Run(Detail::kDeepest, budget); !status.ok()) return status;

  for (size_t i = 0; i < queries_.size(); ++i) {
    NearPair& pair = *searches_[queries_.tag(i)].pair;
    const double gap = queries_.hit(i) ? queries_.contacts().distances[queries_.rows(i).first_row]
                                       : queries_.margin(i);
    PairOutlook(actors_, pair.slots, options_).NoteGap(gap, pair);
  }
  return {};
}

Status ContactFinder::Find(std::span<NearPair> pairs, std::span<const Touch> old,
                           StepBudget& budget, Column<Touch>& touches) {
  Plan(pairs, old);
  Status status = queries_.Run(Detail::kManifold, budget);
  if (!status.ok()) return status;
  fresh_.clear();
  for (size_t i = 0; i < queries_.size(); ++i) {
    searches_[i].pair->axis = queries_.parting_axis(i);
    TakeRows(i);
  }
  status = LookAhead(budget);
  if (status.ok()) status = DropGrazes(old, budget);
  if (status.ok()) status = MeasureClearances(budget);
  if (!status.ok()) return status;

  touches.clear();
  for (const Source& source : sources_) {
    const std::span<const Touch> before = old.subspan(source.old.first, source.old.count);
    if (source.search == kNoSearch) {
      touches.Append(before);
      continue;
    }
    const Run found = searches_[source.search].found;
    const std::span<Touch> fresh(fresh_.data() + found.first, found.count);
    HandOnLoads(before, fresh);
    touches.Append(fresh);
  }
  if (touches.size() <= budget.left().max_contacts) return {};
  return ResourceExhausted("the simulation would have " + std::to_string(touches.size()) +
                           " contacts; the limit is " + std::to_string(budget.left().max_contacts));
}

Status ContactFinder::ReleaseParted(std::span<Touch> touches, StepBudget& budget) {
  const float widest = kWidestHeldGap * options_.contact_offset;
  queries_.Clear();
  for (uint32_t i = 0; i < touches.size(); ++i) {
    const Touch& touch = touches[i];
    if (!touch.manifold.held || IsProvedWithin(touch, actors_, widest)) continue;
    const Actor &greater = actors_.fixed[touch.greater], &lesser = actors_.fixed[touch.lesser];
    queries_.Add(i, *greater.shape, actors_.states[touch.greater].pose, *lesser.shape,
                 actors_.states[touch.lesser].pose,
                 widest + (greater.material.rest_offset + lesser.material.rest_offset));
  }
  if (Status status = queries_.Run(Detail::kFlags, budget); !status.ok()) return status;
  for (size_t i = 0; i < queries_.size(); ++i)
    touches[queries_.tag(i)].manifold.held = queries_.hit(i);
  return {};
}

size_t ContactFinder::memory_bytes() const {
  return sources_.capacity_bytes() + searches_.capacity_bytes() + fresh_.capacity_bytes() +
         queries_.memory_bytes();
}

}  // namespace hullwire::dynamics
