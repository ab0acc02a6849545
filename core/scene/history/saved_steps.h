#pragma once

#include <span>

#include "hullwire/core/base/result.h"
#include "hullwire/core/scene/body_table.h"
#include "hullwire/core/scene/history/history.h"

namespace hullwire {

// Whether these steps, which may come from anywhere, could have led to `present`.
Status CheckSavedSteps(std::span<const SavedStep> steps, const BodyTable& present);

}  // namespace hullwire
