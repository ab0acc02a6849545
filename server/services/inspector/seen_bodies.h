#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "absl/container/flat_hash_map.h"
#include "hullwire/core/scene/scene.h"

namespace hullwire::inspector::v1 {
class Bodies;
}

namespace hullwire::server {

namespace inspector_v1 = ::hullwire::inspector::v1;

// The bits of the contract's Bodies.states that lie above the body's type.
enum BodyState : uint32_t {
  kIsTrigger = 4,
  kTouches = 8,
  kIsNear = 16,
  kInTrigger = 32,
  kPassedOver = 64,
  kIsAsleep = 128,
};

// Bodies copied out of a scene, so that the work on them keeps no step waiting.
class SeenBodies {
 public:
  void Reserve(size_t count);
  void AddPresent(const BodyTable& table, uint32_t slot);
  void Add(const SceneReader& scene, const SeenBody& body);

  size_t size() const { return traits_.size(); }
  const BodyTraits& traits(size_t index) const { return traits_[index]; }
  // Less what a body's traits do not say.
  Body Describe(size_t index) const;
  // It borrows this.
  Placements placements() const;

  void Mark(size_t index, BodyState state) { states_[index] |= state; }
  void Fill(inspector_v1::Bodies& message) const;

 private:
  uint32_t IndexOf(const ShapePtr& shape);
  void Append(uint32_t shape_index, const BodyTraits& traits, const Pose& pose);

  std::vector<ShapePtr> owners_;
  std::vector<const Shape*> shapes_;
  absl::flat_hash_map<const Shape*, uint32_t> index_of_shape_;
  // The shapes that only the history holds, looked up when the first is needed.
  absl::flat_hash_map<const Shape*, ShapePtr> ended_shapes_;

  Column<uint32_t> shape_indices_;
  Column<BodyTraits> traits_;
  Column<double> positions_;
  Column<float> rotations_;
  Column<uint32_t> states_;
};

}  // namespace hullwire::server
