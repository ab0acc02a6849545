#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "absl/container/flat_hash_map.h"
#include "absl/status/status.h"
#include "hullwire/core/base/function_ref.h"
#include "hullwire/core/scene/scene.h"
#include "hullwire/inspector/v1/inspector.pb.h"
#include "server/services/inspector/rigging.h"
#include "server/services/inspector/seen_bodies.h"

namespace hullwire::server {

// A scene at one time, as GetFrame gives it. Only Copy needs the scene, and does as little as it
// can, since steps wait for it.
class Frame {
 public:
  explicit Frame(const inspector_v1::GetFrameRequest& request) : request_(request) {}

  absl::Status Copy(const Scene& core, const SceneReader& scene);
  // `step` bounds the work of finding the pairs of another time than now.
  absl::Status FindContacts(const QueryLimits& step, Collider& collider,
                            FunctionRef<bool()> cancelled);
  void Fill(inspector_v1::GetFrameResponse& response) const;

 private:
  absl::Status CopyPast(const SceneReader& scene);
  absl::Status FindPairs(const QueryLimits& step, Collider& collider,
                         FunctionRef<bool()> cancelled);
  // Returns the pairs of solid bodies within their margin, by index, the chosen body's first.
  std::vector<uint32_t> MarkPairs();

  const inspector_v1::GetFrameRequest& request_;
  SceneOptions options_;
  double time_ = 0;
  bool is_present_ = true;
  SeenBodies bodies_;
  Rigging rigging_;
  // One per body in a simulation's present: across how wide a gap the solver may hold it.
  std::vector<float> holding_reaches_;
  absl::flat_hash_map<BodyId, std::vector<BodyId>> ignored_;
  // The chosen body as it is now, unless it has been put or removed since `time_`.
  std::optional<Body> chosen_now_;
  // Each as having entered.
  StepResult pairs_;
  size_t pair_count_ = 0;
  CollideResult touching_;
};

}  // namespace hullwire::server
