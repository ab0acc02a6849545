#include "clients/cli/output/shape_json.h"

#include "clients/cli/output/json_values.h"
#include "clients/cli/output/polyhedron_rows.h"
#include "clients/cli/output/shape_tables.h"

namespace hullwire::cli {
namespace {

Json Indices(std::span<const uint32_t> indices) { return Array(indices); }

Json Info(const v1::ShapeInfo& info) {
  return {{"id", info.id()},
          {"names", Array(info.names())},
          {"vertex_count", info.vertex_count()},
          {"edge_count", info.edge_count()},
          {"face_count", info.face_count()},
          {"solid", info.solid()},
          {"volume", info.volume()},
          {"centroid", Vector(info.centroid())},
          {"bounds_min", Vector(info.bounds_min())},
          {"bounds_max", Vector(info.bounds_max())}};
}

Json Polyhedron(const v1::Polyhedron& polyhedron) {
  const auto face_json = [](const Face& face) {
    return Json{{"normal", Floats(face.normal)}, {"vertices", Array(face.vertices)}};
  };
  return {{"vertices", Array(Rows(polyhedron.vertices(), 3), Floats)},
          {"edges", Array(Rows(polyhedron.edges(), 2), Indices)},
          {"faces", Array(Faces(polyhedron), face_json)}};
}

template <class Round>
Json RoundSizes(const Round& round) {
  return {{"radius", JsonFloat(round.radius())},
          {"half_height", JsonFloat(round.half_height())},
          {"axis", AxisName(round.axis())}};
}

Json HeightField(const v1::HeightField& field, bool geometry) {
  Json json = {{"rows", field.rows()},
               {"columns", field.columns()},
               {"row_spacing", JsonFloat(field.row_spacing())},
               {"column_spacing", JsonFloat(field.column_spacing())},
               {"up", AxisName(field.up())}};
  if (geometry) json["heights"] = Array(Rows(field.heights(), field.columns()), Floats);
  return json;
}

Json Child(const v1::Compound::Child& child) {
  return {{"shape", child.shape()},
          {"position", Vector(child.pose().position())},
          {"rotation", Floats(RotationOf(child.pose()))}};
}

Json Definition(const v1::Shape& shape, bool geometry) {
  if (shape.has_hull()) {
    return {{"max_vertices", shape.hull().max_vertices()},
            {"points", Array(Rows(shape.hull().points(), 3), Floats)}};
  }
  if (shape.has_box()) return {{"half_extents", Vector(shape.box().half_extents())}};
  if (shape.has_sphere()) return {{"radius", JsonFloat(shape.sphere().radius())}};
  if (shape.has_capsule()) return RoundSizes(shape.capsule());
  if (shape.has_cylinder()) return RoundSizes(shape.cylinder());
  if (shape.has_mesh() && geometry) {
    return {{"vertices", Array(Rows(shape.mesh().vertices(), 3), Floats)},
            {"triangles", Array(Rows(shape.mesh().triangles(), 3), Indices)}};
  }
  if (shape.has_height_field()) return HeightField(shape.height_field(), geometry);
  if (shape.has_compound()) return {{"children", Array(shape.compound().children(), Child)}};
  if (shape.has_scaled()) {
    return {{"shape", shape.scaled().shape()}, {"scale", Vector(shape.scaled().scale())}};
  }
  return Json::object();
}

}  // namespace

std::string ShapeInfoJson(const v1::ShapeInfo& info) { return JsonText(Info(info)); }

std::string ShapeListJson(std::span<const v1::ShapeInfo> shapes) {
  return JsonText({{"shapes", Array(shapes, Info)}});
}

std::string ShapeJson(const v1::GetShapeResponse& shape, bool geometry) {
  Json json = Info(shape.info());
  json["kind"] = KindName(shape.shape());
  json.update(Definition(shape.shape(), geometry));
  if (shape.has_polyhedron()) json["polyhedron"] = Polyhedron(shape.polyhedron());
  return JsonText(json);
}

std::string DeletedJson(std::span<const std::string> ids_or_names) {
  return JsonText({{"deleted", Array(ids_or_names)}});
}

}  // namespace hullwire::cli
