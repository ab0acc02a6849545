#pragma once

#include <algorithm>
#include <limits>

#include "hullwire/core/dynamics/contacts/neighbours.h"
#include "hullwire/core/dynamics/tolerances.h"
#include "hullwire/core/math/tolerances.h"

namespace hullwire::dynamics {

inline float MostLookahead(const Actor& actor, const SimulationOptions& options) {
  return options.contact_offset + kLookaheadShare * actor.radius;
}

// Whether its pairs may look ahead by all of their travel.
inline bool LooksAllAhead(const Actor& actor) {
  return actor.detection == Detection::kSpeculative ||
         actor.detection == Detection::kContinuousDynamic;
}

// Beyond any margin that they can have in this interval.
inline bool IsProvedApart(const NearPair& pair, const Actors& actors) {
  const ActorState &a = actors.states[pair.slots.a], &b = actors.states[pair.slots.b];
  return (a.odometer + b.odometer) + (a.most_way + b.most_way) < pair.clear_until;
}

// How close two bodies may come in an interval, if nothing stops them.
struct PairOutlook {
  PairOutlook(const Actors& actors, SlotPair slots, const SimulationOptions& options)
      : a(actors.fixed[slots.a]),
        b(actors.fixed[slots.b]),
        of_a(actors.states[slots.a]),
        of_b(actors.states[slots.b]),
        rest_gap(a.material.rest_offset + b.material.rest_offset),
        travel(of_b.travel - of_a.travel),
        closing(Length(travel) + (of_a.swing + of_b.swing)),
        offset(options.contact_offset) {
    // Static bodies are swept against afterwards.
    const auto is_uncapped = [](const Actor& one, const Actor& other) {
      return one.detection == Detection::kSpeculative ||
             (one.detection == Detection::kContinuousDynamic && other.type != BodyType::kStatic);
    };
    if (!is_uncapped(a, b) && !is_uncapped(b, a)) {
      const auto most = [&](const Actor& actor, const ActorState& state) {
        return std::min(state.lookahead, MostLookahead(actor, options));
      };
      cap = most(a, of_a) + most(b, of_b);
    }
  }

  // The gap within which they need a contact.
  float Margin() const {
    const float fall = of_a.fall == of_b.fall ? 0 : Length(of_b.fall - of_a.fall);
    return offset + rest_gap + std::min(closing + fall, cap);
  }
  // The same to wake one of them. It is less, so that the two then are one island.
  float WakingMargin() const { return offset / 2 + rest_gap + std::min(closing, cap); }

  // Records that their gap is at least this now.
  void NoteGap(double gap, NearPair& pair) const {
    const double doubt = 4 * DistanceBound(a.shape->summary().reach, b.shape->summary().reach, gap);
    pair.clear_until = of_a.odometer + of_b.odometer + (gap - doubt - (offset + rest_gap));
  }
  double GapOfBalls() const { return Length(of_b.centre - of_a.centre) - (a.radius + b.radius); }
  // By the balls round them, along their way.
  bool PassesWide() const {
    if (!a.shape->is_convex() || !b.shape->is_convex()) return false;
    Vec3 between = Cast<float>(of_b.centre - of_a.centre);
    if (const float towards = -Dot(between, travel); towards > 0) {
      between = between + travel * std::min(towards / LengthSquared(travel), 1.0F);
    }
    const float reach = a.radius + b.radius + offset + rest_gap + Length(of_b.fall - of_a.fall);
    return LengthSquared(between) > reach * reach;
  }

  const Actor& a;
  const Actor& b;
  const ActorState& of_a;
  const ActorState& of_b;
  float rest_gap;
  // Of B, as A sees it.
  Vec3 travel;
  // The most that their velocities can take from their gap.
  float closing;
  float offset;
  float cap = std::numeric_limits<float>::infinity();
};

}  // namespace hullwire::dynamics
