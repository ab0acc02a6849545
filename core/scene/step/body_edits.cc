#include "hullwire/core/scene/step/body_edits.h"

#include <algorithm>
#include <cmath>
#include <cstring>
#include <ranges>
#include <string>

#include "hullwire/core/dynamics/bodies/actor.h"
#include "hullwire/core/query/validation.h"

namespace hullwire {
namespace {

std::string Entry(std::string_view field, size_t index, std::string_view member, BodyId id) {
  return std::string(field) + "[" + std::to_string(index) + "]" + std::string(member) + " is " +
         std::to_string(id);
}

Error Unknown(const std::string& entry) {
  return {ErrorCode::kNotFound, entry + ", which is no body of the scene"};
}

Error Repeated(const std::string& entry) {
  return InvalidArgument(entry + ", which the list already holds");
}

Pose Compose(const Pose& parent, const Pose& in_parent) {
  const Quaternion<double> q = Cast<double>(parent.rotation) * Cast<double>(in_parent.rotation);
  const double length = std::sqrt((q.x * q.x + q.y * q.y) + (q.z * q.z + q.w * q.w));
  return {Apply(ToTransform(parent), in_parent.position),
          Cast<float>(Quaternion<double>{q.x / length, q.y / length, q.z / length, q.w / length})};
}

size_t CountIfContinuous(Detection detection) { return dynamics::IsSwept(detection) ? 1 : 0; }

}  // namespace

void BodyEdits::End(uint32_t slot) {
  ended_.push_back({slot, bodies_.shared_shape(slot), bodies_.traits(slot), bodies_.pose(slot)});
}

void BodyEdits::NoteChange(uint32_t slot) {
  marks_.Add(slot, kChanged);
  change_of_[slot] = static_cast<uint32_t>(changed_.size());
  changed_.push_back({slot, bodies_.pose(slot)});
}

Status BodyEdits::Remove(std::span<const BodyId> ids) {
  for (size_t i = 0; i < ids.size(); ++i) {
    const uint32_t slot = bodies_.SlotOf(ids[i]);
    if (slot == kNoSlot) return Unknown(Entry("remove", i, "", ids[i]));
    if (is_removed(slot)) return Repeated(Entry("remove", i, "", ids[i]));
    marks_.Add(slot, kRemoved);
    removed_.push_back(slot);
    End(slot);
    continuous_after_ -= CountIfContinuous(bodies_.traits(slot).detection);
  }
  return {};
}

Status BodyEdits::Put(std::span<const Body> put, std::string_view field) {
  for (size_t i = 0; i < put.size(); ++i) {
    uint32_t slot = bodies_.SlotOf(put[i].id);
    if (slot == kNoSlot) {
      slot = bodies_.Add(put[i]);
      added_.push_back(slot);
    } else {
      if (marks_.Has(slot, kPut)) return Repeated(Entry(field, i, ".id", put[i].id));
      if (!is_removed(slot)) {
        End(slot);
        continuous_after_ -= CountIfContinuous(bodies_.traits(slot).detection);
      }
      marks_.Drop(slot, kRemoved);
      replaced_.push_back({slot, bodies_.Describe(slot)});
      bodies_.Replace(slot, put[i]);
    }
    marks_.Add(slot, kPut);
    put_.push_back(slot);
    NoteChange(slot);
    continuous_after_ += CountIfContinuous(put[i].detection);
  }
  const auto put_back = [&](uint32_t slot) { return !is_removed(slot); };
  removed_.resize(std::remove_if(removed_.begin(), removed_.end(), put_back) - removed_.begin());
  return {};
}

Status BodyEdits::LinkParents(const StepInput& input, std::string_view put_field) {
  for (const EndedBody& ended : ended_) {
    if (family_.parent(ended.slot) == kNoSlot) continue;
    old_links_.push_back(
        {ended.slot, family_.parent(ended.slot), family_.previous_sibling(ended.slot)});
    family_.Unlink(ended.slot);
  }
  for (size_t i = 0; i < input.put.size(); ++i) {
    const std::optional<BodyId>& id = input.put[i].parent;
    if (!id) continue;
    const uint32_t parent = bodies_.SlotOf(*id);
    if (parent == kNoSlot || is_removed(parent))
      return Unknown(Entry(put_field, i, ".parent", *id));
    new_links_.push_back(put_[i]);
    family_.Link(put_[i], parent);
  }
  for (size_t i = 0; i < input.remove.size() && !family_.empty(); ++i) {
    const uint32_t slot = bodies_.SlotOf(input.remove[i]), child = family_.first_child(slot);
    if (!is_removed(slot) || child == kNoSlot) continue;
    return Error{ErrorCode::kFailedPrecondition,
                 Entry("remove", i, "", input.remove[i]) + ", which is the parent of body " +
                     std::to_string(bodies_.traits(child).id) +
                     "; remove that too, or put it again without this parent"};
  }
  return {};
}

Status BodyEdits::Move(std::span<const BodyId> ids, const Poses& poses) {
  const bool has_family = !family_.empty();
  for (size_t i = 0; i < ids.size(); ++i) {
    const uint32_t slot = bodies_.SlotOf(ids[i]);
    if (slot == kNoSlot || is_removed(slot)) return Unknown(Entry("moved", i, "", ids[i]));
    if (marks_.Has(slot, kMoved)) return Repeated(Entry("moved", i, "", ids[i]));
    marks_.Add(slot, kMoved);

    const bool is_child = has_family && family_.parent(slot) != kNoSlot;
    const Pose before = is_child ? bodies_.pose_in_parent(slot) : bodies_.pose(slot);
    Pose pose = before;
    std::memcpy(&pose.position, &poses.positions[3 * i], sizeof pose.position);
    if (!poses.rotations.empty()) {
      std::memcpy(&pose.rotation, &poses.rotations[4 * i], sizeof pose.rotation);
    }
    if (IsSame(pose, before)) continue;
    if (!marks_.Has(slot, kChanged)) NoteChange(slot);
    if (has_family) carried_.push_back(slot);
    if (is_child) {
      old_poses_in_parent_.push_back({slot, before});
      bodies_.SetPoseInParent(slot, pose);
    } else {
      bodies_.SetPose(slot, pose);
    }
  }
  return {};
}

void BodyEdits::AddMove(uint32_t slot, const Pose& pose) {
  if (!marks_.Has(slot, kChanged)) NoteChange(slot);
  if (!family_.empty()) carried_.push_back(slot);
  bodies_.SetPose(slot, pose);
}

// Takes the slots in `carried_` and all that descend from them, parents first.
Status BodyEdits::CarryChildren(bool teleport) {
  for (const uint32_t slot : carried_) marks_.Add(slot, kCarried);
  for (size_t i = 0; i < carried_.size(); ++i) {
    for (uint32_t child = family_.first_child(carried_[i]); child != kNoSlot;
         child = family_.next_sibling(child)) {
      if (!marks_.Has(child, kCarried)) carried_.push_back(child);
      marks_.Add(child, kCarried);
    }
  }
  pending_.clear();
  for (const uint32_t slot : carried_) {
    const uint32_t parent = family_.parent(slot);
    if (parent == kNoSlot || !marks_.Has(parent, kCarried)) pending_.push_back(slot);
  }

  for (size_t i = 0; i < pending_.size(); ++i) {
    const uint32_t slot = pending_[i], parent = family_.parent(slot);
    marks_.Drop(slot, kCarried);
    for (uint32_t child = family_.first_child(slot); child != kNoSlot;
         child = family_.next_sibling(child)) {
      pending_.push_back(child);
    }
    if (parent == kNoSlot) continue;
    const Pose pose = Compose(bodies_.pose(parent), bodies_.pose_in_parent(slot));
    if (const Status checked = CheckPose("world pose", pose); !checked.ok()) {
      return InvalidArgument("the parent of body " + std::to_string(bodies_.traits(slot).id) +
                             " takes it too far: its " + checked.error().message);
    }
    if (!marks_.Has(slot, kChanged)) {
      if (teleport) End(slot);
      NoteChange(slot);
    }
    bodies_.SetPose(slot, pose);
    if (teleport) changed_[change_of_[slot]].before = pose;
  }
  carried_.clear();
  return {};
}

Status BodyEdits::Apply(const StepInput& input, std::string_view put_field, size_t max_bodies) {
  const size_t slots = bodies_.slot_count() + input.put.size();
  marks_.Cover(slots);
  if (change_of_.size() < slots) change_of_.resize(slots);
  continuous_after_ = continuous_;

  Status status = Remove(input.remove);
  if (status.ok()) status = Put(input.put, put_field);
  if (status.ok()) status = LinkParents(input, put_field);
  if (status.ok() && !family_.empty()) {
    carried_.Append(put_);
    status = CarryChildren(/*teleport=*/true);
  }
  for (const MovedBody& teleported : changed_) begun_.push_back(teleported.slot);
  if (!status.ok()) return status;

  // Carrying never reaches a body whose ancestors go round in a circle.
  for (size_t i = 0; i < put_.size(); ++i) {
    if (!marks_.Has(put_[i], kCarried)) continue;
    return InvalidArgument(
        Entry(put_field, i, ".parent", bodies_.traits(family_.parent(put_[i])).id) +
        ", which leads to a cycle of parents");
  }
  if (const size_t count = bodies_.body_count() - removed_.size(); count > max_bodies) {
    return ResourceExhausted(std::string(put_field) + " would make " + std::to_string(count) +
                             " bodies; a scene's limit is " + std::to_string(max_bodies));
  }
  status = Move(input.moved, input.poses);
  return status.ok() ? CarryChildren(/*teleport=*/false) : status;
}

void BodyEdits::Undo() {
  for (const uint32_t slot : new_links_) family_.Unlink(slot);
  for (size_t i = old_links_.size(); i-- > 0;) {
    family_.Link(old_links_[i].child, old_links_[i].parent, old_links_[i].previous_sibling);
  }
  for (const auto& [slot, pose] : old_poses_in_parent_) bodies_.SetPoseInParent(slot, pose);
  for (const auto& [slot, pose] : changed().subspan(begun_.size())) bodies_.SetPose(slot, pose);
  for (const auto& [slot, body] : replaced_) bodies_.Replace(slot, body);
  for (const EndedBody& ended : ended_) bodies_.SetPose(ended.slot, ended.pose);
  for (const uint32_t slot : added_ | std::views::reverse) bodies_.Remove(slot);
  Forget();
}

StepChanges BodyEdits::Commit(double time) {
  continuous_ = continuous_after_;
  for (const uint32_t slot : removed_) bodies_.Remove(slot);
  return {time, changed().subspan(begun_.size()), ended_, begun_};
}

void BodyEdits::Forget() {
  for (Column<uint32_t>* slots : {&removed_, &put_, &added_, &new_links_, &begun_, &carried_})
    slots->clear();
  replaced_.clear();
  ended_.clear();
  old_links_.clear();
  old_poses_in_parent_.clear();
  changed_.clear();
  marks_.ClearAll();
}

size_t BodyEdits::memory_bytes() const {
  size_t bytes = family_.memory_bytes() + marks_.memory_bytes() + changed_.capacity_bytes() +
                 old_links_.capacity_bytes() + old_poses_in_parent_.capacity_bytes() +
                 replaced_.capacity() * sizeof(ReplacedBody) +
                 ended_.capacity() * sizeof(EndedBody);
  for (const auto* slots :
       {&removed_, &put_, &added_, &new_links_, &begun_, &change_of_, &carried_, &pending_}) {
    bytes += slots->capacity_bytes();
  }
  return bytes;
}

}  // namespace hullwire
