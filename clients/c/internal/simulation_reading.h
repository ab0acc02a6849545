// The fields of the caller's structs that are for a simulated scene. Each function throws Failure.
#pragma once

#include "hullwire/c/scenes.h"
#include "hullwire/v1/scenes.pb.h"

namespace hullwire::c {

// These two take a message that has no such field yet.
void FillSimulated(const hw_scene_options& options, v1::SceneOptions& message);
void FillSimulated(const hw_body& body, v1::Body& message);
// Replaces all such fields that `message` held.
void FillSimulated(const hw_step_request& step, v1::StepRequest& message);

}  // namespace hullwire::c
