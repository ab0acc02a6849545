// A scene that remembers nothing between steps but its bodies, and tests every pair cold.
#pragma once

#include <map>
#include <optional>
#include <set>
#include <utility>
#include <vector>

#include "hullwire/core/scene/scene.h"

namespace hullwire::testing {

using IdPair = std::pair<BodyId, BodyId>;

// A StepInput that owns its columns.
struct OwnedStep {
  double time = 0;
  std::vector<BodyId> remove = {};
  std::vector<Body> put = {};
  std::vector<BodyId> moved = {};
  std::vector<double> positions = {};
  std::vector<float> rotations = {};
  std::optional<Detail> detail = Detail::kManifold;

  OwnedStep& Move(BodyId id, const Pose& pose);
  StepInput Input() const;
};

struct ModelResult {
  Contacts contacts;
  Contacts impacts;
  // Entered, then exited.
  std::vector<BodyId> collisions[2];
  std::vector<BodyId> triggers[2];
  std::vector<BodyId> near[2];
};

class ModelScene {
 public:
  explicit ModelScene(const SceneOptions& options) : options_(options) {}

  // The step must be valid.
  ModelResult Step(const OwnedStep& step);

  const std::map<BodyId, Body>& bodies() const { return bodies_; }
  bool DescendsFrom(BodyId id, BodyId ancestor) const;
  // Where each body was, at a time no later than the last step's.
  std::map<BodyId, Pose> PosesAt(double time) const;

 private:
  struct Moment {
    double time;
    std::map<BodyId, Pose> poses;
    // Those that went steadily here from the moment before.
    std::set<BodyId> glided;
  };

  std::map<BodyId, Pose> WorldPoses() const;
  bool Meet(const Body& a, const Body& b) const;
  CollideResult Collide(const IdPair& pair, const std::map<BodyId, Pose>& from,
                        const std::map<BodyId, Pose>* to, CollideQuery query);

  SceneOptions options_;
  std::map<BodyId, Body> bodies_;
  std::set<IdPair> touching_, overlapping_, near_;
  std::vector<Moment> moments_;
  Collider collider_;
};

}  // namespace hullwire::testing
