#include "clients/cli/output/shape_tables.h"

#include "absl/strings/str_join.h"
#include "clients/cli/text/numbers.h"
#include "clients/cli/text/table.h"

namespace hullwire::cli {
namespace {

std::string Names(const v1::ShapeInfo& info) {
  return info.names().empty() ? "-" : absl::StrJoin(info.names(), ", ");
}

std::string Text(const v1::Vec3& v) { return Rounded(v.x(), v.y(), v.z()); }

template <class Round>
void AddRoundSizes(const Round& round, Table& table) {
  table.Add({"Radius", Rounded(round.radius())});
  table.Add({"Half height", Rounded(round.half_height())});
  table.Add({"Axis", AxisName(round.axis())});
}

void AddDefinition(const v1::Shape& shape, Table& table) {
  if (shape.has_box()) table.Add({"Half extents", Text(shape.box().half_extents())});
  if (shape.has_sphere()) table.Add({"Radius", Rounded(shape.sphere().radius())});
  if (shape.has_capsule()) AddRoundSizes(shape.capsule(), table);
  if (shape.has_cylinder()) AddRoundSizes(shape.cylinder(), table);
  if (shape.hull().max_vertices() > 0) {
    table.Add({"Max vertices", Grouped(shape.hull().max_vertices())});
  }
  if (shape.has_height_field()) {
    const v1::HeightField& field = shape.height_field();
    table.Add({"Rows", Grouped(field.rows()) + ", " + Rounded(field.row_spacing()) + " apart"});
    table.Add(
        {"Columns", Grouped(field.columns()) + ", " + Rounded(field.column_spacing()) + " apart"});
    table.Add({"Up", AxisName(field.up())});
  }
  if (shape.has_scaled()) {
    table.Add({"Copy of", shape.scaled().shape()});
    table.Add({"Scale", Text(shape.scaled().scale())});
  }
}

std::string ChildTable(const v1::Compound& compound) {
  Table table("rlll");
  table.Add({"PART", "SHAPE", "POSITION", "ROTATION"});
  for (int part = 0; const v1::Compound::Child& child : compound.children()) {
    const auto [x, y, z, w] = RotationOf(child.pose());
    table.Add({std::to_string(part++), child.shape(), Text(child.pose().position()),
               Rounded(x, y, z) + ", " + Rounded(w)});
  }
  return table.Text();
}

}  // namespace

std::string AxisName(v1::Axis axis) {
  return axis == v1::AXIS_X ? "x" : axis == v1::AXIS_Z ? "z" : "y";
}

std::array<float, 4> RotationOf(const v1::Pose& pose) {
  const v1::Quat& rotation = pose.rotation();
  return {rotation.x(), rotation.y(), rotation.z(), pose.has_rotation() ? rotation.w() : 1};
}

std::string KindName(const v1::Shape& shape) {
  const auto* field = v1::Shape::descriptor()->FindFieldByNumber(shape.kind_case());
  return field == nullptr ? "unknown" : std::string(field->name());
}

std::string ShapeListTable(std::span<const v1::ShapeInfo> shapes) {
  Table table("lrrrl");
  table.Add({"ID", "VERTICES", "FACES", "VOLUME", "NAMES"});
  for (const v1::ShapeInfo& info : shapes) {
    table.Add({info.id(), Grouped(info.vertex_count()), Grouped(info.face_count()),
               Rounded(info.volume()), Names(info)});
  }
  return table.Text();
}

std::string ShapeTable(const v1::GetShapeResponse& shape) {
  const v1::ShapeInfo& info = shape.info();
  Table table("ll");
  table.Add({"Id", info.id()});
  table.Add({"Names", Names(info)});
  table.Add({"Kind", KindName(shape.shape())});
  AddDefinition(shape.shape(), table);
  // Round shapes have none of these.
  if (info.vertex_count() > 0) table.Add({"Vertices", Grouped(info.vertex_count())});
  if (info.edge_count() > 0) table.Add({"Edges", Grouped(info.edge_count())});
  if (info.face_count() > 0) table.Add({"Faces", Grouped(info.face_count())});
  table.Add({"Solid", info.solid() ? "yes" : "no"});
  table.Add({"Volume", Rounded(info.volume())});
  table.Add({"Centroid", Text(info.centroid())});
  table.Add({"Bounds", Text(info.bounds_min()) + "  to  " + Text(info.bounds_max())});
  if (!shape.shape().has_compound()) return table.Text();
  return table.Text() + "\n" + ChildTable(shape.shape().compound());
}

}  // namespace hullwire::cli
