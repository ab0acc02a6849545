#include "server/store/canonical_form.h"

#include <array>
#include <concepts>
#include <cstdint>
#include <string>
#include <type_traits>
#include <variant>
#include <vector>

namespace hullwire::server {
namespace {

// Kinds, fields and axes have their numbers in the contract. Kind N is entry N - 1.
auto EmptyDefinitions() {
  return std::to_array<ShapeDefinition>(
      {HullDefinition{}, BoxDefinition{}, SphereDefinition{}, CapsuleDefinition{},
       CylinderDefinition{}, MeshDefinition{}, HeightFieldDefinition{}, CompoundDefinition{},
       PointDefinition{}, ScaledDefinition{}});
}
static_assert(std::tuple_size_v<decltype(EmptyDefinitions())> ==
              std::variant_size_v<ShapeDefinition>);

using Children = std::vector<CompoundDefinition::Child>;
static_assert(sizeof(Pose) == 3 * sizeof(double) + 4 * sizeof(float));

template <class T, class... Kinds>
concept OneOf = (std::same_as<std::remove_const_t<T>, Kinds> || ...);

// Each of these lists a kind's fields once, for writing and for reading.

void ListFields(OneOf<HullDefinition> auto& hull, auto& form) {
  form.Field(1, hull.points);
  form.Field(2, hull.max_vertices);
}

void ListFields(OneOf<BoxDefinition> auto& box, auto& form) { form.Field(1, box.half_extents); }

void ListFields(OneOf<PointDefinition> auto& /*point*/, auto& /*form*/) {}

void ListFields(OneOf<SphereDefinition> auto& sphere, auto& form) { form.Field(1, sphere.radius); }

void ListFields(OneOf<CapsuleDefinition, CylinderDefinition> auto& round, auto& form) {
  form.Field(1, round.radius);
  form.Field(2, round.half_height);
  form.Field(3, round.axis);
}

void ListFields(OneOf<MeshDefinition> auto& mesh, auto& form) {
  form.Field(1, mesh.vertices);
  form.Field(2, mesh.triangles);
  form.Field(3, mesh.solid);
}

void ListFields(OneOf<HeightFieldDefinition> auto& field, auto& form) {
  form.Field(1, field.rows);
  form.Field(2, field.columns);
  form.Field(3, field.heights);
  form.Field(4, field.row_spacing);
  form.Field(5, field.column_spacing);
  form.Field(6, field.up);
}

void ListFields(OneOf<CompoundDefinition> auto& compound, auto& form) {
  form.Field(1, compound.children);
}

void ListFields(OneOf<ScaledDefinition> auto& copy, auto& form) {
  form.Reference(1);
  form.Field(2, copy.scale);
}

// Leaves out each field that is at its default.
struct FormWriter {
  template <class T>
  void Field(uint32_t number, const T& value) const {
    if constexpr (std::is_arithmetic_v<T>) {
      if (value == 0) return;
    }
    WriteField(out, number, value);
  }
  void Field(uint32_t number, Axis axis) const {
    if (axis != Axis::kY) WriteField(out, number, static_cast<uint32_t>(axis) + 1);
  }
  void Field(uint32_t number, std::optional<bool> flag) const {
    if (flag) WriteField(out, number, static_cast<uint8_t>(*flag));
  }
  void Field(uint32_t number, const Children& children) const {
    for (size_t i = 0; i < children.size(); ++i) {
      std::string child;
      AppendField(child, 1, references[i]);
      AppendField(child, 2, children[i].pose);
      WriteField(out, number, child);
    }
  }
  void Reference(uint32_t number) const { WriteField(out, number, references.front()); }

  ByteSink out;
  const std::vector<std::string>& references;
};

struct FormReader {
  template <class T>
  void Field(uint32_t number, T& value) {
    fields.Read(number, value);
  }
  void Field(uint32_t number, Axis& axis) {
    uint32_t value = 0;
    if (!fields.Read(number, value)) return;
    well_formed &= value == 1 || value == 3;
    axis = value == 1 ? Axis::kX : Axis::kZ;
  }
  void Field(uint32_t number, std::optional<bool>& flag) {
    if (uint8_t value = 0; fields.Read(number, value)) flag = value != 0;
  }
  void Field(uint32_t number, Children& children) {
    for (std::string bytes; fields.Read(number, bytes);) {
      FieldReader child(bytes);
      child.Read(1, references.emplace_back());
      child.Read(2, children.emplace_back().pose);
      well_formed &= child.read_all();
    }
  }
  void Reference(uint32_t number) { fields.Read(number, references.emplace_back()); }

  FieldReader& fields;
  std::vector<std::string>& references;
  bool well_formed = true;
};

}  // namespace

void WriteCanonicalForm(const ShapeRecipe& recipe, ByteSink out) {
  const auto kinds = EmptyDefinitions();
  uint32_t kind = 1;
  while (kinds[kind - 1].index() != recipe.definition.index()) ++kind;
  out(BytesOf(kind));
  const FormWriter writer{out, recipe.references};
  std::visit([&](const auto& definition) { ListFields(definition, writer); }, recipe.definition);
}

std::optional<ShapeRecipe> ReadCanonicalForm(FieldReader& form) {
  const auto kinds = EmptyDefinitions();
  const uint32_t kind = form.ReadNumber();
  if (kind == 0 || kind > kinds.size()) return std::nullopt;
  ShapeRecipe recipe{kinds[kind - 1]};
  FormReader reader{form, recipe.references};
  std::visit([&](auto& definition) { ListFields(definition, reader); }, recipe.definition);
  if (!reader.well_formed || !form.read_all()) return std::nullopt;
  return recipe;
}

}  // namespace hullwire::server
