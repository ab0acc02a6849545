// What a scene's row says of it, so that a listing loads no scene.
#pragma once

#include <string>

#include "server/scenes/scene_values.h"
#include "server/store/scene_table.h"

namespace hullwire::server {

struct SceneSummary {
  SceneInfo info = {};
  // What the server's clock for the scene showed.
  double clock = 0;
};

std::string EncodeSummary(const SceneSummary& summary);
// Whatever cannot be read is 0: no scene is lost for the sake of its summary.
SceneSummary SummaryOf(const SceneRow& row);

}  // namespace hullwire::server
