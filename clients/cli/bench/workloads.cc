#include "clients/cli/bench/workloads.h"

#include <algorithm>
#include <cstdlib>
#include <functional>
#include <numeric>
#include <random>
#include <utility>

#include "clients/cli/process/unique_name.h"
#include "hullwire/client/scene_builders.h"
#include "hullwire/client/scene_views.h"

namespace hullwire::cli {
namespace {

constexpr int kShapes = 64;
// A pair's rocks lie anywhere in a cube of this side, where about half of them hit.
constexpr double kPairSpread = 1.25;
// Steps play this many frames of 1/60 s forwards and backwards, so every body moves in each.
constexpr int kFrames = 16;
constexpr int kRayTargets = 1000;
constexpr double kRaySeconds = 5;

uint64_t Results(const v1::CollideResponse& response) {
  return std::count(response.hits().begin(), response.hits().end(), true);
}
uint64_t Results(const v1::StepResponse& response) {
  return client::BodyPairs(response.contacts().bodies()).size();
}
uint64_t Results(const v1::QueryResponse& response) {
  return response.answers().rays(0).rays_size();
}

template <class Request, class Response>
class StreamLoad : public Load {
 public:
  // `fill`, if any, changes the request before each send.
  StreamLoad(client::Stream<Request, Response> stream, Request request,
             std::function<void(Request&)> fill = nullptr)
      : stream_(std::move(stream)), request_(std::move(request)), fill_(std::move(fill)) {}

  absl::Status Send() override {
    if (fill_) fill_(request_);
    return stream_.Send(request_);
  }

  absl::StatusOr<uint64_t> Receive(absl::Duration timeout) override {
    absl::Status status = stream_.Receive(response_, {.timeout = timeout});
    if (!status.ok()) return status;
    return Results(response_);
  }

 private:
  client::Stream<Request, Response> stream_;
  Request request_;
  Response response_;
  std::function<void(Request&)> fill_;
};

int RockCount(const BenchPlan& plan) {
  return std::max(kShapes, plan.workload == Workload::kPairs ? 2 * plan.batch : plan.batch);
}

std::unique_ptr<Load> PairLoad(const client::Client& client, const BenchPlan& plan,
                               const Swarm& swarm, const std::vector<std::string>& shapes) {
  SwarmPoses poses = swarm.PosesAt(0);
  poses.positions.resize(6 * plan.batch);
  poses.rotations.resize(8 * plan.batch);
  for (double& value : poses.positions) value *= kPairSpread / swarm.side();
  std::vector<uint32_t> indices(2 * plan.batch);
  std::mt19937 random(1);
  for (uint32_t& index : indices) index = random() % kShapes;
  v1::CollideRequest request;
  request.set_detail(plan.detail);
  const size_t used = std::min(shapes.size(), indices.size());
  for (uint32_t& index : indices) index %= used;
  client::SetShapes(*request.mutable_bodies(), {shapes.data(), used}, indices);
  client::SetPoses(*request.mutable_bodies()->mutable_poses(), poses.positions, poses.rotations);
  return std::make_unique<StreamLoad<v1::CollideRequest, v1::CollideResponse>>(
      client.StreamCollide(), std::move(request));
}

std::unique_ptr<Load> StepLoad(const client::Scene& scene, const BenchPlan& plan,
                               const std::vector<SwarmPoses>& frames) {
  std::vector<uint32_t> ids(plan.batch);
  std::iota(ids.begin(), ids.end(), 0);
  v1::StepRequest request;
  request.set_detail(plan.detail);
  const auto fill = [ids, &frames, phase = 0](v1::StepRequest& step) mutable {
    phase = (phase + 1) % (2 * kFrames - 2);
    const SwarmPoses& poses = frames[kFrames - 1 - std::abs(phase - (kFrames - 1))];
    client::SetMoves(step, ids, poses.positions, poses.rotations);
  };
  return std::make_unique<StreamLoad<v1::StepRequest, v1::StepResponse>>(scene.StreamStep(),
                                                                         std::move(request), fill);
}

// Each follows a rock's path, from somewhere in a cube twice as wide as the targets'.
std::unique_ptr<Load> RayLoad(const client::Scene& scene, const BenchPlan& plan, const Swarm& paths,
                              double side) {
  std::vector<double> origins;
  std::vector<float> displacements;
  for (const Rock& rock : std::span(paths.rocks()).first(plan.batch)) {
    for (int axis = 0; axis < 3; ++axis) {
      origins.push_back((2 * rock.start[axis] - 0.5) * side);
      displacements.push_back(static_cast<float>(kRaySeconds * rock.velocity[axis]));
    }
  }
  v1::QueryRequest request;
  client::AddRays(*request.mutable_queries(), origins, displacements);
  return std::make_unique<StreamLoad<v1::QueryRequest, v1::QueryResponse>>(scene.StreamQuery(),
                                                                           std::move(request));
}

}  // namespace

Workloads::Workloads(client::Client client, const BenchPlan& plan)
    : client_(std::move(client)), plan_(plan), name_(UniqueName("bench")), swarm_(RockCount(plan)) {
  if (plan.workload != Workload::kSteps) return;
  const Swarm moving(plan.batch);
  for (int frame = 0; frame < kFrames; ++frame) frames_.push_back(moving.PosesAt(frame / 60.0));
}

absl::Status Workloads::RegisterShapes() {
  std::random_device random;
  v1::RegisterShapesRequest request;
  for (int shape = 0; shape < kShapes; ++shape) {
    // A random point deep inside changes the id and not the hull, so that deleting these shapes
    // takes nothing from another run or client.
    std::vector<float> points = swarm_.rocks()[shape].points;
    for (int axis = 0; axis < 3; ++axis) points.push_back(static_cast<float>(random()) * 0x1p-44F);
    client::AddEntry(request, absl::StrCat(name_, "-", shape), client::HullShape(points));
  }
  const auto registered = client_.RegisterShapes(request);
  if (!registered.ok()) return registered.status();
  for (const v1::ShapeInfo& info : *registered) shapes_.push_back(info.id());
  return absl::OkStatus();
}

absl::StatusOr<std::unique_ptr<Load>> Workloads::Open(const client::Client& client) {
  if (plan_.workload == Workload::kPairs) return PairLoad(client, plan_, swarm_, shapes_);
  const auto scene =
      client.CreateScene(absl::StrCat(name_, "-", scenes_.size()),
                         client::SceneWith({.idle_seconds = kAbandonedSeconds + plan_.seconds}));
  if (!scene.ok()) return scene.status();
  scenes_.push_back(*scene);

  const bool steps = plan_.workload == Workload::kSteps;
  const Swarm bodies(steps ? plan_.batch : kRayTargets);
  v1::StepRequest first;
  first.set_detail(v1::DETAIL_EVENTS);
  PutSwarm(first, bodies, shapes_);
  if (absl::Status status = scene->Step(first).status(); !status.ok()) return status;
  return steps ? StepLoad(*scene, plan_, frames_) : RayLoad(*scene, plan_, swarm_, bodies.side());
}

absl::Status Workloads::CleanUp() {
  for (const client::Scene& scene : scenes_) {
    if (absl::Status status = scene.Delete(); !status.ok() && !client::IsSceneLost(status)) {
      return status;
    }
  }
  return shapes_.empty() ? absl::OkStatus() : client_.DeleteShapes(shapes_);
}

}  // namespace hullwire::cli
