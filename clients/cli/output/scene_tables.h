#pragma once

#include <span>
#include <string>

#include "hullwire/v1/scenes.pb.h"

namespace hullwire::cli {

// As the contract's enum values, in lower case and without their prefix.
std::string TypeName(v1::BodyType type);
std::string DetectionName(v1::Detection detection);
// Sixteen hex digits, since JSON's readers would round the number.
std::string InstanceText(uint64_t instance);

std::string SceneListTable(std::span<const v1::SceneInfo> scenes);
std::string SceneTable(const v1::SceneInfo& info);
// Each of these three has a blank line before it, and is nothing if it has no rows.
std::string BodyTable(const v1::GetSceneResponse& scene);
std::string JointTable(const v1::GetSceneResponse& scene);
std::string WheelTable(const v1::GetSceneResponse& scene);
// A line for each thing that happened.
std::string UpdateLines(const v1::WatchResponse& update, bool ticks_lost);

}  // namespace hullwire::cli
