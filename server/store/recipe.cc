#include "server/store/recipe.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <concepts>
#include <cstdint>
#include <cstring>
#include <variant>

#include "absl/strings/str_cat.h"

namespace hullwire::server {
namespace {

constexpr uint32_t kHoleBits = 0x7FC00000;

void FoldZeros(std::floating_point auto&... values) { ((values = values == 0 ? 0 : values), ...); }

void FoldZeros(std::vector<float>& values) {
  for (float& value : values) FoldZeros(value);
}

void Fold(HullDefinition& hull) { FoldZeros(hull.points); }

void Fold(MeshDefinition& mesh) { FoldZeros(mesh.vertices); }

void Fold(HeightFieldDefinition& field) {
  FoldZeros(field.heights);
  std::ranges::replace_if(
      field.heights, [](float height) { return std::isnan(height); },
      std::bit_cast<float>(kHoleBits));
}

void Fold(CompoundDefinition& compound) {
  for (CompoundDefinition::Child& child : compound.children) {
    auto& [position, rotation] = child.pose;
    FoldZeros(position.x, position.y, position.z, rotation.x, rotation.y, rotation.z, rotation.w);
  }
}

// None of these has a number that may be zero.
void Fold(BoxDefinition& /*box*/) {}
void Fold(PointDefinition& /*point*/) {}
void Fold(SphereDefinition& /*sphere*/) {}
void Fold(CapsuleDefinition& /*capsule*/) {}
void Fold(CylinderDefinition& /*cylinder*/) {}
void Fold(ScaledDefinition& /*copy*/) {}

}  // namespace

ShapePtr& ReferencedShape(ShapeRecipe& recipe, size_t index) {
  if (auto* copy = std::get_if<ScaledDefinition>(&recipe.definition)) return copy->shape;
  return std::get<CompoundDefinition>(recipe.definition).children[index].shape;
}

std::string ReferenceField(const ShapeRecipe& recipe, size_t index) {
  if (std::holds_alternative<ScaledDefinition>(recipe.definition)) return "scaled.shape";
  return absl::StrCat("compound.children[", index, "].shape");
}

void FoldEqualNumbers(ShapeDefinition& definition) {
  std::visit([](auto& kind) { Fold(kind); }, definition);
}

void SortHullPoints(ShapeDefinition& definition) {
  auto* const hull = std::get_if<HullDefinition>(&definition);
  if (hull == nullptr) return;
  std::vector<std::array<float, 3>> points(hull->points.size() / 3);
  std::memcpy(points.data(), hull->points.data(), points.size() * sizeof points[0]);
  std::ranges::sort(points);
  points.erase(std::ranges::unique(points).begin(), points.end());
  hull->points.resize(3 * points.size());
  std::memcpy(hull->points.data(), points.data(), points.size() * sizeof points[0]);
}

}  // namespace hullwire::server
