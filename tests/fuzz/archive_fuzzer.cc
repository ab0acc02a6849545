// A scene archive's contents, sealed here so that no checksum stops them, through to steps and
// queries of the scene that they make. The zoo stands for its shapes; record_fuzzer.cc has those.
#include <string>
#include <vector>

#include "server/scenes/archive/contents.h"
#include "server/scenes/archive/envelope.h"
#include "tests/fuzz/harness.h"
#include "tests/fuzz/scene_requests.h"
#include "tests/fuzz/served_scene.h"
#include "tests/fuzz/simulated_steps.h"
#include "tests/fuzz/zoo.h"

namespace hullwire::fuzz {

std::vector<std::string> Seeds() {
  Random random(1);
  std::vector<std::string> seeds;
  for (int i = 0; i < 48; ++i) {
    SceneOptions options{i % 4 == 0 ? 0.1F : 0, i % 3 == 0 ? 0 : 0.3, i % 2 == 0 ? 0 : 0.2};
    if (i >= 24) options.simulation = kSimulation;
    const auto some_step = options.simulation ? SomeSimulatedStep : SomeStep;
    ServedScene scene(*Scene::Create(options, kSceneLimits), WidestCollider());
    for (int step = 0; step < i % 6; ++step) scene.Step(some_step(step == 0, random)).IgnoreError();
    seeds.push_back(scene.Contents());
  }
  return seeds;
}

void Fuzz(absl::string_view input) {
  server::Unseal(input).IgnoreError();
  const std::string archive =
      server::Seal([&](std::string& out) { out.append(input.data(), input.size()); });
  const absl::StatusOr<absl::string_view> bytes = server::Unseal(archive);
  Require(bytes.ok() && *bytes == input, "a sealed archive does not open");
  const std::optional<server::ArchiveContents> contents = server::ParseContents(*bytes);
  if (!contents) return;
  std::vector<ShapePtr> shapes;
  for (size_t i = 0; i <= ZooRecipes().size(); ++i) shapes.push_back(ZooShape(ZooName(i)));
  const std::optional<server::SceneImage> image = Unflatten(*contents, shapes);
  if (!image) return;
  auto first = Scene::Restore(image->saved, kSceneLimits, ScalarCollider());
  if (!first.ok()) return;

  // What was imported must export, and that copy go on as it does.
  ServedScene original(*std::move(first), ScalarCollider());
  auto second = Scene::Restore(original.scene().Save(true), kSceneLimits, WidestCollider());
  Require(second.ok(), second.ok() ? "" : second.error().message);
  ServedScene copy(*std::move(second), WidestCollider());
  Random random(GrantsFor(input) + 1);
  const auto some_step = image->saved.options.simulation ? SomeSimulatedStep : SomeStep;
  for (int round = 0; round < 2; ++round) {
    const std::string query = SomeQuery(image->saved.time, random), step = some_step(false, random);
    Require(original.Query(query) == copy.Query(query), "a copy answers differently");
    Require(original.Step(step) == copy.Step(step), "a copy steps differently");
  }
  copy.RequireRestorable();
}

}  // namespace hullwire::fuzz
