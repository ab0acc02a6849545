#include "hullwire/core/scene/step/checks.h"

#include <cmath>
#include <string>

#include "hullwire/core/base/number_text.h"
#include "hullwire/core/dynamics/checks.h"
#include "hullwire/core/math/tolerances.h"
#include "hullwire/core/query/validation.h"

namespace hullwire {
namespace {

using std::to_string;

// These name their field only once they fail, since a step may put a million bodies.
Status CheckAmount(std::string_view field, double value, double limit) {
  if (value >= 0 && value <= limit) return {};
  const std::string found = std::string(field) + " is " + NumberText(value);
  if (!(value >= 0) || std::isinf(value)) {
    return InvalidArgument(found + "; it must be finite, and 0 or more");
  }
  return ResourceExhausted(found + "; the limit is " + NumberText(limit));
}

Error NotSimulated(std::string_view field) {
  return InvalidArgument(std::string(field) + " is set, but the scene has no options.simulation");
}

Status CheckSimulated(const Body& body, const std::optional<SimulationOptions>& simulation) {
  if (!simulation) {
    if (body.rigid != nullptr) return NotSimulated("rigid");
    return body.material != nullptr ? NotSimulated("material") : Status();
  }
  if (body.type == BodyType::kDynamic && body.parent) {
    return InvalidArgument("parent is set, but the simulation moves a dynamic body; use a joint");
  }
  if (body.rigid != nullptr) {
    if (body.type != BodyType::kDynamic)
      return InvalidArgument("rigid is set, but type is not dynamic");
    if (Status checked = dynamics::Check(*body.rigid, *simulation); !checked.ok()) return checked;
  }
  return body.material != nullptr ? dynamics::Check(*body.material) : Status();
}

Status CheckBody(const Body& body, const SceneOptions& options, const SceneLimits& limits) {
  if (body.shape == nullptr) return InvalidArgument("shape is null");
  if (body.type > BodyType::kDynamic) return InvalidArgument("type is not a known value");
  if (body.detection > Detection::kSpeculative) {
    return InvalidArgument("detection is not a known value");
  }
  if (body.ignore.size() > limits.max_ignored_per_body) {
    return ResourceExhausted("ignore has " + to_string(body.ignore.size()) +
                             " entries; the limit is " + to_string(limits.max_ignored_per_body));
  }
  Status checked = CheckAmount("margin", body.margin, kMaxLocalCoordinate);
  if (checked.ok()) checked = CheckPose("pose", body.pose);
  return checked.ok() ? CheckSimulated(body, options.simulation) : checked;
}

}  // namespace

Status CheckOptions(const SceneOptions& options, const SceneLimits& limits) {
  if (options.simulation) {
    if (const Status checked = dynamics::Check(*options.simulation); !checked.ok()) {
      return InvalidArgument("options.simulation." + checked.error().message);
    }
  }
  Status checked = CheckAmount("options.margin", options.margin, kMaxLocalCoordinate);
  if (!checked.ok()) return checked;
  checked =
      CheckAmount("options.history_seconds", options.history_seconds, limits.max_history_seconds);
  if (!checked.ok()) return checked;
  return CheckAmount("options.extrapolation_seconds", options.extrapolation_seconds,
                     limits.max_history_seconds);
}

Status CheckStep(const StepInput& input, std::string_view bodies, const SceneOptions& options,
                 const SceneLimits& limits) {
  if (!std::isfinite(input.time)) return InvalidArgument("time is " + NumberText(input.time));
  if (input.put.size() > limits.max_bodies) {
    return ResourceExhausted(std::string(bodies) + " has " + to_string(input.put.size()) +
                             " bodies; a scene's limit is " + to_string(limits.max_bodies));
  }
  for (size_t i = 0; i < input.put.size(); ++i) {
    if (const Status checked = CheckBody(input.put[i], options, limits); !checked.ok()) {
      return Error{checked.error().code,
                   std::string(bodies) + "[" + to_string(i) + "]." + checked.error().message};
    }
  }
  if (input.poses.positions.size() != 3 * input.moved.size()) {
    return InvalidArgument("poses.positions has " + to_string(input.poses.positions.size()) +
                           " numbers; it needs " + to_string(3 * input.moved.size()) +
                           ", 3 per moved body");
  }
  if (Status checked = CheckPoses("poses", input.poses); !checked.ok()) return checked;
  if (options.simulation) return dynamics::Check(input.simulation);
  const std::string_view field = dynamics::FirstSetField(input.simulation);
  return field.empty() ? Status() : NotSimulated(field);
}

}  // namespace hullwire
