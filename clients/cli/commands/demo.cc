#include <algorithm>
#include <chrono>
#include <iostream>

#include "absl/strings/str_cat.h"
#include "clients/cli/commands/commands.h"
#include "clients/cli/commands/connect.h"
#include "clients/cli/demo/near_pairs.h"
#include "clients/cli/demo/swarm.h"
#include "clients/cli/demo/tally.h"
#include "clients/cli/output/demo_tables.h"
#include "clients/cli/output/json.h"
#include "clients/cli/output/progress.h"
#include "clients/cli/output/shape_json.h"
#include "clients/cli/text/numbers.h"
#include "clients/cli/text/parse.h"
#include "hullwire/client/builders.h"

namespace hullwire::cli {
namespace {

using Clock = std::chrono::steady_clock;

constexpr char kRockPrefix[] = "demo-rock-";
constexpr int kMostRocks = 100'000;
constexpr int kMostFrames = 1'000'000;
constexpr double kFrameSeconds = 1.0 / 60;

double SecondsSince(Clock::time_point start) {
  return std::chrono::duration<double>(Clock::now() - start).count();
}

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

// One frame at a time, as a game's tick would ask, so that a round trip includes no queueing.
absl::Status StreamFrames(const client::Client& client, const Swarm& swarm,
                          const std::vector<std::string>& names, int frames, Progress& progress,
                          Tally& tally) {
  std::vector<double> radii;
  for (const Rock& rock : swarm.rocks()) radii.push_back(rock.radius);
  v1::CollideRequest request;
  v1::CollideResponse response;
  client::SetShapes(*request.mutable_bodies(), names);
  client::CollideStream stream = client.StreamCollide();
  for (int frame = 0; frame < frames; ++frame) {
    const SwarmPoses poses = swarm.PosesAt(frame * kFrameSeconds);
    const std::vector<uint32_t> pairs = NearPairs(poses.positions, radii);

    const Clock::time_point start = Clock::now();
    client::SetPoses(*request.mutable_bodies()->mutable_poses(), poses.positions, poses.rotations);
    client::SetPairs(request, pairs);
    absl::Status status = stream.Send(request);
    if (status.ok()) status = stream.Receive(response);
    if (!status.ok()) return status;
    tally.round_trips.push_back(SecondsSince(start));

    tally.seconds += tally.round_trips.back();
    tally.pairs += response.hits_size();
    tally.contacts += response.contacts().distances_size();
    tally.points += response.contacts().separations_size();
    progress.Show(frame + 1, frames, DemoProgressText(tally));
  }
  return absl::OkStatus();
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

  progress.Say("Streaming " + Counted(*frames, "frame") + " as they tumble through each other\n");
  Tally tally{.rocks = *rocks};
  if (absl::Status status = StreamFrames(*client, swarm, *names, *frames, progress, tally);
      !status.ok()) {
    return status;
  }
  if (global.json) {
    std::cout << DemoJson(tally);
  } else {
    std::cout << DemoTable(tally)
              << DemoNextSteps(global.program, global.address, (*names)[0], (*names)[1]);
  }
  return absl::OkStatus();
}

}  // namespace hullwire::cli
