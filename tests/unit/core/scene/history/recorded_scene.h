// The least scene that a History needs, beside a model that keeps every state whole.
#pragma once

#include <algorithm>
#include <cmath>
#include <map>
#include <vector>

#include "hullwire/core/scene/history/history.h"
#include "hullwire/core/shapes/solid_bounds.h"
#include "tests/unit/core/oracles/random_geometry.h"

namespace hullwire::testing {

class RecordedScene {
 public:
  explicit RecordedScene(const SceneOptions& options, const SceneLimits& limits = {},
                         InstructionSet set = WidestInstructionSet())
      : present_(set), history_(options, limits, bodies_, present_, set) {}

  const BodyTable& bodies() const { return bodies_; }
  History& history() { return history_; }
  const History& history() const { return history_; }

  // Each id at most once a step, but for a put after its removal.
  void Remove(BodyId id) {
    const uint32_t slot = bodies_.SlotOf(id);
    ended_.push_back({slot, bodies_.shared_shape(slot), bodies_.traits(slot), bodies_.pose(slot)});
    bodies_.Remove(slot);
    present_.Remove(slot);
  }
  void Put(const Body& body) {
    if (bodies_.SlotOf(body.id) != kNoSlot) Remove(body.id);
    begun_.push_back(bodies_.Add(body));
    present_.Set(begun_.back(), SolidBounds(*body.shape, body.pose, 0),
                 body.type == BodyType::kStatic);
  }
  void Move(BodyId id, const Pose& pose) {
    const uint32_t slot = bodies_.SlotOf(id);
    moved_.push_back({slot, bodies_.pose(slot)});
    bodies_.SetPose(slot, pose);
    present_.Set(slot, SolidBounds(bodies_.shape(slot), pose, 0),
                 bodies_.traits(slot).type == BodyType::kStatic);
  }
  void Step(double time) {
    present_.Refresh(nullptr);
    history_.Record({time, moved_, ended_, begun_});
    moved_.clear();
    ended_.clear();
    begun_.clear();
  }

 private:
  BodyTable bodies_;
  BroadPhase present_;
  History history_;
  std::vector<MovedBody> moved_;
  std::vector<EndedBody> ended_;
  std::vector<uint32_t> begun_;
};

// A body's `group` is different for each put, and so names its life.
class WholeStates {
 public:
  using Bodies = std::map<BodyId, Body>;

  void Add(double time, const Bodies& bodies) { states_.push_back({time, bodies}); }
  double time(size_t step) const { return states_[step].time; }
  size_t size() const { return states_.size(); }
  bool is_step_time(double time) const {
    return std::ranges::any_of(states_, [&](const State& state) { return state.time == time; });
  }

  Bodies At(double time) const {
    size_t step = states_.size() - 1;
    while (states_[step].time > time) --step;
    Bodies bodies = states_[step].bodies;
    const double since = time - states_[step].time;
    // The step whose motion goes on.
    size_t next = step + 1;
    if (next == states_.size()) {
      for (next = step; next > 0 && states_[next - 1].time == states_[next].time;) --next;
    }
    if (since == 0 || next == 0) return bodies;
    const State &from = states_[next - 1], &to = states_[next];
    for (auto& [id, body] : bodies) {
      const auto a = from.bodies.find(id), b = to.bodies.find(id);
      if (a == from.bodies.end() || b == to.bodies.end()) continue;
      if (a->second.group != body.group || b->second.group != body.group) continue;
      body.pose = GoOn(body.pose, a->second.pose, b->second.pose, since / (to.time - from.time));
    }
    return bodies;
  }

 private:
  struct State {
    double time;
    Bodies bodies;
  };

  static Pose GoOn(const Pose& start, const Pose& from, const Pose& to, double share) {
    const Quaternion<double> turn =
        Cast<double>(to.rotation) * Conjugate(Cast<double>(from.rotation));
    const Vec3d axis = Vec3d{turn.x, turn.y, turn.z} * (turn.w < 0 ? -1 : 1);
    Pose pose{start.position + (to.position - from.position) * share, start.rotation};
    if (Length(axis) == 0) return pose;
    const double half = share * std::atan2(Length(axis), std::abs(turn.w));
    const Vec3d sines = Normalized(axis) * std::sin(half);
    pose.rotation = Cast<float>(Quaternion<double>{sines.x, sines.y, sines.z, std::cos(half)} *
                                Cast<double>(start.rotation));
    return pose;
  }

  std::vector<State> states_;
};

}  // namespace hullwire::testing
