#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "hullwire/core/scene/scene.h"
#include "hullwire/inspector/v1/inspector.pb.h"

namespace hullwire::server {

// Some of a scene's joints and wheels, copied out of it.
class Rigging {
 public:
  // At most `most` of each. Those of the slot `chosen`, which may be kNoSlot, come first.
  void Copy(const SceneReader& scene, uint32_t chosen, size_t most);
  void Fill(inspector::v1::GetFrameResponse& response) const;

 private:
  std::vector<SavedJoint> joints_;
  std::vector<SavedWheel> wheels_;
  size_t joint_count_ = 0;
  size_t wheel_count_ = 0;
};

}  // namespace hullwire::server
