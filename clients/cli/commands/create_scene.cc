#include <iostream>
#include <limits>

#include "clients/cli/commands/commands.h"
#include "clients/cli/commands/connect.h"
#include "clients/cli/output/scene_json.h"
#include "clients/cli/output/scene_tables.h"
#include "clients/cli/text/parse.h"
#include "hullwire/client/scene_builders.h"

namespace hullwire::cli {
namespace {

using Typed = std::optional<std::string>;

// Reads the options that were given, and keeps the first error. The daemon checks their ranges.
class Reader {
 public:
  const absl::Status& status() const { return status_; }

  std::optional<float> Float(const std::string& option, const Typed& text) {
    const auto values = text ? Keep(ParseSizes(option, *text, "one number")) : std::nullopt;
    return values ? std::optional(values->front()) : std::nullopt;
  }

  double Seconds(const std::string& option, const Typed& text) {
    const auto values = text ? Keep(ParseDoubles(option, *text, "one number")) : std::nullopt;
    return values ? values->front() : 0;
  }

  std::optional<std::array<double, 3>> Vector(const std::string& option, const Typed& text) {
    const auto xyz = text ? Keep(ParseDoubles(option, *text, "X,Y,Z")) : std::nullopt;
    if (!xyz) return std::nullopt;
    return std::array{(*xyz)[0], (*xyz)[1], (*xyz)[2]};
  }

  std::optional<uint32_t> Count(const std::string& option, const Typed& text) {
    if (!text) return std::nullopt;
    return Keep(ParseCount(option, *text, 0, std::numeric_limits<int>::max()));
  }

 private:
  template <class T>
  std::optional<T> Keep(const absl::StatusOr<T>& value) {
    status_.Update(value.status());
    return value.ok() ? std::optional(*value) : std::nullopt;
  }

  absl::Status status_;
};

absl::StatusOr<v1::SceneOptions> ReadOptions(const CreateSceneOptions& typed) {
  Reader read;
  v1::SceneOptions options = client::SceneWith(
      {.margin = read.Float("--margin", typed.margin).value_or(0),
       .history_seconds = read.Seconds("--history", typed.history),
       .extrapolation_seconds = read.Seconds("--extrapolation", typed.extrapolation),
       .dynamic_contacts_only = typed.dynamic_contacts_only,
       .idle_seconds = read.Seconds("--idle", typed.idle),
       .durable = typed.durable});
  const v1::Simulation simulation = client::SimulationWith(
      {.gravity = read.Vector("--gravity", typed.gravity),
       .substeps_per_second = read.Count("--substeps-per-second", typed.substeps_per_second),
       .max_interval_seconds = read.Float("--max-interval", typed.max_interval),
       .contact_offset = read.Float("--contact-offset", typed.contact_offset),
       .bounce_threshold = read.Float("--bounce-threshold", typed.bounce_threshold),
       .max_depenetration_speed =
           read.Float("--max-depenetration-speed", typed.max_depenetration_speed),
       .max_speed = read.Float("--max-speed", typed.max_speed),
       .sleep_speed = read.Float("--sleep-speed", typed.sleep_speed),
       .sleep_seconds = read.Float("--sleep-seconds", typed.sleep_seconds)});
  if (!read.status().ok()) return read.status();
  if (typed.simulate || simulation.ByteSizeLong() > 0) *options.mutable_simulation() = simulation;
  return options;
}

}  // namespace

absl::Status CreateScene(const GlobalOptions& global, const CreateSceneOptions& options) {
  if (absl::Status status = CheckName("SCENE", options.scene); !status.ok()) return status;
  const auto settings = ReadOptions(options);
  if (!settings.ok()) return settings.status();
  const auto client = Connect(global);
  if (!client.ok()) return client.status();
  const auto scene = client->CreateScene(options.scene, *settings);
  if (!scene.ok()) return scene.status();
  const auto info = scene->Info();
  if (info.ok()) std::cout << (global.json ? SceneJson(*info) : SceneTable(*info));
  return info.status();
}

}  // namespace hullwire::cli
