// What can be checked of a scene's input without its bodies. Errors start with the field's path.
#pragma once

#include <span>
#include <string_view>

#include "hullwire/core/base/result.h"
#include "hullwire/core/scene/body.h"
#include "hullwire/core/scene/step.h"

namespace hullwire {

Status CheckOptions(const SceneOptions& options, const SceneLimits& limits);

// `bodies` is what the caller calls the list of bodies to put.
Status CheckStep(const StepInput& input, std::string_view bodies, const SceneOptions& options,
                 const SceneLimits& limits);

}  // namespace hullwire
