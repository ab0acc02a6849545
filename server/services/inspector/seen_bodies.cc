#include "server/services/inspector/seen_bodies.h"

#include <cstring>

#include "hullwire/inspector/v1/inspector.pb.h"
#include "server/store/shape_uses.h"

namespace hullwire::server {
namespace {

template <class T>
void Copy(const Column<T>& column, google::protobuf::RepeatedField<T>& field) {
  if (column.empty()) return;
  const int size = static_cast<int>(column.size());
  field.Reserve(size);
  std::memcpy(field.AddNAlreadyReserved(size), column.data(), column.size() * sizeof(T));
}

void MakeRoom(auto& column, size_t more) {
  column.Extend(more);
  column.resize(column.size() - more);
}

}  // namespace

void SeenBodies::Reserve(size_t count) {
  MakeRoom(shape_indices_, count);
  MakeRoom(traits_, count);
  MakeRoom(positions_, 3 * count);
  MakeRoom(rotations_, 4 * count);
  MakeRoom(states_, count);
}

uint32_t SeenBodies::IndexOf(const ShapePtr& shape) {
  const auto [entry, is_new] = index_of_shape_.try_emplace(shape.get(), shapes_.size());
  if (is_new) {
    owners_.push_back(shape);
    shapes_.push_back(shape.get());
  }
  return entry->second;
}

void SeenBodies::AddPresent(const BodyTable& table, uint32_t slot) {
  // The owning pointer lies in a colder column.
  const auto known = index_of_shape_.find(&table.shape(slot));
  Append(known != index_of_shape_.end() ? known->second : IndexOf(table.shared_shape(slot)),
         table.traits(slot), table.pose(slot));
}

void SeenBodies::Add(const SceneReader& scene, const SeenBody& body) {
  if (const auto known = index_of_shape_.find(body.shape); known != index_of_shape_.end()) {
    return Append(known->second, *body.traits, body.pose);
  }
  const uint32_t slot = scene.bodies.SlotOf(body.traits->id);
  if (slot != kNoSlot && &scene.bodies.shape(slot) == body.shape) {
    return Append(IndexOf(scene.bodies.shared_shape(slot)), *body.traits, body.pose);
  }
  if (ended_shapes_.empty()) {
    scene.history.ForEachEndedShape(
        [&](const ShapePtr& shape) { ended_shapes_.try_emplace(shape.get(), shape); });
  }
  Append(IndexOf(ended_shapes_.at(body.shape)), *body.traits, body.pose);
}

void SeenBodies::Append(uint32_t shape_index, const BodyTraits& traits, const Pose& pose) {
  shape_indices_.push_back(shape_index);
  traits_.push_back(traits);
  std::memcpy(positions_.Extend(3), &pose.position, sizeof pose.position);
  std::memcpy(rotations_.Extend(4), &pose.rotation, sizeof pose.rotation);
  states_.push_back((static_cast<uint32_t>(traits.type) + 1) | (traits.trigger ? kIsTrigger : 0U));
}

Body SeenBodies::Describe(size_t index) const {
  const BodyTraits& traits = traits_[index];
  const double* p = &positions_[3 * index];
  const float* q = &rotations_[4 * index];
  return {.id = traits.id,
          .shape = owners_[shape_indices_[index]],
          .pose = {{p[0], p[1], p[2]}, {q[0], q[1], q[2], q[3]}},
          .type = traits.type,
          .trigger = traits.trigger,
          .layers = traits.layers,
          .mask = traits.mask,
          .group = traits.group,
          .detection = traits.detection,
          .margin = traits.margin};
}

Placements SeenBodies::placements() const {
  return {shapes_,
          {shape_indices_.data(), shape_indices_.size()},
          {{positions_.data(), positions_.size()}, {rotations_.data(), rotations_.size()}}};
}

void SeenBodies::Fill(inspector_v1::Bodies& message) const {
  message.mutable_ids()->Reserve(static_cast<int>(size()));
  for (const BodyTraits& traits : traits_) message.mutable_ids()->AddAlreadyReserved(traits.id);
  Copy(states_, *message.mutable_states());
  v1::Placements& placements = *message.mutable_placements();
  for (const ShapePtr& shape : owners_) placements.add_shapes(ShapeUses::Source(shape).id);
  Copy(shape_indices_, *placements.mutable_shape_indices());
  Copy(positions_, *placements.mutable_poses()->mutable_positions());
  Copy(rotations_, *placements.mutable_poses()->mutable_rotations());
}

}  // namespace hullwire::server
