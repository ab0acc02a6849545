#include "hullwire/core/scene/history/forecast.h"

#include <algorithm>
#include <limits>
#include <utility>

#include "hullwire/core/base/tight_growth.h"
#include "hullwire/core/shapes/solid_bounds.h"

namespace hullwire {
namespace {

bool IsSame(const Quat& a, const Quat& b) {
  return a.x == b.x && a.y == b.y && a.z == b.z && a.w == b.w;
}

}  // namespace

void Forecast::Record(const StepChanges& changes, const PlacedBodies& bodies) {
  if (!changes.moved.empty()) FillTo(motion_of_, bodies.slot_count(), kNoId);
  for (const EndedBody& body : changes.ended) {
    if (body.slot < motion_of_.size() && motion_of_[body.slot] != kNoId)
      Stop(motion_of_[body.slot]);
  }
  if (changes.time == now_) {
    for (const MovedBody& body : changes.moved) {
      if (motion_of_[body.slot] != kNoId) Place(motion_of_[body.slot], bodies);
    }
    boxes_.Refresh(nullptr);
    return;
  }

  start_ = std::exchange(now_, changes.time);
  for (const auto& [slot, before] : changes.moved) {
    uint32_t& id = motion_of_[slot];
    if (id == kNoId) {
      id = motions_.Add({});
      PushTightly(ids_, id);
      ++moving_;
    }
    motions_[id] = {{before, bodies.pose(slot)}, slot, true};
    Place(id, bodies);
  }
  size_t kept = 0;
  for (const uint32_t id : ids_) {
    if (std::exchange(motions_[id].renewed, false)) {
      ids_[kept++] = id;
      continue;
    }
    if (motions_[id].slot != kNoSlot) Stop(id);
    motions_.Release(id);
  }
  ids_.resize(kept);
  boxes_.Refresh(nullptr);
}

void Forecast::Place(uint32_t id, const PlacedBodies& bodies) {
  const auto& [from, to] = motions_[id].change;
  const Shape& shape = bodies.shape(motions_[id].slot);
  const Pose pose = bodies.pose(motions_[id].slot);
  const Vec3d last = pose.position + (to.position - from.position) * ShareAt(now_ + seconds_);
  const WorldBounds around = IsSame(from.rotation, to.rotation)
                                 ? PlacedBounds(shape, {{0, 0, 0}, pose.rotation}, 0)
                                 : Grown({}, shape.summary().reach);
  const WorldBounds way{Min(pose.position, last) + around.min,
                        Max(pose.position, last) + around.max};
  WorldBounds bounds = Grown(way, 2 * BoundsSlack(shape, Max(Abs(pose.position), Abs(last)), 0));
  // The least turn may swing the ground below a terrain to any side.
  if (HasTerrain(shape)) bounds = Grown(bounds, std::numeric_limits<double>::infinity());
  boxes_.Set(id, bounds, false);
}

void Forecast::Stop(uint32_t id) {
  motion_of_[std::exchange(motions_[id].slot, kNoSlot)] = kNoId;
  boxes_.Remove(id);
  --moving_;
}

void Forecast::ListVelocities(const BodyTable& bodies, Column<Velocity>& velocities) const {
  Velocity* next = velocities.Extend(moving_);
  for (const uint32_t id : ids_) {
    const Motion& motion = motions_[id];
    if (motion.slot == kNoSlot) continue;
    const Pose pose = bodies.pose(motion.slot);
    const Pose& end = motion.change.end;
    *next++ = {motion.change, bodies.traits(motion.slot).id,
               !(pose.position == end.position && IsSame(pose.rotation, end.rotation))};
  }
}

size_t Forecast::memory_bytes() const {
  return motions_.capacity_bytes() + ids_.capacity_bytes() + motion_of_.capacity_bytes() +
         boxes_.memory_bytes();
}

}  // namespace hullwire
