#pragma once

#include <atomic>
#include <cstdint>
#include <memory>
#include <mutex>
#include <string>

#include "absl/status/statusor.h"
#include "hullwire/client/internal/connection.h"
#include "hullwire/v1/scenes.pb.h"

namespace hullwire::client::internal {

inline constexpr char kSceneLostPayload[] = "hullwire/scene-lost";
inline constexpr char kTicksLostPayload[] = "hullwire/ticks-lost";

// How the next step is numbered.
struct Numbering {
  enum class Trust {
    kSure,
    // A step numbered `next` got no answer, and may have been applied.
    kOneInDoubt,
    // The daemon has to be asked.
    kUnknown,
  };

  uint64_t next = 1;
  Trust trust = Trust::kSure;
  // Counts the times that numbering started over. Steps sent before then no longer bear on it.
  uint64_t restarts = 0;
};

// What the copies of a Scene and its streams share.
struct SceneState {
  SceneState(std::shared_ptr<const Connection> to, const v1::SceneInfo& info);

  // The fields that tie `request` to this scene, to be sent in front of it.
  template <class Request>
  absl::Status FillHeader(const Request& request, Request& header) const {
    if (request.scene().empty()) header.set_scene(name);
    if (request.instance() == 0) header.set_instance(instance);
    if (request.epoch() == 0) header.set_epoch(epoch);
    return request.scene().empty() || request.scene() == name ? absl::OkStatus() : OtherScene();
  }

  // Marks the daemon's ways of saying that this scene is gone, or has lost ticks.
  absl::Status Translate(const absl::Status& status) const;
  absl::Status Get(bool include_bodies, v1::GetSceneResponse& response, absl::Time deadline) const;
  // Makes `numbering` sure. Hold `stepping`.
  absl::Status AskForTick(absl::Time deadline);

  const std::shared_ptr<const Connection> connection;
  const std::string name;
  const std::string routing_key;
  const uint64_t instance;
  const uint64_t epoch;
  // Of the last step that is known to have been applied.
  std::atomic<uint64_t> tick;

  std::mutex stepping;
  Numbering numbering;

 private:
  absl::Status Lost(const char* cause) const;
  absl::Status TicksLost() const;
  absl::Status OtherScene() const;
};

}  // namespace hullwire::client::internal
