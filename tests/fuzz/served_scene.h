#pragma once

#include <memory>
#include <string>

#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"
#include "hullwire/core/scene/queries/scene_querier.h"
#include "hullwire/core/scene/scene.h"
#include "server/wire/scene_responses.h"

namespace hullwire::fuzz {

// Takes a scene's requests and gives its responses as bytes, as the daemon does, with the zoo for
// its store. It checks each response.
class ServedScene {
 public:
  ServedScene(std::unique_ptr<Scene> scene, Collider& collider)
      : scene_(std::move(scene)), collider_(collider) {}

  absl::StatusOr<std::string> Step(absl::string_view request);
  absl::StatusOr<std::string> Query(absl::string_view request);

  const Scene& scene() const { return *scene_; }
  // Restoring checks every number that a scene keeps, so this also finds a NaN.
  void RequireRestorable() const;
  // An archive's contents. They are equal for equal scenes.
  std::string Contents(bool with_history = true) const;

 private:
  absl::Status Answer(absl::string_view queries, const SceneReader& reader);

  std::unique_ptr<Scene> scene_;
  Collider& collider_;
  SceneQuerier querier_;
  server::Answers answers_;
};

}  // namespace hullwire::fuzz
