#include <algorithm>
#include <chrono>
#include <iostream>
#include <thread>

#include "absl/strings/str_cat.h"
#include "clients/cli/commands/commands.h"
#include "clients/cli/commands/connect.h"
#include "clients/cli/demo/play.h"
#include "clients/cli/demo/swarm.h"
#include "clients/cli/demo/tally.h"
#include "clients/cli/output/demo_tables.h"
#include "clients/cli/output/load_json.h"
#include "clients/cli/output/progress.h"
#include "clients/cli/output/shape_json.h"
#include "clients/cli/process/interruption.h"
#include "clients/cli/process/unique_name.h"
#include "clients/cli/text/numbers.h"
#include "clients/cli/text/parse.h"
#include "hullwire/client/scene_builders.h"

namespace hullwire::cli {
namespace {

constexpr char kRockPrefix[] = "demo-rock-";
constexpr int kMostRocks = 100'000;
constexpr int kMostFrames = 1'000'000;

bool IsRockName(const std::string& name) {
  const size_t digits_start = name.find_last_not_of("0123456789") + 1;
  return digits_start < name.size() && name.substr(0, digits_start) == kRockPrefix;
}

// A shape that the user has also named keeps that name.
absl::Status DeleteRocks(const client::Client& client, bool json) {
  const auto shapes = client.ListShapes();
  if (!shapes.ok()) return shapes.status();
  std::vector<std::string> deleted;
  for (const v1::ShapeInfo& shape : *shapes) {
    if (!shape.names().empty() && std::ranges::all_of(shape.names(), IsRockName)) {
      deleted.push_back(shape.id());
    } else {
      std::ranges::copy_if(shape.names(), std::back_inserter(deleted), IsRockName);
    }
  }
  if (!deleted.empty()) {
    if (absl::Status status = client.DeleteShapes(deleted); !status.ok()) return status;
  }
  std::cout << (json ? DeletedJson(deleted) : "Deleted " + Counted(deleted.size(), "rock") + ".\n");
  return absl::OkStatus();
}

absl::StatusOr<std::vector<std::string>> RegisterRocks(const client::Client& client,
                                                       const Swarm& swarm) {
  std::vector<std::string> names;
  v1::RegisterShapesRequest request;
  for (const Rock& rock : swarm.rocks()) {
    names.push_back(absl::StrCat(kRockPrefix, names.size()));
    v1::RegisterShapesRequest::Entry& entry = *request.add_entries();
    entry.set_name(names.back());
    *entry.mutable_shape() = client::HullShape(rock.points);
  }
  absl::Status status = client.RegisterShapes(request).status();
  if (absl::IsAlreadyExists(status)) {
    return absl::AlreadyExistsError(absl::StrCat(
        "another shape has a name that the demo needs; delete that name (", status.message(), ")"));
  }
  if (!status.ok()) return status;
  return names;
}

absl::Status Play(const client::Scene& scene, const Swarm& swarm,
                  const std::vector<std::string>& names, int frames, bool real_time,
                  Progress& progress, Tally& tally) {
  progress.Say("Stepping the scene " + scene.name() + " through " + Counted(frames, "frame") +
               " as they tumble through each other\n");
  const auto start = std::chrono::steady_clock::now();
  const absl::Status status = PlaySwarm(scene, swarm, names, frames, tally, [&](int frame) {
    progress.Show(frame, frames, DemoProgressText(tally));
    if (!real_time) return;
    std::this_thread::sleep_until(start + std::chrono::duration<double>(frame * kFrameSeconds));
  });
  return status.ok() ? ShootRunner(scene, frames, tally) : status;
}

}  // namespace

absl::Status Demo(const GlobalOptions& global, const DemoOptions& options) {
  const auto rocks = ParseCount("--rocks", options.rocks.value_or("1000"), 2, kMostRocks);
  if (!rocks.ok()) return rocks.status();
  const auto frames = ParseCount("--frames", options.frames.value_or("600"), 1, kMostFrames);
  if (!frames.ok()) return frames.status();
  const auto client = Connect(global);
  if (!client.ok()) return client.status();
  if (options.clean) return DeleteRocks(*client, global.json);

  Progress progress(global.json ? Progress::To::kStandardError : Progress::To::kStandardOutput);
  progress.Say("Registering " + Counted(*rocks, "rock") + " with the daemon at " +
               client->address());
  const Swarm swarm(*rocks);
  const auto names = RegisterRocks(*client, swarm);
  if (!names.ok()) return names.status();

  const Interruption interruption;
  const auto scene = client->CreateScene(
      UniqueName("demo"),
      client::SceneWith({.history_seconds = 1, .idle_seconds = kAbandonedSeconds}));
  if (!scene.ok()) return scene.status();
  Tally tally{.rocks = *rocks};
  absl::Status status = Play(*scene, swarm, *names, *frames, options.real_time, progress, tally);
  status.Update(scene->Delete());
  if (!status.ok()) return status;
  if (global.json) {
    std::cout << DemoJson(tally);
  } else {
    std::cout << DemoTables(tally)
              << DemoNextSteps(CommandPrefix(global), (*names)[0], (*names)[1]);
  }
  return absl::OkStatus();
}

}  // namespace hullwire::cli
