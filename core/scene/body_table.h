#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "hullwire/core/base/column.h"
#include "hullwire/core/query/collide_query.h"
#include "hullwire/core/scene/body.h"

namespace hullwire {

inline constexpr uint32_t kNoSlot = ~0U;

// What decides whom a body meets. It stays the same until the body is put again.
struct BodyTraits {
  BodyId id;
  uint32_t layers;
  uint32_t mask;
  uint32_t group;
  float margin;
  BodyType type;
  Detection detection;
  bool trigger;
  bool ignores_some;
};

// A scene's bodies as they are now, in columns. Each has a slot, which it keeps while it lives and
// another may take afterwards.
class BodyTable {
 public:
  // Those that are free too.
  uint32_t slot_count() const { return static_cast<uint32_t>(shapes_.size()); }
  size_t body_count() const { return slot_count() - free_slots_.size(); }
  // Or kNoSlot.
  uint32_t SlotOf(BodyId id) const;

  bool is_live(uint32_t slot) const { return shapes_[slot] != nullptr; }
  const Shape& shape(uint32_t slot) const { return *shapes_[slot]; }
  const BodyTraits& traits(uint32_t slot) const { return traits_[slot]; }
  // As it was put, with the pose that it was last given, and `ignore` sorted.
  Body Describe(uint32_t slot) const;
  const ShapePtr& shared_shape(uint32_t slot) const { return rest_[slot].shape; }
  std::span<const BodyId> ignored(uint32_t slot) const { return rest_[slot].ignore; }
  const std::optional<BodyId>& parent(uint32_t slot) const { return rest_[slot].parent; }
  // Only of a body that has a parent.
  const Pose& pose_in_parent(uint32_t slot) const { return rest_[slot].pose_in_parent; }

  // In the world's frame.
  Vec3d position(uint32_t slot) const { return positions_[slot]; }
  Pose pose(uint32_t slot) const { return {positions_[slot], rotations_[slot]}; }
  // A body's index in them is its slot.
  Placements placements() const;

  // Takes a free slot, of which the last one freed comes first. Its world pose is `body.pose`.
  uint32_t Add(const Body& body);
  void Replace(uint32_t slot, const Body& body);
  void Remove(uint32_t slot);
  void SetPose(uint32_t slot, const Pose& pose) {
    positions_[slot] = pose.position;
    rotations_[slot] = pose.rotation;
  }
  void SetPoseInParent(uint32_t slot, const Pose& pose) { rest_[slot].pose_in_parent = pose; }

  size_t memory_bytes() const;

 private:
  // What a step seldom reads.
  struct Rest {
    ShapePtr shape;
    std::vector<BodyId> ignore;
    std::optional<BodyId> parent;
    Pose pose_in_parent;
  };

  size_t BucketOf(BodyId id) const;
  void Rehash();

  Column<const Shape*> shapes_;
  Column<BodyTraits> traits_;
  Column<Vec3d> positions_;
  Column<Quat> rotations_;
  std::vector<Rest> rest_;
  Column<uint32_t> free_slots_;
  // Ids to slots, by chains of slots.
  Column<uint32_t> buckets_;
  Column<uint32_t> next_in_bucket_;
};

}  // namespace hullwire
