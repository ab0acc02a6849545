#include "hullwire/core/scene/history/saved_steps.h"

#include <cmath>
#include <string>
#include <unordered_map>

#include "hullwire/core/query/validation.h"

namespace hullwire {
namespace {

using std::to_string;

// Undoes steps, latest first, and keeps track of who exists.
class StepChecker {
 public:
  explicit StepChecker(const BodyTable& present) : present_(present) {}

  // An error starts with the field's path within the step.
  Status Undo(const SavedStep& step) {
    ++step_;
    if (step.poses_before.size() != step.moved.size()) {
      return InvalidArgument("poses_before has " + to_string(step.poses_before.size()) +
                             " poses; it needs " + to_string(step.moved.size()));
    }
    for (size_t i = 0; i < step.moved.size(); ++i) {
      Standing& body = StandingOf(step.moved[i]);
      if (!body.exists) return Fault("moved", i, step.moved[i], "does not exist after the step");
      if (body.moved_in == step_) return Fault("moved", i, step.moved[i], "is repeated");
      body.moved_in = step_;
      if (const Status pose = CheckPose("", step.poses_before[i]); !pose.ok()) {
        return InvalidArgument(Field("poses_before", i) + pose.error().message);
      }
    }
    for (size_t i = 0; i < step.begun.size(); ++i) {
      Standing& body = StandingOf(step.begun[i]);
      if (!body.exists) {
        return Fault("begun", i, step.begun[i], "is repeated, or does not exist after the step");
      }
      if (body.moved_in == step_) return Fault("begun", i, step.begun[i], "also moved");
      body.exists = false;
    }
    for (size_t i = 0; i < step.ended.size(); ++i) {
      const Body& ended = step.ended[i];
      Standing& body = StandingOf(ended.id);
      if (body.exists) return Fault("ended", i, ended.id, "is repeated, or outlasts the step");
      body.exists = true;
      if (ended.shape == nullptr) return InvalidArgument(Field("ended", i) + ".shape is missing");
      if (const Status pose = CheckPose(".pose", ended.pose); !pose.ok()) {
        return InvalidArgument(Field("ended", i) + pose.error().message);
      }
    }
    return {};
  }

 private:
  struct Standing {
    bool exists;
    size_t moved_in;
  };

  static std::string Field(const char* name, size_t index) {
    return std::string(name).append("[").append(to_string(index)).append("]");
  }
  static Error Fault(const char* name, size_t index, BodyId id, const char* cause) {
    return InvalidArgument(Field(name, index) + " is body " + to_string(id) + ", which " + cause);
  }

  Standing& StandingOf(BodyId id) {
    return bodies_.try_emplace(id, Standing{present_.SlotOf(id) != kNoSlot, 0}).first->second;
  }

  const BodyTable& present_;
  std::unordered_map<BodyId, Standing> bodies_;
  size_t step_ = 0;
};

}  // namespace

Status CheckSavedSteps(std::span<const SavedStep> steps, const BodyTable& present) {
  StepChecker checker(present);
  for (size_t i = steps.size(); i-- > 0;) {
    const auto fault = [i](const std::string& rest) {
      return InvalidArgument("history[" + to_string(i) + "]." + rest);
    };
    if (!std::isfinite(steps[i].time)) return fault("time is not finite");
    if (i + 1 < steps.size() && steps[i].time > steps[i + 1].time) {
      return fault("time is later than that of the step after it");
    }
    if (i == 0) break;
    if (const Status status = checker.Undo(steps[i]); !status.ok()) {
      return fault(status.error().message);
    }
  }
  return {};
}

}  // namespace hullwire
