#pragma once

#include <cstdint>
#include <deque>
#include <memory>

#include "absl/status/status.h"
#include "hullwire/client/internal/pipeline.h"
#include "hullwire/client/internal/scene_state.h"

namespace hullwire::client::internal {

// What a stream does because it serves a scene: it names the scene, and numbers steps.
class SceneLink {
 public:
  SceneLink(std::shared_ptr<SceneState> state, bool numbered);
  SceneLink(const SceneLink&) = delete;
  SceneLink& operator=(const SceneLink&) = delete;
  ~SceneLink();

  absl::Status Send(const v1::QueryRequest& request, Pipeline& pipeline, absl::Time deadline);
  absl::Status Send(const v1::StepRequest& request, Pipeline& pipeline, absl::Time deadline);

  // The oldest pending request has left the pipeline with `status`. Returns what the user sees.
  absl::Status Settle(const v1::QueryResponse& response, const absl::Status& status,
                      const Pipeline& pipeline) const;
  absl::Status Settle(const v1::StepResponse& response, const absl::Status& status,
                      const Pipeline& pipeline);

  absl::Status Translate(const absl::Status& status) const { return state_->Translate(status); }

 private:
  struct SentStep {
    // 0 unless the handle chose it.
    uint64_t tick;
    uint64_t restarts;
  };

  std::shared_ptr<SceneState> state_;
  bool numbered_;
  std::deque<SentStep> sent_;
};

}  // namespace hullwire::client::internal
