#include "clients/cli/output/shape_tables.h"

#include "absl/strings/str_join.h"
#include "clients/cli/output/polyhedron_rows.h"
#include "clients/cli/text/numbers.h"
#include "clients/cli/text/table.h"

namespace hullwire::cli {
namespace {

std::string Names(const v1::ShapeInfo& info) {
  return info.names().empty() ? "-" : absl::StrJoin(info.names(), ", ");
}

std::string Text(const v1::Vec3& v) { return Rounded(v.x(), v.y(), v.z()); }

}  // namespace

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
  if (shape.shape().has_box())
    table.Add({"Half extents", Text(shape.shape().box().half_extents())});
  table.Add({"Vertices", Grouped(info.vertex_count())});
  table.Add({"Edges", Grouped(info.edge_count())});
  table.Add({"Faces", Grouped(info.face_count())});
  table.Add({"Volume", Rounded(info.volume())});
  table.Add({"Centroid", Text(info.centroid())});
  table.Add({"Bounds", Text(info.bounds_min()) + "  to  " + Text(info.bounds_max())});
  return table.Text();
}

std::string GeometryTables(const v1::Polyhedron& polyhedron) {
  Table vertices("rrrr");
  vertices.Add({"VERTEX", "X", "Y", "Z"});
  for (int index = 0; const auto xyz : Rows(polyhedron.vertices(), 3)) {
    vertices.Add({std::to_string(index++), Rounded(xyz[0]), Rounded(xyz[1]), Rounded(xyz[2])});
  }
  Table edges("rl");
  edges.Add({"EDGE", "VERTICES"});
  for (int index = 0; const auto ends : Rows(polyhedron.edges(), 2)) {
    edges.Add({std::to_string(index++), absl::StrJoin(ends, " ")});
  }
  Table faces("rll");
  faces.Add({"FACE", "NORMAL", "VERTICES"});
  for (int index = 0; const Face& face : Faces(polyhedron)) {
    faces.Add({std::to_string(index++), Rounded(face.normal[0], face.normal[1], face.normal[2]),
               absl::StrJoin(face.vertices, " ")});
  }
  return "\n" + vertices.Text() + "\n" + edges.Text() + "\n" + faces.Text();
}

}  // namespace hullwire::cli
