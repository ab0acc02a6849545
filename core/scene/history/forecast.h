#pragma once

#include <cstddef>
#include <cstdint>

#include "hullwire/core/math/tolerances.h"
#include "hullwire/core/scene/history/history.h"
#include "hullwire/core/scene/history/placed_bodies.h"
#include "hullwire/core/scene/history/pool.h"
#include "hullwire/core/scene/history/steady_motion.h"

namespace hullwire {

// Where bodies will be if each goes on as it did in the last step that took time. Those that moved
// then have boxes here that hold their whole way ahead; the rest are found in the present.
class Forecast {
 public:
  // Starts with one step, at `time`.
  Forecast(double seconds, InstructionSet instruction_set, double time)
      : seconds_(seconds), start_(time), now_(time), boxes_(instruction_set) {}

  void Record(const StepChanges& changes, const PlacedBodies& bodies);

  // As History's. A body whose speed has taken it out of the world is not seen.
  template <class Walk>
  void Search(double time, const BodyTable& bodies, const BroadPhase& present, Walk& walk) const {
    if (moving_ > 0) {
      const double share = ShareAt(time);
      walk(boxes_, [&](uint32_t id, SeenBody& body) {
        const Motion& motion = motions_[id];
        const Shape& shape = bodies.shape(motion.slot);
        body = {&shape, &bodies.traits(motion.slot),
                Advanced(shape, bodies.pose(motion.slot), motion.change, share)};
        const Vec3d size = Abs(body.pose.position);
        return Max(size.x, Max(size.y, size.z)) <= kMaxWorldCoordinate;
      });
    }
    if (moving_ == bodies.body_count()) return;
    walk(present, [&](uint32_t slot, SeenBody& body) {
      if (slot < motion_of_.size() && motion_of_[slot] != kNoId) return false;
      body = {&bodies.shape(slot), &bodies.traits(slot), bodies.pose(slot)};
      return true;
    });
  }

  // What a body did between `start` and `now`. A step that took no time may have moved it since.
  struct Velocity {
    PoseChange change;
    BodyId id;
    bool has_moved_since;
  };
  void ListVelocities(const BodyTable& bodies, Column<Velocity>& velocities) const;
  double start() const { return start_; }
  double now() const { return now_; }

  size_t memory_bytes() const;

 private:
  struct Motion {
    PoseChange change;
    // kNoSlot once the body has ended.
    uint32_t slot = kNoSlot;
    bool renewed = false;
  };

  // Finite however short the step was, so that no motion of zero becomes a NaN.
  double ShareAt(double time) const { return Min((time - now_) / (now_ - start_), 1e200); }
  void Place(uint32_t id, const PlacedBodies& bodies);
  void Stop(uint32_t id);

  double seconds_;
  // Of the last step that took time.
  double start_;
  double now_;
  Pool<Motion> motions_;
  // The ids that are taken, and how many of them have a body.
  Column<uint32_t> ids_;
  size_t moving_ = 0;
  // By slot. It may be short.
  Column<uint32_t> motion_of_;
  BroadPhase boxes_;
};

}  // namespace hullwire
