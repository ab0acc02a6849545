#include "server/services/inspector/frame.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <string>
#include <utility>

#include "absl/strings/str_cat.h"
#include "hullwire/core/base/number_text.h"
#include "hullwire/core/dynamics/world.h"
#include "server/memory/refusal.h"
#include "server/store/status.h"
#include "server/wire/encoder.h"
#include "server/wire/scenes.h"

namespace hullwire::server {
namespace {

constexpr size_t kMaxFrameBodies = 250'000;
// Generous: a copy with its response, and a scene made of it.
constexpr size_t kFrameBytesPerBody = 400;
constexpr size_t kSceneBytesPerBody = 2000;

absl::Status CheckBodyCount(size_t count) {
  if (count <= kMaxFrameBodies) return absl::OkStatus();
  return absl::ResourceExhaustedError(
      absl::StrCat("the scene has more bodies than a frame's limit of ", kMaxFrameBodies));
}

void FillContacts(const Contacts& contacts, v1::Contacts& message) {
  Measure measure;
  PutFields(measure, contacts);
  std::vector<uint8_t> bytes(measure.size);
  Write write{bytes.data()};
  PutFields(write, contacts);
  (void)message.ParseFromArray(bytes.data(), static_cast<int>(bytes.size()));
}

}  // namespace

absl::Status Frame::Copy(const Scene& core, const SceneReader& scene) {
  options_ = core.options();
  time_ = request_.has_time() ? request_.time() : scene.time;
  is_present_ = time_ == scene.time;
  HULLWIRE_RETURN_IF_ERROR(
      CheckMemory(kFrameBytesPerBody * std::min(scene.bodies.body_count(), kMaxFrameBodies)));
  if (!is_present_) return CopyPast(scene);

  const BodyTable& table = scene.bodies;
  HULLWIRE_RETURN_IF_ERROR(CheckBodyCount(table.body_count()));
  bodies_.Reserve(table.body_count());
  for (uint32_t slot = 0; slot < table.slot_count(); ++slot) {
    if (!table.is_live(slot)) continue;
    bodies_.AddPresent(table, slot);
    if (scene.world == nullptr) continue;
    if (scene.IsAsleep(slot)) bodies_.Mark(bodies_.size() - 1, kIsAsleep);
    holding_reaches_.push_back(static_cast<float>(scene.world->HoldingReach(slot)));
  }
  if (request_.max_contact_pairs() > 0) core.ListPairs(scene, pairs_);
  const uint32_t chosen = request_.has_body() ? table.SlotOf(request_.body()) : kNoSlot;
  if (chosen != kNoSlot) chosen_now_ = scene.Describe(chosen);
  rigging_.Copy(scene, chosen, request_.max_joints());
  return absl::OkStatus();
}

absl::Status Frame::CopyPast(const SceneReader& scene) {
  if (std::isnan(time_)) return absl::InvalidArgumentError("time is NaN");
  if (!scene.history.Covers(time_)) {
    return absl::OutOfRangeError(
        absl::StrCat("time is ", NumberText(time_), ", but the history runs from ",
                     NumberText(scene.history.oldest_time()), " to ",
                     NumberText(scene.time + options_.extrapolation_seconds)));
  }
  const BodyTable& table = scene.bodies;
  const WorldBounds everywhere = Grown({}, std::numeric_limits<double>::infinity());
  scene.history.ForEachOverlap(time_, everywhere, [&](const SeenBody& body) {
    bodies_.Add(scene, body);
    const BodyId id = body.traits->id;
    const bool is_chosen = request_.has_body() && id == request_.body();
    const uint32_t slot = body.traits->ignores_some || is_chosen ? table.SlotOf(id) : kNoSlot;
    if (slot != kNoSlot && &table.traits(slot) == body.traits) {
      ignored_[id].assign(table.ignored(slot).begin(), table.ignored(slot).end());
      if (is_chosen) chosen_now_ = scene.Describe(slot);
    }
    return bodies_.size() <= kMaxFrameBodies;
  });
  return CheckBodyCount(bodies_.size());
}

// A scene of their own applies the same rules as the real one did.
absl::Status Frame::FindPairs(const QueryLimits& step, Collider& collider,
                              FunctionRef<bool()> cancelled) {
  HULLWIRE_RETURN_IF_ERROR(CheckMemory(kSceneBytesPerBody * bodies_.size()));
  std::vector<Body> put;
  put.reserve(bodies_.size());
  for (size_t i = 0; i < bodies_.size(); ++i) {
    Body& body = put.emplace_back(bodies_.Describe(i));
    if (const auto ignored = ignored_.find(body.id); ignored != ignored_.end()) {
      body.ignore = std::move(ignored->second);
    }
  }
  const auto scene = Scene::Create(
      {.margin = options_.margin, .dynamic_contacts_only = options_.dynamic_contacts_only},
      {.max_bodies = kMaxFrameBodies, .max_ignored_per_body = SIZE_MAX, .step = step},
      collider.options().instruction_set);
  if (!scene.ok()) return ToStatus(scene.error());
  const Status stepped =
      (*scene)->Step({.put = put, .detail = std::nullopt}, collider, pairs_, cancelled);
  return stepped.ok() ? absl::OkStatus() : ToStatus(stepped.error());
}

std::vector<uint32_t> Frame::MarkPairs() {
  std::vector<uint32_t> solids;
  const Column<BodyId>& touching = pairs_.collisions.entered;
  const Column<BodyId>& near = pairs_.near.entered;
  const Column<BodyId>& triggered = pairs_.triggers.entered;
  if (touching.empty() && near.empty() && triggered.empty()) return solids;

  absl::flat_hash_map<BodyId, uint32_t> index_of(bodies_.size());
  for (uint32_t i = 0; i < bodies_.size(); ++i) index_of.emplace(bodies_.traits(i).id, i);
  for (const BodyId id : touching) bodies_.Mark(index_of.at(id), kTouches);
  for (const BodyId id : near) bodies_.Mark(index_of.at(id), kIsNear);
  for (const BodyId id : triggered) bodies_.Mark(index_of.at(id), kInTrigger);

  std::vector<std::pair<BodyId, BodyId>> pairs;
  for (const Column<BodyId>* ids : {&touching, &near}) {
    for (size_t i = 0; i < ids->size(); i += 2) pairs.emplace_back((*ids)[i], (*ids)[i + 1]);
  }
  std::ranges::inplace_merge(pairs, pairs.begin() + static_cast<ptrdiff_t>(touching.size() / 2));
  pairs.erase(std::ranges::unique(pairs).begin(), pairs.end());
  pair_count_ = pairs.size();
  if (request_.has_body()) {
    std::ranges::stable_partition(pairs, [&](const auto& pair) {
      return pair.first == request_.body() || pair.second == request_.body();
    });
  }
  pairs.resize(std::min<size_t>(pairs.size(), request_.max_contact_pairs()));
  for (const auto& [a, b] : pairs) solids.insert(solids.end(), {index_of.at(a), index_of.at(b)});
  return solids;
}

absl::Status Frame::FindContacts(const QueryLimits& step, Collider& collider,
                                 FunctionRef<bool()> cancelled) {
  if (request_.max_contact_pairs() == 0) return absl::OkStatus();
  if (!is_present_) HULLWIRE_RETURN_IF_ERROR(FindPairs(step, collider, cancelled));
  const std::vector<uint32_t> pairs = MarkPairs();
  if (pairs.empty()) return absl::OkStatus();
  std::vector<float> margins;
  for (size_t i = 0; i < pairs.size(); i += 2) {
    margins.push_back(options_.margin +
                      (bodies_.traits(pairs[i]).margin + bodies_.traits(pairs[i + 1]).margin));
    if (!holding_reaches_.empty()) {
      margins.back() += holding_reaches_[pairs[i]] + holding_reaches_[pairs[i + 1]];
    }
  }
  CollideQuery query;
  query.bodies = bodies_.placements();
  query.pairs = pairs;
  query.margins = margins;
  const Status collided = collider.CollideChecked(query, step, touching_, cancelled);
  if (!collided.ok()) return ToStatus(collided.error());
  Contacts& contacts = touching_.contacts;
  contacts.pairs.clear();
  for (Column<uint32_t>* column : {&contacts.bodies, &contacts.truncated}) {
    for (uint32_t& body : *column) body = bodies_.traits(body).id;
  }
  return absl::OkStatus();
}

void Frame::Fill(inspector_v1::GetFrameResponse& response) const {
  response.set_time(time_);
  bodies_.Fill(*response.mutable_bodies());
  rigging_.Fill(response);
  response.set_contact_pair_count(static_cast<uint32_t>(pair_count_));
  if (touching_.contacts.size() > 0) FillContacts(touching_.contacts, *response.mutable_contacts());
  for (size_t i = 0; request_.has_body() && i < bodies_.size(); ++i) {
    if (bodies_.traits(i).id != request_.body()) continue;
    Body body = bodies_.Describe(i);
    if (chosen_now_) {
      body.ignore = chosen_now_->ignore;
      body.parent = chosen_now_->parent;
      body.rigid = chosen_now_->rigid;
      body.material = chosen_now_->material;
    }
    server::Fill(body, *response.mutable_body());
    if (!is_present_ && body.rigid != nullptr) {
      response.mutable_body()->mutable_rigid()->clear_velocity();
      response.mutable_body()->mutable_rigid()->clear_angular_velocity();
    }
  }
}

}  // namespace hullwire::server
