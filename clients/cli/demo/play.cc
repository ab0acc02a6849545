#include "clients/cli/demo/play.h"

#include <algorithm>
#include <chrono>
#include <numeric>

#include "clients/cli/process/interruption.h"
#include "hullwire/client/scene_builders.h"

namespace hullwire::cli {
namespace {

using Clock = std::chrono::steady_clock;

constexpr double kLagSeconds = 0.12;
constexpr double kRunnerSpeed = 15;
constexpr size_t kEventsShown = 4;

std::array<double, 3> RunnerAt(double seconds) { return {kRunnerSpeed * seconds, -5, 0}; }

// The first of each kind in a frame, so that the few that are shown differ.
void NoteFirst(int frame, bool entered, const client::BodyPairs& pairs, Tally& tally) {
  if (pairs.empty() || tally.first_events.size() == kEventsShown) return;
  tally.first_events.push_back({frame, entered, pairs[0]});
}

void Count(int frame, const v1::StepResponse& response, Tally& tally) {
  const client::BodyPairs entered(response.collisions().entered());
  const client::BodyPairs exited(response.collisions().exited());
  tally.contacts += response.contacts().distances_size();
  tally.points += response.contacts().separations_size();
  tally.entered += entered.size();
  tally.exited += exited.size();
  NoteFirst(frame, true, entered, tally);
  NoteFirst(frame, false, exited, tally);
}

std::optional<client::RayHit> FirstHit(const v1::RayHits& hits) {
  const client::RayHitRows rows(hits);
  return rows.empty() ? std::nullopt : std::optional(rows[0]);
}

}  // namespace

absl::Status PlaySwarm(const client::Scene& scene, const Swarm& swarm,
                       const std::vector<std::string>& shapes, int frames, Tally& tally,
                       const std::function<void(int frame)>& show) {
  const auto runner = static_cast<uint32_t>(swarm.rocks().size());
  v1::StepRequest request;
  v1::StepResponse response;
  request.set_time(0);
  PutSwarm(request, swarm, shapes);
  client::PutBody(request, {.id = runner, .shape = shapes[0], .pose = client::PoseAt(RunnerAt(0))});
  if (absl::Status status = scene.Step(request, response); !status.ok()) return status;
  request.clear_put();

  std::vector<uint32_t> rocks(runner);
  std::iota(rocks.begin(), rocks.end(), 0);
  // One frame at a time, as a game's tick would ask, so that a round trip includes no queueing.
  client::StepStream stream = scene.StreamStep();
  for (int frame = 1; frame <= frames; ++frame) {
    const double time = frame * kFrameSeconds;
    const SwarmPoses poses = swarm.PosesAt(time);

    const Clock::time_point start = Clock::now();
    request.set_time(time);
    client::SetMoves(request, rocks, poses.positions, poses.rotations);
    client::MoveBody(request, runner, RunnerAt(time), {0, 0, 0, 1});
    absl::Status status = Interruption::Check();
    if (status.ok()) status = stream.Send(request);
    if (status.ok()) status = stream.Receive(response);
    if (!status.ok()) return status;
    tally.round_trips.push_back(std::chrono::duration<double>(Clock::now() - start).count());
    tally.seconds += tally.round_trips.back();
    Count(frame, response, tally);
    show(frame);
  }
  return absl::OkStatus();
}

absl::Status ShootRunner(const client::Scene& scene, int frames, Tally& tally) {
  const double now = frames * kFrameSeconds;
  const double lag = std::min(kLagSeconds, now);
  std::array<double, 3> muzzle = RunnerAt(now - lag);
  muzzle[2] -= 10;
  v1::QueryRequest request;
  client::AddRay(*request.mutable_queries(), muzzle, {0, 0, 20});
  client::AddRay(*request.mutable_queries(), muzzle, {0, 0, 20}, {.time = now - lag});
  const auto response = scene.Query(request);
  if (!response.ok()) return response.status();
  const v1::Answers& answers = response->answers();
  if (!answers.rays(1).expired().empty()) {
    return absl::OutOfRangeError("the daemon keeps too little history to rewind the demo's shot");
  }
  tally.shot = {.target = static_cast<uint32_t>(tally.rocks),
                .lag_seconds = lag,
                .lead = kRunnerSpeed * lag,
                .now = FirstHit(answers.rays(0)),
                .rewound = FirstHit(answers.rays(1))};
  return absl::OkStatus();
}

}  // namespace hullwire::cli
