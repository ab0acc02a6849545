#pragma once

#include <span>
#include <string>

#include "hullwire/v1/scenes.pb.h"

namespace hullwire::cli {

std::string SceneListJson(std::span<const v1::SceneInfo> scenes);
std::string SceneJson(const v1::SceneInfo& info);
std::string SceneJson(const v1::GetSceneResponse& scene);
std::string ExportedJson(const std::string& scene, uint64_t bytes);
// One line.
std::string UpdateJson(const v1::WatchResponse& update, bool with_bodies, bool ticks_lost);

}  // namespace hullwire::cli
