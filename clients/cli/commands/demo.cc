#include <chrono>
#include <iostream>
#include <thread>

#include "clients/cli/commands/commands.h"
#include "clients/cli/commands/connect.h"
#include "clients/cli/demo/pile.h"
#include "clients/cli/demo/play.h"
#include "clients/cli/demo/shapes.h"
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

constexpr int kMostRocks = 100'000;
constexpr int kMostFrames = 1'000'000;
// Of simulated time after the last rock is dropped.
constexpr int kMostSettlingFrames = 3600;

using Clock = std::chrono::steady_clock;

absl::Status Clean(const client::Client& client, bool json) {
  const auto deleted = DeleteDemoShapes(client);
  if (!deleted.ok()) return deleted.status();
  const size_t others = deleted->all.size() - deleted->rocks;
  if (json) {
    std::cout << DeletedJson(deleted->all);
  } else {
    std::cout << "Deleted " << Counted(deleted->rocks, "rock")
              << (others > 0 ? " and " + Counted(others, "other shape") : "") << ".\n";
  }
  return absl::OkStatus();
}

// A daemon that is lost has been waited for once already, and the scene expires by itself.
absl::Status DeleteAfter(absl::Status played, const client::Scene& scene) {
  if (!absl::IsUnavailable(played)) played.Update(scene.Delete());
  return played;
}

void WaitForFrame(Clock::time_point start, int frame) {
  std::this_thread::sleep_until(start + std::chrono::duration<double>(frame * kFrameSeconds));
}

// Without `frames`, until every rock is asleep.
absl::Status Pour(const client::Scene& scene, const Pit& pit, std::optional<int> frames,
                  bool real_time, Progress& progress, Pile& pile) {
  progress.Say("Pouring them into a pit " + Rounded(pit.side()) + " m across, in the scene " +
               scene.name() + "\n");
  const PileTally& tally = pile.tally();
  const int last = frames.value_or(pit.DropFrame(tally.rocks) + kMostSettlingFrames);
  client::StepStream stream = scene.StreamStep();
  v1::StepRequest request;
  v1::StepResponse response;
  const Clock::time_point start = Clock::now();
  for (int frame = 1; frame <= last; ++frame) {
    pile.Prepare(request);
    const Clock::time_point sent = Clock::now();
    absl::Status status = Interruption::Check();
    if (status.ok()) status = stream.Send(request);
    if (status.ok()) status = stream.Receive(response);
    if (!status.ok()) return status;
    pile.Observe(response, std::chrono::duration<double>(Clock::now() - sent).count());
    if (frames) {
      progress.Show(frame, last, PileProgressText(tally));
    } else {
      // The last quarter is the settling, of unknown length.
      const bool settled = tally.settled_seconds.has_value();
      progress.Show(settled ? 4 * tally.rocks : 3 * tally.dropped, 4 * tally.rocks,
                    PileProgressText(tally));
      if (settled) break;
    }
    if (real_time) WaitForFrame(start, frame);
  }
  return absl::OkStatus();
}

absl::Status DemoPile(const GlobalOptions& global, const client::Client& client, const Swarm& swarm,
                      std::optional<int> frames, bool real_time, Progress& progress) {
  const Pit pit(swarm);
  v1::RegisterShapesRequest scenery;
  pit.AddShapes(scenery);
  const auto names = RegisterRocks(client, swarm, scenery);
  if (!names.ok()) return names.status();

  const Interruption interruption;
  const auto scene = client.CreateScene(
      UniqueName("pile"), client::SceneWith({.history_seconds = 1,
                                             .idle_seconds = kAbandonedSeconds,
                                             .simulation = client::SimulationSettings{}}));
  if (!scene.ok()) return scene.status();
  Pile pile(pit, *names);
  const absl::Status status =
      DeleteAfter(Pour(*scene, pit, frames, real_time, progress, pile), *scene);
  if (!status.ok()) return status;
  std::cout << (global.json ? PileJson(pile.tally())
                            : PileTable(pile.tally()) + PileNextSteps(CommandPrefix(global)));
  return absl::OkStatus();
}

absl::Status Play(const client::Scene& scene, const Swarm& swarm,
                  const std::vector<std::string>& names, int frames, bool real_time,
                  Progress& progress, Tally& tally) {
  progress.Say("Stepping the scene " + scene.name() + " through " + Counted(frames, "frame") +
               " as they tumble through each other\n");
  const Clock::time_point start = Clock::now();
  const absl::Status status = PlaySwarm(scene, swarm, names, frames, tally, [&](int frame) {
    progress.Show(frame, frames, DemoProgressText(tally));
    if (real_time) WaitForFrame(start, frame);
  });
  return status.ok() ? ShootRunner(scene, frames, tally) : status;
}

}  // namespace

absl::Status Demo(const GlobalOptions& global, const DemoOptions& options) {
  const auto rocks =
      ParseCount("--rocks", options.rocks.value_or(options.pile ? "500" : "1000"), 2, kMostRocks);
  if (!rocks.ok()) return rocks.status();
  const auto frames = ParseCount("--frames", options.frames.value_or("600"), 1, kMostFrames);
  if (!frames.ok()) return frames.status();
  const auto client = Connect(global);
  if (!client.ok()) return client.status();
  if (options.clean) return Clean(*client, global.json);

  Progress progress(global.json ? Progress::To::kStandardError : Progress::To::kStandardOutput);
  progress.Say("Registering " + Counted(*rocks, "rock") + " with the daemon at " +
               client->address());
  const Swarm swarm(*rocks);
  if (options.pile) {
    return DemoPile(global, *client, swarm, options.frames ? std::optional(*frames) : std::nullopt,
                    options.real_time, progress);
  }
  const auto names = RegisterRocks(*client, swarm);
  if (!names.ok()) return names.status();

  const Interruption interruption;
  const auto scene = client->CreateScene(
      UniqueName("demo"),
      client::SceneWith({.history_seconds = 1, .idle_seconds = kAbandonedSeconds}));
  if (!scene.ok()) return scene.status();
  Tally tally{.rocks = *rocks};
  const absl::Status status =
      DeleteAfter(Play(*scene, swarm, *names, *frames, options.real_time, progress, tally), *scene);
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
