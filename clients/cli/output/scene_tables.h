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
// With a blank line before it; nothing if there are no bodies.
std::string BodyTable(const v1::GetSceneResponse& scene);
// A line for each thing that happened.
std::string UpdateLines(const v1::WatchResponse& update, bool ticks_lost);

}  // namespace hullwire::cli
