#include "clients/cli/output/json.h"

#include <algorithm>

#include "clients/cli/output/json_values.h"
#include "clients/cli/output/server_tables.h"
#include "hullwire/client/contacts.h"

namespace hullwire::cli {
namespace {

Json Contact(const client::ContactRow& contact) {
  Json points = Json::array();
  for (int i = 0; i < contact.point_count(); ++i) {
    const client::ContactPoint point = contact.point(i);
    points.push_back({{"position", Array(point.position)},
                      {"separation", JsonFloat(point.separation)},
                      {"id", point.id}});
  }
  Json json = {{"distance", JsonFloat(contact.distance())},
               {"normal", Floats(contact.normal())},
               {"part_a", contact.part_a()},
               {"part_b", contact.part_b()}};
  if (contact.fraction()) json["fraction"] = JsonFloat(*contact.fraction());
  json["points"] = points;
  return json;
}

Json Least(const google::protobuf::RepeatedField<float>& values) {
  return values.empty() ? Json() : Json(JsonFloat(std::ranges::min(values)));
}

Json Collision(const Answer& answer) {
  Json json = {{"hit", answer.hit}, {"distance", Least(answer.contacts.distances())}};
  if (answer.swept) json["fraction"] = Least(answer.contacts.fractions());
  json["contacts"] = Array(LeastDistantFirst(answer.contacts), Contact);
  json["truncated"] = !answer.contacts.truncated().empty();
  return json;
}

Json Axis(const v1::ExplainResponse::AxisQuery& axis) {
  return {{"separation", JsonFloat(axis.separation())},
          {"normal", Vector(axis.normal())},
          {"feature_a", axis.feature_a()},
          {"feature_b", axis.feature_b()}};
}

}  // namespace

std::string CollisionJson(const Answer& answer) { return JsonText(Collision(answer)); }

std::string CheckJson(const Answer& answer, const std::array<std::string, 2>& shapes) {
  Json json = Collision(answer);
  json["shape_a"] = shapes[0];
  json["shape_b"] = shapes[1];
  return JsonText(json);
}

std::string ExplanationJson(const v1::ExplainResponse& response) {
  Json json = Collision({.hit = response.hit(), .contacts = response.contacts()});
  json["faces_of_a"] = Axis(response.faces_of_a());
  json["faces_of_b"] = Axis(response.faces_of_b());
  json["edges"] = response.has_edges() ? Axis(response.edges()) : Json();
  return JsonText(json);
}

std::string ServerJson(const std::string& address, const v1::GetServerInfoResponse& info) {
  Json limits = Json::object();
  for (const auto& [name, value] : LimitsByName(info.limits())) limits[name] = value;
  return JsonText({{"address", address},
                   {"version", info.version()},
                   {"instruction_set", info.instruction_set()},
                   {"available_instruction_sets", Array(info.available_instruction_sets())},
                   {"workers", info.workers()},
                   {"limits", limits}});
}

}  // namespace hullwire::cli
