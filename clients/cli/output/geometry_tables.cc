#include "clients/cli/output/geometry_tables.h"

#include <cmath>

#include "absl/strings/str_join.h"
#include "clients/cli/output/polyhedron_rows.h"
#include "clients/cli/text/numbers.h"
#include "clients/cli/text/table.h"

namespace hullwire::cli {
namespace {

std::string VertexTable(const google::protobuf::RepeatedField<float>& vertices) {
  Table table("rrrr");
  table.Add({"VERTEX", "X", "Y", "Z"});
  for (int index = 0; const auto xyz : Rows(vertices, 3)) {
    table.Add({std::to_string(index++), Rounded(xyz[0]), Rounded(xyz[1]), Rounded(xyz[2])});
  }
  return "\n" + table.Text();
}

std::string IndexTable(const std::string& title,
                       const std::vector<std::span<const uint32_t>>& rows) {
  Table table("rl");
  table.Add({title, "VERTICES"});
  for (int index = 0; const auto vertices : rows) {
    table.Add({std::to_string(index++), absl::StrJoin(vertices, " ")});
  }
  return "\n" + table.Text();
}

std::string FaceTable(const v1::Polyhedron& polyhedron) {
  Table table("rll");
  table.Add({"FACE", "NORMAL", "VERTICES"});
  for (int index = 0; const Face& face : Faces(polyhedron)) {
    table.Add({std::to_string(index++), Rounded(face.normal[0], face.normal[1], face.normal[2]),
               absl::StrJoin(face.vertices, " ")});
  }
  return "\n" + table.Text();
}

std::string HeightTable(const v1::HeightField& field) {
  Table table("rl");
  table.Add({"ROW", "HEIGHTS"});
  const auto append = [](std::string* text, float height) {
    *text += std::isnan(height) ? "hole" : Rounded(height);
  };
  for (int index = 0; const auto row : Rows(field.heights(), field.columns())) {
    table.Add({std::to_string(index++), absl::StrJoin(row, " ", append)});
  }
  return "\n" + table.Text();
}

}  // namespace

std::string GeometryTables(const v1::GetShapeResponse& shape) {
  if (shape.has_polyhedron()) {
    const v1::Polyhedron& polyhedron = shape.polyhedron();
    return VertexTable(polyhedron.vertices()) + IndexTable("EDGE", Rows(polyhedron.edges(), 2)) +
           FaceTable(polyhedron);
  }
  if (shape.shape().has_mesh()) {
    const v1::Mesh& mesh = shape.shape().mesh();
    return VertexTable(mesh.vertices()) + IndexTable("TRIANGLE", Rows(mesh.triangles(), 3));
  }
  return shape.shape().has_height_field() ? HeightTable(shape.shape().height_field()) : "";
}

}  // namespace hullwire::cli
