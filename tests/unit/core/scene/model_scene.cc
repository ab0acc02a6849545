#include "tests/unit/core/scene/model_scene.h"

#include <algorithm>
#include <cmath>

#include "hullwire/core/shapes/placed_bounds.h"

namespace hullwire::testing {
namespace {

Quat Unit(const Quaternion<double>& q) {
  const double length = std::sqrt((q.x * q.x + q.y * q.y) + (q.z * q.z + q.w * q.w));
  return Cast<float>(Quaternion<double>{q.x / length, q.y / length, q.z / length, q.w / length});
}

Pose Between(const Pose& from, const Pose& to, double share) {
  const Quaternion<double> turn =
      Conjugate(Cast<double>(from.rotation)) * Cast<double>(to.rotation);
  const Vec3d axis = Vec3d{turn.x, turn.y, turn.z} * (turn.w < 0 ? -1 : 1);
  const double half_angle = std::atan2(Length(axis), std::abs(turn.w)) * share;
  const Vec3d part = half_angle > 0 ? Normalized(axis) * std::sin(half_angle) : Vec3d{0, 0, 0};
  return {from.position + (to.position - from.position) * share,
          Unit(Cast<double>(from.rotation) *
               Quaternion<double>{part.x, part.y, part.z, std::cos(half_angle)})};
}

bool IsStill(const Pose& a, const Pose& b) {
  const Quat &p = a.rotation, &q = b.rotation;
  return a.position == b.position && p.x == q.x && p.y == q.y && p.z == q.z && p.w == q.w;
}

void ListEvents(std::set<IdPair>& before, const std::set<IdPair>& now,
                const std::set<IdPair>& passed, std::vector<BodyId> (&events)[2]) {
  std::set<IdPair> all = before;
  all.insert(now.begin(), now.end());
  all.insert(passed.begin(), passed.end());
  for (const IdPair& pair : all) {
    if (!before.contains(pair)) events[0].insert(events[0].end(), {pair.first, pair.second});
    if (!now.contains(pair)) events[1].insert(events[1].end(), {pair.first, pair.second});
  }
  before = now;
}

void Report(CollideResult found, const IdPair& pair, bool with_rows, Contacts& contacts) {
  if (found.hits[0] == 0) return;
  if (!with_rows) return contacts.bodies.Append(std::vector{pair.first, pair.second});
  for (auto* column : {&found.contacts.bodies, &found.contacts.truncated}) {
    for (uint32_t& body : *column) body = body == 0 ? pair.first : pair.second;
  }
  contacts.Append(found.contacts);
}

float Lookahead(const Body& body, const Pose& from, const Pose& to) {
  if (body.detection != Detection::kSpeculative) return 0;
  const Shape& shape = *body.shape;
  const double arm = shape.summary().reach - (shape.is_convex() ? shape.convex().radius : 0);
  return static_cast<float>(Length(to.position - from.position) +
                            TurnBound(from.rotation, to.rotation) * arm);
}

bool AsksForSweep(const Body& body, const Body& other) {
  return body.detection == Detection::kContinuousDynamic ||
         (body.detection == Detection::kContinuous && other.type == BodyType::kStatic);
}

}  // namespace

OwnedStep& OwnedStep::Move(BodyId id, const Pose& pose) {
  const auto& [p, q] = pose;
  moved.push_back(id);
  positions.insert(positions.end(), {p.x, p.y, p.z});
  rotations.insert(rotations.end(), {q.x, q.y, q.z, q.w});
  return *this;
}

StepInput OwnedStep::Input() const {
  return {time, remove, put, moved, {positions, rotations}, detail, /*report_poses=*/true};
}

bool ModelScene::DescendsFrom(BodyId id, BodyId ancestor) const {
  const std::optional<BodyId> parent = bodies_.at(id).parent;
  return id == ancestor || (parent && DescendsFrom(*parent, ancestor));
}

std::map<BodyId, Pose> ModelScene::WorldPoses() const {
  const auto world = [&](const auto& self, const Body& body) -> Pose {
    if (!body.parent) return body.pose;
    const Pose parent = self(self, bodies_.at(*body.parent));
    return {Apply(ToTransform(parent), body.pose.position),
            Unit(Cast<double>(parent.rotation) * Cast<double>(body.pose.rotation))};
  };
  std::map<BodyId, Pose> poses;
  for (const auto& [id, body] : bodies_) poses[id] = world(world, body);
  return poses;
}

std::map<BodyId, Pose> ModelScene::PosesAt(double time) const {
  const auto next = std::ranges::upper_bound(moments_, time, {}, &Moment::time);
  if (next == moments_.begin()) return {};
  const Moment& last = next[-1];
  std::map<BodyId, Pose> poses = last.poses;
  if (next == moments_.end()) return poses;
  for (const BodyId id : next->glided) {
    poses[id] =
        Between(poses[id], next->poses.at(id), (time - last.time) / (next->time - last.time));
  }
  return poses;
}

bool ModelScene::Meet(const Body& a, const Body& b) const {
  const auto both = [&](auto holds) { return holds(a, b) && holds(b, a); };
  using B = const Body&;
  return both([](B one, B other) { return (one.layers & other.mask) != 0; }) &&
         both([](B one, B other) { return std::ranges::count(one.ignore, other.id) == 0; }) &&
         !both([](B one, B) { return one.type == BodyType::kStatic; }) &&
         !(a.group == b.group && a.group != 0) &&
         !(options_.dynamic_contacts_only &&
           both([](B one, B) { return !one.trigger && one.type != BodyType::kDynamic; }));
}

CollideResult ModelScene::Collide(const IdPair& pair, const std::map<BodyId, Pose>& from,
                                  const std::map<BodyId, Pose>* to, CollideQuery query) {
  OwnedStep starts, ends;
  std::vector<const Shape*> shapes;
  for (const BodyId id : {pair.first, pair.second}) {
    shapes.push_back(bodies_.at(id).shape.get());
    starts.Move(id, from.at(id));
    if (to != nullptr) ends.Move(id, to->at(id));
  }
  query.bodies = {shapes, {}, starts.Input().poses};
  if (to != nullptr) query.end_poses = ends.Input().poses;
  CollideResult result;
  if (!collider_.Collide(query, result).ok()) std::abort();
  return result;
}

ModelResult ModelScene::Step(const OwnedStep& step) {
  for (const BodyId id : step.remove) bodies_.erase(id);
  for (const Body& body : step.put) bodies_[body.id] = body;
  const std::map<BodyId, Pose> from = WorldPoses();
  for (size_t i = 0; i < step.moved.size(); ++i) {
    Pose& pose = bodies_.at(step.moved[i]).pose;
    pose.position = {step.positions[3 * i], step.positions[3 * i + 1], step.positions[3 * i + 2]};
    if (step.rotations.empty()) continue;
    const float* q = &step.rotations[4 * i];
    pose.rotation = {q[0], q[1], q[2], q[3]};
  }
  const std::map<BodyId, Pose> to = WorldPoses();
  Moment& moment = moments_.emplace_back(Moment{step.time, to, {}});
  for (const auto& [id, body] : bodies_) {
    const auto carries = [&, child = id](const Body& put) { return DescendsFrom(child, put.id); };
    if (std::ranges::none_of(step.put, carries)) moment.glided.insert(id);
  }

  ModelResult result;
  std::set<IdPair> touching, overlapping, near, passed;
  const bool with_rows = step.detail && step.detail != Detail::kFlags;
  for (const auto& [id_a, a] : bodies_) {
    for (const auto& [id_b, b] : bodies_) {
      if (id_a >= id_b || !Meet(a, b)) continue;
      const IdPair pair{id_a, id_b};
      const bool swept =
          (AsksForSweep(a, b) || AsksForSweep(b, a)) &&
          !(IsStill(from.at(id_a), to.at(id_a)) && IsStill(from.at(id_b), to.at(id_b)));
      CollideQuery query;
      query.detail = Detail::kFlags;
      if (a.trigger || b.trigger) {
        if (Collide(pair, to, nullptr, query).hits[0] != 0) overlapping.insert(pair);
        if (swept && Collide(pair, from, &to, query).hits[0] != 0) passed.insert(pair);
        continue;
      }
      if (swept) {
        CollideQuery sweep;
        sweep.detail = with_rows ? *step.detail : Detail::kFlags;
        sweep.sweep_filter = SweepFilter::kNewParts;
        Report(Collide(pair, from, &to, sweep), pair, with_rows, result.impacts);
      }
      const float offset = options_.margin + (a.margin + b.margin);
      query.margin = offset + (Lookahead(a, from.at(id_a), to.at(id_a)) +
                               Lookahead(b, from.at(id_b), to.at(id_b)));
      query.detail = with_rows ? *step.detail : Detail::kDeepest;
      CollideResult found = Collide(pair, to, nullptr, query);
      for (const float distance : found.contacts.distances) {
        if (distance <= 0) touching.insert(pair);
        if (distance <= offset && offset > 0) near.insert(pair);
      }
      if (step.detail) Report(std::move(found), pair, with_rows, result.contacts);
    }
  }
  ListEvents(touching_, touching, {}, result.collisions);
  ListEvents(near_, near, {}, result.near);
  ListEvents(overlapping_, overlapping, passed, result.triggers);
  return result;
}

}  // namespace hullwire::testing
