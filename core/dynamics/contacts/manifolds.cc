#include "hullwire/core/dynamics/contacts/manifolds.h"

#include <algorithm>
#include <limits>
#include <utility>

#include "hullwire/core/dynamics/tolerances.h"

namespace hullwire::dynamics {
namespace {

// The one of the same parts, or else the nearest that faces the same way, or null.
Manifold* Heir(const Manifold& old, std::span<Touch> fresh) {
  Manifold* heir = nullptr;
  float least = std::numeric_limits<float>::infinity();
  for (Touch& touch : fresh) {
    Manifold& manifold = touch.manifold;
    if (Dot(manifold.normal, old.normal) < kSameContactCosine) continue;
    if (manifold.part_a == old.part_a && manifold.part_b == old.part_b) return &manifold;
    const float distance = LengthSquared(manifold.points[0].lever - old.points[0].lever);
    if (distance < least) {
      least = distance;
      heir = &manifold;
    }
  }
  return heir;
}

ManifoldPoint& Heir(const ManifoldPoint& old, Manifold& manifold) {
  ManifoldPoint* heir = manifold.points.data();
  float least = std::numeric_limits<float>::infinity();
  for (ManifoldPoint& point : std::span(manifold.points.data(), manifold.point_count)) {
    if (point.id == old.id) return point;
    if (const float distance = LengthSquared(point.lever - old.lever); distance < least) {
      least = distance;
      heir = &point;
    }
  }
  return *heir;
}

}  // namespace

Touch MakeTouch(const Actors& actors, SlotPair slots, const Contacts& contacts, uint32_t row,
                uint32_t first_point, const Lead& lead) {
  const Vec3d& ahead = lead.shift;
  const auto [greater_slot, lesser_slot] = GreaterFirst(actors, slots);
  const bool b_is_lesser = lesser_slot == slots.b;
  const Actor &a = actors.fixed[slots.a], &b = actors.fixed[slots.b];
  const ActorState &greater = actors.states[greater_slot], &lesser = actors.states[lesser_slot];
  const Vec3d between = (lesser.centre - greater.centre) + (b_is_lesser ? ahead : -ahead);
  const float* const given = &contacts.normals[3 * size_t{row}];
  const Vec3 a_to_b{given[0], given[1], given[2]};

  Touch touch{greater_slot, lesser_slot, {}};
  Manifold& manifold = touch.manifold;
  manifold.body_a = a.id;
  manifold.body_b = b.id;
  manifold.part_a = contacts.parts[2 * size_t{row}];
  manifold.part_b = contacts.parts[2 * size_t{row} + 1];
  manifold.position = RelativeCentre(greater, between);
  manifold.rotation = Conjugate(greater.rotation) * lesser.rotation;
  manifold.normal = RotateBack(greater.axes, b_is_lesser ? a_to_b : -a_to_b);
  manifold.point_count = static_cast<uint8_t>(contacts.point_counts[row]);
  manifold.lasts = !a.round && !b.round && ahead == Vec3d{0, 0, 0};

  // Bases are found by the sums that will use them, so that their rounding cancels.
  const Vec3 normal = Rotate(greater.axes, manifold.normal);
  const float rise = Rise(manifold, normal, between);
  const float rest_gap = a.material.rest_offset + b.material.rest_offset;
  const Vec3d centre = b_is_lesser ? lesser.centre + ahead : lesser.centre;
  const bool is_turned = lead.turn_a != Vec3{0, 0, 0} || lead.turn_b != Vec3{0, 0, 0};
  for (uint32_t i = 0; i < manifold.point_count; ++i) {
    const size_t point = first_point + i;
    const double* const on_a = &contacts.points[3 * point];
    float separation = contacts.separations[point];
    Vec3 lever = Cast<float>(Vec3d{on_a[0], on_a[1], on_a[2]} - centre);
    if (b_is_lesser) lever = lever + a_to_b * separation;
    if (is_turned) {
      const Vec3 of_greater = lever + Cast<float>(between);
      separation -= Dot(a_to_b, Cross(lead.turn_b, b_is_lesser ? lever : of_greater) -
                                    Cross(lead.turn_a, b_is_lesser ? of_greater : lever));
    }
    lever = RotateBack(lesser.axes, lever);
    const float height = rise + Dot(normal, Rotate(lesser.axes, lever));
    manifold.points[i] = {lever, (separation - rest_gap) - height, 0, contacts.point_ids[point]};
  }
  return touch;
}

bool StillServes(const Touch& touch, const Actors& actors, float contact_offset) {
  const Manifold& manifold = touch.manifold;
  if (!manifold.lasts) return false;
  const ActorState &greater = actors.states[touch.greater], &lesser = actors.states[touch.lesser];
  const float radius = actors.fixed[touch.lesser].radius;
  const Vec3d drift = RelativeCentre(greater, lesser.centre - greater.centre) - manifold.position;
  const Quat turn = Conjugate(greater.rotation * manifold.rotation) * lesser.rotation;
  const float allowed = std::min(kLastingDrift * contact_offset, kLastingTurn * radius);
  return LengthSquared(drift) + 4 * radius * radius * LengthSquared(VectorPart(turn)) <=
         allowed * allowed;
}

bool IsProvedWithin(const Touch& touch, const Actors& actors, float gap) {
  const Manifold& manifold = touch.manifold;
  if (!manifold.lasts) return false;
  const ActorState &greater = actors.states[touch.greater], &lesser = actors.states[touch.lesser];
  const Vec3 drift =
      Cast<float>(RelativeCentre(greater, lesser.centre - greater.centre) - manifold.position);
  // A point of each body: the two that faced each other when the manifold was found.
  const auto are_close = [&](const ManifoldPoint& point) {
    const Vec3 then = Rotate(manifold.rotation, point.lever);
    const Vec3 now = RotateBack(greater.axes, Rotate(lesser.axes, point.lever));
    const Vec3 across = manifold.normal * (point.base + Dot(manifold.normal, then));
    return LengthSquared(drift + (now - then) + across) <= gap * gap;
  };
  return std::any_of(manifold.points.data(), manifold.points.data() + manifold.point_count,
                     are_close);
}

void HandOnLoads(std::span<const Touch> old, std::span<Touch> fresh) {
  for (const Touch& touch : old) {
    const Manifold& manifold = touch.manifold;
    Manifold* const heir = Heir(manifold, fresh);
    if (heir == nullptr) continue;
    heir->held |= manifold.held;
    heir->friction_force = heir->friction_force + manifold.friction_force;
    heir->friction_torque += manifold.friction_torque;
    for (const ManifoldPoint& point : std::span(manifold.points.data(), manifold.point_count)) {
      if (point.force > 0) Heir(point, *heir).force += point.force;
    }
  }
}

}  // namespace hullwire::dynamics
