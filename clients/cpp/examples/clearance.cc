// A gripper that nears a fixture, as docs/clearance.md walks through it. For brevity, an error
// throws from value().
#include <iomanip>
#include <iostream>
#include <limits>

#include "hullwire/client/hullwire.h"

namespace hw = hullwire::client;
namespace v1 = hullwire::v1;

namespace {

constexpr uint32_t kFixture = 1, kGripper = 2, kZone = 3;
constexpr uint32_t kRobot = 1;

hw::Scene SetUp(const hw::Client& client) {
  v1::RegisterShapesRequest shapes;
  hw::AddEntry(shapes, "fixture", hw::BoxShape({0.5, 0.5, 0.5}));
  hw::AddEntry(shapes, "gripper", hw::SphereShape(0.1));
  hw::AddEntry(shapes, "walkway", hw::BoxShape({0.5, 2, 2}));
  client.RegisterShapes(shapes).value();

  hw::Scene scene = client.CreateScene("cell", hw::SceneWith({.margin = 0.25})).value();
  v1::StepRequest step;
  hw::PutBody(step, {.id = kFixture, .shape = "fixture", .type = v1::BODY_TYPE_STATIC});
  hw::PutBody(step, {.id = kZone,
                     .shape = "walkway",
                     .pose = hw::PoseAt({3, 0, 0}),
                     .type = v1::BODY_TYPE_STATIC,
                     .trigger = true});
  hw::PutBody(step, {.id = kGripper,
                     .shape = "gripper",
                     .pose = hw::PoseAt({1.5, 0, 0}),
                     .group = kRobot,
                     .detection = v1::DETECTION_CONTINUOUS});
  scene.Step(step).value();
  return scene;
}

void Report(const hw::Scene& scene, const std::array<double, 3>& measured) {
  v1::StepRequest step;
  step.set_detail(v1::DETAIL_DEEPEST);
  hw::MoveBody(step, kGripper, measured);
  const v1::StepResponse response = scene.Step(step).value();
  for (const hw::ContactRow contact : hw::ContactRows(response.contacts())) {
    std::cout << contact.body_a() << " and " << contact.body_b() << " are " << contact.distance()
              << " apart\n";
  }
}

void RaiseAlarms(hw::Watcher& watcher) {
  v1::WatchResponse update;
  while (watcher.Next(update).ok()) {
    if (update.snapshot()) std::cout << "alarms reset\n";
    for (const auto [a, b] : hw::BodyPairs(update.near().entered())) {
      std::cout << "alarm: " << a << " near " << b << '\n';
    }
    for (const auto [a, b] : hw::BodyPairs(update.near().exited())) {
      std::cout << "clear: " << a << " and " << b << '\n';
    }
    // A real monitor would go on.
    if (!update.triggers().entered().empty()) break;
  }
}

void CheckPath(const hw::Scene& scene) {
  const std::vector<std::string> links{"gripper"};
  const std::vector<double> starts{-2, 0.9, 0, 2, 0.9, 0};
  const std::vector<double> ends{2, 0.9, 0, 2, 0, 0};

  v1::QueryRequest query;
  v1::Probes& path =
      hw::AddProbes(*query.mutable_queries(), links, starts, {}, {.ignore_group = kRobot});
  hw::SetPoses(*path.mutable_end_poses(), ends);
  path.set_margin(std::numeric_limits<float>::infinity());
  path.set_closest_approach(true);
  const v1::QueryResponse response = scene.Query(query).value();
  for (const hw::ContactRow contact : hw::ContactRows(response.answers().probes(0).contacts())) {
    std::cout << "leg " << contact.body_a() << " clears body " << contact.body_b() << " by "
              << contact.distance() << '\n';
  }
}

}  // namespace

int main() {
  const hw::Client client = hw::Client::Connect().value();
  const hw::Scene scene = SetUp(client);
  std::cout << std::setprecision(2);
  CheckPath(scene);
  hw::Watcher watcher = client.OpenScene("cell").value().Watch().value();
  for (const double x : {1.0, 0.8, 0.7, 1.5, 3.0}) Report(scene, {x, 0, 0});
  RaiseAlarms(watcher);
  return scene.Delete().ok() ? 0 : 1;
}
