// A row of StepRequests and QueryRequests, each as a length-delimited field. They go to two scenes:
// one with the scalar kernels, and one with the widest, which alone is sent what will be refused.
// The scenes are simulated if the first step has `report_velocities`.
#include <string>
#include <utility>
#include <vector>

#include "hullwire/v1/scenes.pb.h"
#include "server/wire/field_scanner.h"
#include "server/wire/request.h"
#include "tests/fuzz/harness.h"
#include "tests/fuzz/scene_requests.h"
#include "tests/fuzz/served_scene.h"
#include "tests/fuzz/simulated_steps.h"
#include "tests/unit/core/oracles/starving_gate.h"

namespace hullwire::fuzz {
namespace {

constexpr size_t kMostRequests = 8;
constexpr SceneOptions kOptions{.history_seconds = 0.3, .extrapolation_seconds = 0.2};

struct Request {
  bool is_step;
  std::string bytes;
};

std::vector<Request> Split(absl::string_view input) {
  std::vector<Request> requests;
  for (server::WireField field; requests.size() < kMostRequests && TakeField(input, field);) {
    requests.push_back({field.number == 1, std::string(field.payload)});
  }
  return requests;
}

std::string Join(const std::vector<Request>& requests) {
  std::string input;
  for (const auto& [is_step, bytes] : requests) {
    input += is_step ? '\x0a' : '\x12';
    size_t length = bytes.size();
    for (; length >= 128; length >>= 7) input += static_cast<char>(length | 128);
    input += static_cast<char>(length);
    input += bytes;
  }
  return input;
}

bool IsSimulated(const std::vector<Request>& requests) {
  return !requests.empty() &&
         server::PeekInteger(requests[0].bytes, v1::StepRequest::kReportVelocitiesFieldNumber) != 0;
}

ServedScene NewScene(bool is_simulated, Collider& collider) {
  SceneOptions options = kOptions;
  if (is_simulated) options.simulation = kSimulation;
  return {*Scene::Create(options, kSceneLimits, collider.options().instruction_set), collider};
}

void Step(absl::string_view request, ServedScene& scalar, ServedScene& widest) {
  const std::string before = widest.Contents();
  absl::StatusOr<std::string> response;
  bool was_starved = false;
  {
    const testing::StarvingGate gate(GrantsFor(request));
    response = widest.Step(request);
    was_starved = gate.has_refused();
  }
  if (!response.ok()) Require(widest.Contents() == before, "a refused step changed the scene");
  if (!response.ok() && was_starved) {
    response = widest.Step(request);
    was_starved = false;
  }
  if (!response.ok()) return;
  const absl::StatusOr<std::string> expected = scalar.Step(request);
  // Its queries may have been refused alone.
  Require(expected.ok() && (was_starved || *expected == *response), "the two scenes step apart");
}

}  // namespace

std::vector<std::string> Seeds() {
  Random random(1);
  std::vector<std::string> seeds;
  seeds.reserve(80);
  for (int i = 0; i < 40; ++i) {
    seeds.push_back(
        Join({{true, SomeStep(true, random)},
              {true, SomeStep(false, random)},
              {i % 2 == 0, i % 2 == 0 ? SomeStep(false, random) : SomeQuery(0.25, random)},
              {false, SomeQuery(0.25, random)}}));
    seeds.push_back(Join({{true, SomeSimulatedStep(true, random)},
                          {true, SomeSimulatedStep(false, random)},
                          {true, SomeSimulatedStep(false, random)},
                          {true, SomeSimulatedStep(false, random)},
                          {false, SomeQuery(0.25, random)}}));
  }
  return seeds;
}

void Fuzz(absl::string_view input) {
  const std::vector<Request> requests = Split(input);
  ServedScene scalar = NewScene(IsSimulated(requests), ScalarCollider());
  ServedScene widest = NewScene(IsSimulated(requests), WidestCollider());
  for (const auto& [is_step, bytes] : requests) {
    if (is_step) {
      Step(bytes, scalar, widest);
    } else {
      Require(scalar.Query(bytes) == widest.Query(bytes), "the two scenes answer differently");
    }
  }
  Require(scalar.Contents() == widest.Contents(), "the two scenes have come apart");
  widest.RequireRestorable();
}

}  // namespace hullwire::fuzz

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" size_t LLVMFuzzerCustomMutator(uint8_t* data, size_t size, size_t most, unsigned seed) {
  namespace fuzz = hullwire::fuzz;
  fuzz::Random random(seed);
  std::vector<fuzz::Request> requests = fuzz::Split({reinterpret_cast<char*>(data), size});
  if (requests.empty()) requests.push_back({true, fuzz::SomeStep(true, random)});
  const size_t index = random() % requests.size();
  auto& [is_step, bytes] = requests[index];
  if (const uint32_t choice = random() % 32; choice == 0) {
    const auto some_step = fuzz::IsSimulated(requests) ? fuzz::SomeSimulatedStep : fuzz::SomeStep;
    requests.push_back({true, some_step(false, random)});
  } else if (choice == 1) {
    requests.erase(requests.begin() + index);
  } else if (is_step) {
    bytes = fuzz::Mutated(bytes, hullwire::v1::StepRequest::default_instance(), random);
  } else {
    bytes = fuzz::Mutated(bytes, hullwire::v1::QueryRequest::default_instance(), random);
  }
  return fuzz::Replace(data, size, most, fuzz::Join(requests));
}
