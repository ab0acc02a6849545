#include "clients/cli/output/json.h"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "clients/cli/output/polyhedron_rows.h"
#include "clients/cli/output/shape_tables.h"
#include "clients/cli/text/json_text.h"
#include "hullwire/client/contacts.h"

namespace hullwire::cli {
namespace {

using Json = nlohmann::ordered_json;

template <class Values, class Convert>
Json Array(const Values& values, Convert convert) {
  Json array = Json::array();
  for (const auto& value : values) array.push_back(convert(value));
  return array;
}

template <class Values>
Json Array(const Values& values) {
  return Array(values, [](const auto& value) { return Json(value); });
}

Json Floats(std::span<const float> values) { return Array(values, JsonFloat); }

Json Vector(const v1::Vec3& v) { return {v.x(), v.y(), v.z()}; }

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
          {"edges", Array(Rows(polyhedron.edges(), 2), [](auto ends) { return Array(ends); })},
          {"faces", Array(Faces(polyhedron), face_json)}};
}

Json Contact(const client::ContactRow& contact) {
  Json points = Json::array();
  for (int i = 0; i < contact.point_count(); ++i) {
    const client::ContactPoint point = contact.point(i);
    points.push_back({{"position", Array(point.position)},
                      {"separation", JsonFloat(point.separation)},
                      {"id", point.id}});
  }
  return {{"distance", JsonFloat(contact.distance())},
          {"normal", Floats(contact.normal())},
          {"points", points}};
}

Json Collision(bool hit, const v1::Contacts& contacts) {
  const auto& distances = contacts.distances();
  return {{"hit", hit},
          {"distance", distances.empty() ? Json() : Json(JsonFloat(std::ranges::min(distances)))},
          {"contacts", Array(client::ContactRows(contacts), Contact)}};
}

Json Axis(const v1::ExplainResponse::AxisQuery& axis) {
  return {{"separation", JsonFloat(axis.separation())},
          {"normal", Vector(axis.normal())},
          {"feature_a", axis.feature_a()},
          {"feature_b", axis.feature_b()}};
}

}  // namespace

std::string ShapeInfoJson(const v1::ShapeInfo& info) { return JsonText(Info(info)); }

std::string ShapeListJson(std::span<const v1::ShapeInfo> shapes) {
  return JsonText({{"shapes", Array(shapes, Info)}});
}

std::string ShapeJson(const v1::GetShapeResponse& shape) {
  Json json = Info(shape.info());
  const v1::Shape& definition = shape.shape();
  json["kind"] = KindName(definition);
  if (definition.has_box()) json["half_extents"] = Vector(definition.box().half_extents());
  if (definition.has_hull()) json["points"] = Array(Rows(definition.hull().points(), 3), Floats);
  if (shape.has_polyhedron()) json["polyhedron"] = Polyhedron(shape.polyhedron());
  return JsonText(json);
}

std::string DeletedJson(std::span<const std::string> ids_or_names) {
  return JsonText({{"deleted", Array(ids_or_names)}});
}

std::string CollisionJson(bool hit, const v1::Contacts& contacts) {
  return JsonText(Collision(hit, contacts));
}

std::string ExplanationJson(const v1::ExplainResponse& response) {
  Json json = Collision(response.hit(), response.contacts());
  json["faces_of_a"] = Axis(response.faces_of_a());
  json["faces_of_b"] = Axis(response.faces_of_b());
  json["edges"] = response.has_edges() ? Axis(response.edges()) : Json();
  return JsonText(json);
}

std::string DemoJson(const Tally& tally) {
  return JsonText({{"rocks", tally.rocks},
                   {"frames", tally.frames()},
                   {"pairs", tally.pairs},
                   {"contacts", tally.contacts},
                   {"points", tally.points},
                   {"seconds", tally.seconds},
                   {"pairs_per_second", tally.pairs_per_second()},
                   {"latency_seconds",
                    {{"p50", tally.Percentile(50)},
                     {"p90", tally.Percentile(90)},
                     {"p99", tally.Percentile(99)},
                     {"max", tally.Percentile(100)}}}});
}

}  // namespace hullwire::cli
