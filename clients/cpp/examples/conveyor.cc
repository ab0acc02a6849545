// A parcel drops onto a belt, rides it, falls off its end and comes to rest.
#include <iostream>

#include "hullwire/client/hullwire.h"

namespace hw = hullwire::client;
namespace v1 = hullwire::v1;

namespace {

constexpr uint32_t kFloor = 1;
constexpr uint32_t kBelt = 2;
constexpr uint32_t kParcel = 3;

absl::Status Ride(const hw::Scene& scene) {
  v1::StepRequest step;
  step.set_time(0);
  hw::PutBody(step, {.id = kFloor,
                     .shape = "floor",
                     .pose = hw::PoseAt({0, -0.5, 0}),
                     .type = v1::BODY_TYPE_STATIC});
  hw::PutBody(step, {.id = kBelt,
                     .shape = "belt",
                     .pose = hw::PoseAt({0, 0.9, 0}),
                     .type = v1::BODY_TYPE_STATIC,
                     .material = {{.surface_velocity = {1.5, 0, 0}}}});
  hw::PutBody(step, {.id = kParcel,
                     .shape = "parcel",
                     .pose = hw::PoseAt({-1.5, 1.5, 0}),
                     .type = v1::BODY_TYPE_DYNAMIC,
                     .rigid = {{.mass = 2}}});

  v1::StepResponse response;
  for (int frame = 1; frame <= 600; ++frame) {
    if (absl::Status status = scene.Step(step, response); !status.ok()) return status;
    for (const hw::SimulatedBody body : hw::SimulatedBodies(response)) {
      if (frame == 90) std::cout << "it rides at " << (*body.velocity)[0] << " m/s\n";
    }
    if (!response.slept().empty()) {
      std::cout << "it sleeps at a height of " << hw::SimulatedBodies(response)[0].position[1]
                << " m\n";
      return absl::OkStatus();
    }
    step.Clear();
    step.set_time(frame / 60.0);
    step.set_report_velocities(true);
  }
  return absl::DeadlineExceededError("the parcel is still moving");
}

absl::Status Run() {
  const auto client = hw::Client::Connect();
  if (!client.ok()) return client.status();
  v1::RegisterShapesRequest shapes;
  hw::AddEntry(shapes, "floor", hw::BoxShape({10, 0.5, 10}));
  hw::AddEntry(shapes, "belt", hw::BoxShape({2, 0.1, 0.5}));
  hw::AddEntry(shapes, "parcel", hw::BoxShape({0.2, 0.2, 0.2}));
  if (const auto added = client->RegisterShapes(shapes); !added.ok()) return added.status();

  const auto scene =
      client->CreateScene("depot", hw::SceneWith({.simulation = hw::SimulationSettings{}}));
  if (!scene.ok()) return scene.status();
  absl::Status status = Ride(*scene);
  status.Update(scene->Delete());
  return status;
}

}  // namespace

int main() {
  std::cout.precision(2);
  const absl::Status status = Run();
  if (!status.ok()) std::cerr << status.message() << '\n';
  return status.ok() ? 0 : 1;
}
