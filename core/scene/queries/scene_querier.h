#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>

#include "hullwire/core/base/function_ref.h"
#include "hullwire/core/base/result.h"
#include "hullwire/core/query/collider.h"
#include "hullwire/core/scene/queries/queries.h"
#include "hullwire/core/scene/scene.h"

namespace hullwire {

// What the queries of one request share. It borrows everything.
struct QueryContext {
  const SceneReader& scene;
  // Lends its scratch memory, its pool and its limits.
  Collider& collider;
  // May be asked from any of the pool's threads.
  FunctionRef<bool()> cancelled;
  // What the request has used of the limits so far.
  uint64_t work = 0;
  size_t rows = 0;
  size_t points = 0;
};

// Answers rays, probes and slides. It owns scratch memory, so one thread calls it at a time; with
// reused results it allocates nothing once warm. Each call checks all of its input, then replaces
// its result, which an error leaves empty. An error starts with the field's path within the query,
// as in "view.times[3] is NaN".
class SceneQuerier {
 public:
  SceneQuerier();
  ~SceneQuerier();

  // A ray's hits are ordered by fraction, then body id, then part. See query/ray/cast_ray.h.
  Status Cast(const Rays& rays, QueryContext& context, RayHits& hits);
  // Contacts are ordered by probe, then body id, and self contacts by set, then as `self_pairs`
  // lists them. `nearest_only` keeps one of the two kinds together, the first of any that tie.
  Status Probe(const Probes& probes, QueryContext& context, ProbeHits& hits);
  // Contacts are ordered by move, then as they were met. See docs/sweeps.md.
  Status Slide(const Slides& slides, QueryContext& context, SlideEnds& ends);

  size_t capacity_bytes() const;

 private:
  class State;
  std::unique_ptr<State> state_;
};

}  // namespace hullwire
