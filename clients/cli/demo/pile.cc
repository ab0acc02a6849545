#include "clients/cli/demo/pile.h"

#include <algorithm>

#include "clients/cli/demo/play.h"
#include "hullwire/client/simulation_views.h"

namespace hullwire::cli {
namespace {

// Long enough to see that it sleeps.
constexpr int kStillFrames = 180;
constexpr double kSpilledBelow = -5;

}  // namespace

Pile::Pile(const Pit& pit, const std::vector<std::string>& shapes)
    : pit_(pit), shapes_(shapes), tally_{.rocks = pit.rock_count()}, states_(pit.rock_count()) {}

void Pile::StartOver(v1::StepRequest& step) {
  for (uint32_t rock = 0; rock < states_.size(); ++rock) {
    if (states_[rock] != State::kAbsent) step.add_remove(rock);
  }
  std::ranges::fill(states_, State::kAbsent);
  tally_.dropped = tally_.asleep = tally_.spilled = 0;
  pouring_frames_ = still_frames_ = 0;
}

void Pile::Prepare(v1::StepRequest& step) {
  step.Clear();
  step.set_time(static_cast<double>(tally_.frames()) * kFrameSeconds);
  step.set_detail(v1::DETAIL_EVENTS);
  if (tally_.frames() == 0) pit_.PutScenery(step);
  step.mutable_remove()->Add(fallen_.begin(), fallen_.end());
  fallen_.clear();
  if (still_frames_ == kStillFrames) {
    StartOver(step);
    return;
  }
  for (int& rock = tally_.dropped; rock < tally_.rocks && pit_.DropFrame(rock) <= pouring_frames_;
       ++rock) {
    client::PutBody(step, pit_.Dropped(rock, shapes_[rock]));
    states_[rock] = State::kAwake;
  }
  ++pouring_frames_;
}

void Pile::Observe(const v1::StepResponse& response, double round_trip) {
  tally_.round_trips.push_back(round_trip);
  tally_.seconds += round_trip;
  tally_.entered += client::BodyPairs(response.collisions().entered()).size();
  // Anyone may add bodies to the scene, so an id need not be a rock's.
  const auto change = [&](uint32_t id, State from, State to) {
    const bool applies = id < states_.size() && states_[id] == from;
    if (applies) states_[id] = to;
    return applies;
  };
  for (const uint32_t id : response.woke()) {
    if (change(id, State::kAsleep, State::kAwake)) --tally_.asleep;
  }
  for (const uint32_t id : response.slept()) {
    if (change(id, State::kAwake, State::kAsleep)) ++tally_.asleep;
  }
  for (const client::SimulatedBody body : client::SimulatedBodies(response)) {
    if (body.position[1] < kSpilledBelow && change(body.id, State::kAwake, State::kAbsent)) {
      fallen_.push_back(body.id);
      ++tally_.spilled;
    }
  }
  const bool settled = tally_.dropped == tally_.rocks && tally_.awake() == 0;
  still_frames_ = settled ? still_frames_ + 1 : 0;
  if (settled && !tally_.settled_seconds) tally_.settled_seconds = response.time();
}

}  // namespace hullwire::cli
