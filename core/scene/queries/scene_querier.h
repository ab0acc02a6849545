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
};

// Answers rays and probes. It owns scratch memory, so one thread calls it at a time; with reused
// results it allocates nothing once warm. Each call checks all of its input, then replaces its
// result. An error starts with the field's path within the query, as in "view.times[3] is NaN".
class SceneQuerier {
 public:
  SceneQuerier();
  ~SceneQuerier();

  Status Cast(const Rays& rays, QueryContext& context, RayHits& hits);
  Status Probe(const Probes& probes, QueryContext& context, ProbeHits& hits);

  size_t capacity_bytes() const;

 private:
  class State;
  std::unique_ptr<State> state_;
};

}  // namespace hullwire
