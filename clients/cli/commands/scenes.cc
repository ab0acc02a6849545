#include <algorithm>
#include <iostream>
#include <limits>

#include "clients/cli/commands/commands.h"
#include "clients/cli/commands/connect.h"
#include "clients/cli/output/scene_json.h"
#include "clients/cli/output/scene_tables.h"
#include "clients/cli/output/shape_json.h"
#include "clients/cli/text/escape.h"
#include "clients/cli/text/parse.h"

namespace hullwire::cli {

absl::Status ListScenes(const GlobalOptions& global, const ListScenesOptions& /*options*/) {
  const auto client = Connect(global);
  if (!client.ok()) return client.status();
  auto scenes = client->ListScenes();
  if (!scenes.ok()) return scenes.status();
  std::ranges::sort(*scenes, [](const auto& a, const auto& b) { return a.name() < b.name(); });
  if (global.json) {
    std::cout << SceneListJson(*scenes);
  } else {
    std::cout << (scenes->empty() ? "No scenes. A client makes them, or `hullwire scenes create`.\n"
                                  : SceneListTable(*scenes));
  }
  return absl::OkStatus();
}

absl::Status ShowScene(const GlobalOptions& global, const ShowSceneOptions& options) {
  const auto scene = OpenScene(global, options.scene);
  if (!scene.ok()) return scene.status();
  if (!options.bodies) {
    const auto info = scene->Info();
    if (info.ok()) std::cout << (global.json ? SceneJson(*info) : SceneTable(*info));
    return info.status();
  }
  const auto whole = scene->Bodies();
  if (!whole.ok()) return whole.status();
  std::cout << (global.json ? SceneJson(*whole)
                            : SceneTable(whole->info()) + BodyTable(*whole) + JointTable(*whole) +
                                  WheelTable(*whole));
  return absl::OkStatus();
}

absl::Status DeleteScene(const GlobalOptions& global, const DeleteSceneOptions& options) {
  const auto scene = OpenScene(global, options.scene);
  if (!scene.ok()) return scene.status();
  if (absl::Status status = scene->Delete(); !status.ok()) return status;
  std::cout << (global.json ? DeletedJson({&options.scene, 1})
                            : "Deleted " + Printable(options.scene) + "\n");
  return absl::OkStatus();
}

absl::Status WatchScene(const GlobalOptions& global, const WatchSceneOptions& options) {
  const auto count =
      ParseCount("--count", options.count.value_or("1"), 1, std::numeric_limits<int>::max());
  if (!count.ok()) return count.status();
  if (absl::Status status = CheckName("SCENE", options.scene); !status.ok()) return status;
  const auto client = Connect(global);
  if (!client.ok()) return client.status();
  const auto watch = [&]() -> absl::StatusOr<client::Watcher> {
    const auto scene = client->OpenScene(options.scene);
    if (!scene.ok()) return scene.status();
    return scene->Watch({.include_bodies = options.bodies});
  };
  auto watcher = watch();
  v1::WatchResponse update;
  for (int64_t seen = 0; !options.count || seen < *count; ++seen) {
    const auto next = [&] { return watcher.ok() ? watcher->Next(update) : watcher.status(); };
    absl::Status status = next();
    const bool ticks_lost = client::IsTicksLost(status);
    for (; client::IsTicksLost(status); status = next()) watcher = watch();
    if (!status.ok()) return status;
    std::cout << (global.json ? UpdateJson(update, options.bodies, ticks_lost)
                              : UpdateLines(update, ticks_lost));
    if (!std::cout.flush()) return absl::DataLossError("cannot write to standard output");
  }
  return absl::OkStatus();
}

}  // namespace hullwire::cli
