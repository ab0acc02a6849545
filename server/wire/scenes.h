// SceneService's less frequent messages, to and from the scenes' types.
#pragma once

#include <cstddef>
#include <span>

#include "absl/status/statusor.h"
#include "hullwire/v1/scenes.pb.h"
#include "server/scenes/scene_values.h"

namespace hullwire::server {

absl::StatusOr<SceneSettings> ToSettings(const v1::SceneOptions& options);

void Fill(const SceneInfo& info, v1::SceneInfo& message);
// Its shape was lent by the store. Defaults are spelled out.
void Fill(const Body& body, v1::Body& message);
void Fill(const SceneContents& contents, v1::GetSceneResponse& message);
// The memory of their messages, and of those encoded.
size_t MessageBytes(std::span<const Body> bodies);
size_t MessageBytes(const SceneContents& contents);

// Sets the tick and the events.
void Fill(const StepResult& result, v1::WatchResponse& message);
void Fill(const BodyPoses& poses, v1::WatchResponse& message);
bool HasEvents(const StepResult& result);

// A stream's answers to requests that failed, and may not even parse.
v1::StepResponse ToStepRefusal(absl::string_view request_bytes, const absl::Status& failure);
v1::QueryResponse ToQueryRefusal(absl::string_view request_bytes, const absl::Status& failure);

}  // namespace hullwire::server
