#include "server/wire/recipes.h"

#include <optional>
#include <utility>
#include <variant>

#include "server/wire/geometry.h"

namespace hullwire::server {
namespace {

template <class T>
std::vector<T> ToVector(const google::protobuf::RepeatedField<T>& column) {
  const std::span<const T> values = ToSpan(column);
  return {values.begin(), values.end()};
}

template <class T>
void Assign(const std::vector<T>& values, google::protobuf::RepeatedField<T>* column) {
  column->Add(values.begin(), values.end());
}

// ParseRequest lets no unknown value through.
Axis ToAxis(v1::Axis axis) {
  return axis == v1::AXIS_X ? Axis::kX : axis == v1::AXIS_Z ? Axis::kZ : Axis::kY;
}

v1::Axis ToMessage(Axis axis) {
  return axis == Axis::kX ? v1::AXIS_X : axis == Axis::kZ ? v1::AXIS_Z : v1::AXIS_Y;
}

template <class Definition, class Message>
Definition ToRound(const Message& round) {
  return {round.radius(), round.half_height(), ToAxis(round.axis())};
}

MeshDefinition ToMesh(const v1::Mesh& mesh) {
  MeshDefinition definition{ToVector(mesh.vertices()), ToVector(mesh.triangles())};
  if (mesh.has_solid()) definition.solid = mesh.solid();
  return definition;
}

HeightFieldDefinition ToHeightField(const v1::HeightField& field) {
  return {field.rows(),        field.columns(),        ToVector(field.heights()),
          field.row_spacing(), field.column_spacing(), ToAxis(field.up())};
}

ShapeRecipe ToCompound(const v1::Compound& compound) {
  CompoundDefinition definition;
  std::vector<std::string> references;
  for (const v1::Compound::Child& child : compound.children()) {
    definition.children.push_back({nullptr, ToPose(child.pose())});
    references.push_back(child.shape());
  }
  return {std::move(definition), std::move(references)};
}

// Fills `message` from whichever kind it is given.
struct FillKind {
  void operator()(const HullDefinition& hull) const {
    Assign(hull.points, message.mutable_hull()->mutable_points());
    message.mutable_hull()->set_max_vertices(hull.max_vertices);
  }
  void operator()(const BoxDefinition& box) const {
    Fill(box.half_extents, *message.mutable_box()->mutable_half_extents());
  }
  void operator()(const PointDefinition& /*point*/) const { message.mutable_point(); }
  void operator()(const SphereDefinition& sphere) const {
    message.mutable_sphere()->set_radius(sphere.radius);
  }
  void operator()(const CapsuleDefinition& capsule) const {
    FillRound(capsule, *message.mutable_capsule());
  }
  void operator()(const CylinderDefinition& cylinder) const {
    FillRound(cylinder, *message.mutable_cylinder());
  }
  void operator()(const MeshDefinition& mesh) const {
    v1::Mesh& out = *message.mutable_mesh();
    Assign(mesh.vertices, out.mutable_vertices());
    Assign(mesh.triangles, out.mutable_triangles());
    if (mesh.solid) out.set_solid(*mesh.solid);
  }
  void operator()(const HeightFieldDefinition& field) const {
    v1::HeightField& out = *message.mutable_height_field();
    out.set_rows(field.rows);
    out.set_columns(field.columns);
    Assign(field.heights, out.mutable_heights());
    out.set_row_spacing(field.row_spacing);
    out.set_column_spacing(field.column_spacing);
    out.set_up(ToMessage(field.up));
  }
  void operator()(const CompoundDefinition& compound) const {
    for (size_t i = 0; i < compound.children.size(); ++i) {
      v1::Compound::Child& child = *message.mutable_compound()->add_children();
      child.set_shape(references[i]);
      Fill(compound.children[i].pose, *child.mutable_pose());
    }
  }
  void operator()(const ScaledDefinition& copy) const {
    message.mutable_scaled()->set_shape(references.front());
    Fill(copy.scale, *message.mutable_scaled()->mutable_scale());
  }

  static void FillRound(const auto& round, auto& out) {
    out.set_radius(round.radius);
    out.set_half_height(round.half_height);
    out.set_axis(ToMessage(round.axis));
  }

  const std::vector<std::string>& references;
  v1::Shape& message;
};

}  // namespace

absl::StatusOr<ShapeRecipe> ToRecipe(const v1::Shape& shape) {
  switch (shape.kind_case()) {
    case v1::Shape::kHull:
      return ShapeRecipe{
          HullDefinition{ToVector(shape.hull().points()), shape.hull().max_vertices()}};
    case v1::Shape::kBox:
      return ShapeRecipe{BoxDefinition{ToVec3d(shape.box().half_extents())}};
    case v1::Shape::kPoint:
      return ShapeRecipe{PointDefinition{}};
    case v1::Shape::kSphere:
      return ShapeRecipe{SphereDefinition{shape.sphere().radius()}};
    case v1::Shape::kCapsule:
      return ShapeRecipe{ToRound<CapsuleDefinition>(shape.capsule())};
    case v1::Shape::kCylinder:
      return ShapeRecipe{ToRound<CylinderDefinition>(shape.cylinder())};
    case v1::Shape::kMesh:
      return ShapeRecipe{ToMesh(shape.mesh())};
    case v1::Shape::kHeightField:
      return ShapeRecipe{ToHeightField(shape.height_field())};
    case v1::Shape::kCompound:
      return ToCompound(shape.compound());
    case v1::Shape::kScaled:
      return ShapeRecipe{ScaledDefinition{nullptr, ToVec3d(shape.scaled().scale())},
                         {shape.scaled().shape()}};
    case v1::Shape::KIND_NOT_SET:
      break;
  }
  return absl::InvalidArgumentError(" is missing; set one of its kinds, such as hull or box");
}

void Fill(const ShapeRecipe& recipe, v1::Shape& message) {
  std::visit(FillKind{recipe.references, message}, recipe.definition);
}

}  // namespace hullwire::server
