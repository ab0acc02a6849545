#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "hullwire/core/base/function_ref.h"
#include "hullwire/core/base/result.h"
#include "hullwire/core/scene/body_table.h"
#include "hullwire/core/spatial/broad_phase.h"

namespace hullwire {

// It went steadily from this pose, at the time of the step before, to its present one.
struct MovedBody {
  uint32_t slot;
  Pose before;
};

// It was removed or teleported, and stood like this until the step's time.
struct EndedBody {
  uint32_t slot;
  ShapePtr shape;
  BodyTraits traits;
  Pose pose;
};

// A slot is in `moved` or else in either or both of the others, once.
struct StepChanges {
  double time;
  std::span<const MovedBody> moved;
  std::span<const EndedBody> ended;
  // These exist from the step's time on.
  std::span<const uint32_t> begun;
};

// A body as it was or will be at some time. It lasts until the next step.
struct SeenBody {
  const Shape* shape;
  const BodyTraits* traits;
  Pose pose;
};

// A ray of a RayBundle.
struct TimedRay {
  double time;
  uint32_t ray;
};

// Most bodies are ruled out by their positions, so a rotation between two steps is left to be
// asked.
struct SeenOnRay {
  Pose pose() const;

  // Its rotation counts only where `from` is null.
  SeenBody body;
  const Pose* from;
  const Pose* to;
  double share;
  uint32_t ray;
};

// A history as plain values, by ids and not slots. Poses are in the world's frame.
struct SavedStep {
  double time = 0;
  std::vector<BodyId> moved;
  std::vector<Pose> poses_before;
  // Only their id, shape, pose, type, trigger, layers and group count.
  std::vector<Body> ended;
  std::vector<BodyId> begun;
};

class HistoryCopy;

// Shows a scene's bodies at any time from the recent past to a little ahead. Any number of threads
// may call the const methods at once.
//
// It covers no time before the first step, and until that step an empty scene at time 0. Of steps
// with one time the latest shows. past.h says how earlier times are kept, and forecast.h later
// ones.
class History {
 public:
  // Borrows the scene's present: its bodies, and a broad phase whose boxes hold them.
  History(const SceneOptions& options, const SceneLimits& limits, const BodyTable& bodies,
          const BroadPhase& present, InstructionSet instruction_set);
  ~History();

  // Called for every step that succeeds, once the present shows it.
  void Record(const StepChanges& changes);

  // Whether `time` is neither too old nor too far ahead.
  bool Covers(double time) const;
  double oldest_time() const;

  // As BroadPhase's, at a time that it covers. Each may also visit bodies that are a little out.
  void ForEachOverlap(double time, const WorldBounds& bounds,
                      FunctionRef<bool(const SeenBody&)> visit) const;
  void ForEachAlong(double time, const BoxCast& cast,
                    FunctionRef<double(const SeenBody&)> visit) const;
  void ForEachNear(double time, const WorldBounds& bounds, double limit,
                   FunctionRef<double(const SeenBody&)> visit) const;

  // The shapes of the bodies that have ended and can still be seen. One may come many times.
  void ForEachEndedShape(FunctionRef<void(const ShapePtr&)> visit) const;

  // For many rays at once, each at its own time. It reorders `rays`, and stops when told to.
  void ForEachOnRays(std::span<TimedRay> rays, RayBundle& bundle,
                     FunctionRef<bool(std::span<const SeenOnRay>)> visit) const;

  // Oldest first; the last is the scene's last step. The first gives only the time it starts at.
  // Velocities are lost only if max_history_bytes cannot hold the last step that took time.
  std::vector<SavedStep> Save() const;
  // What Save needs, for the latest `max_steps` alone.
  void Copy(size_t max_steps, HistoryCopy& copy) const;
  // Replaces all that it holds by steps that led to the present. An error names the field, as in
  // "history[2].moved[0]", and leaves it fit only to be destroyed.
  Status Restore(std::span<const SavedStep> steps);

  // Under 64 for each move that it keeps, and none for a step at rest. Beside that, whatever its
  // length: 12 a slot, and about 500 for each body that has moved or ended within it.
  size_t memory_bytes() const;

 private:
  class State;
  std::unique_ptr<State> state_;
};

}  // namespace hullwire
