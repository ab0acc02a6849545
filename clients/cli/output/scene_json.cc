#include "clients/cli/output/scene_json.h"

#include "absl/strings/ascii.h"
#include "absl/strings/str_split.h"
#include "clients/cli/output/json_values.h"
#include "clients/cli/output/scene_tables.h"
#include "clients/cli/output/settings.h"
#include "clients/cli/output/shape_tables.h"
#include "hullwire/client/scene_views.h"

namespace hullwire::cli {
namespace {

Json Info(const v1::SceneInfo& info) {
  const v1::SceneOptions& options = info.options();
  return {
      {"name", info.name()},
      {"instance", InstanceText(info.instance())},
      {"epoch", info.epoch()},
      {"body_count", info.body_count()},
      {"tick", info.tick()},
      {"time", info.time()},
      {"oldest_time", info.oldest_time()},
      {"memory_bytes", info.memory_bytes()},
      {"options",
       {{"margin", JsonFloat(options.margin())},
        {"history_seconds", options.history_seconds()},
        {"extrapolation_seconds", options.extrapolation_seconds()},
        {"dynamic_contacts_only", options.dynamic_contacts_only()},
        {"idle_seconds", options.idle_seconds()},
        {"durable", options.durable()},
        {"simulation", options.has_simulation() ? SettingsJson(options.simulation()) : Json()}}}};
}

Json Body(const v1::Body& body) {
  return {{"id", body.id()},
          {"shape", body.shape()},
          {"position", Vector(body.pose().position())},
          {"rotation", Floats(RotationOf(body.pose()))},
          {"type", TypeName(body.type())},
          {"trigger", body.trigger()},
          {"layers", body.has_layers() ? body.layers() : 1},
          {"mask", body.has_mask() ? body.mask() : UINT32_MAX},
          {"group", body.group()},
          {"detection", DetectionName(body.detection())},
          {"ignore", Array(body.ignore())},
          {"margin", JsonFloat(body.margin())},
          {"parent", body.has_parent() ? Json(body.parent()) : Json()},
          {"rigid", body.has_rigid() ? SettingsJson(body.rigid()) : Json()},
          {"material", body.has_material() ? SettingsJson(body.material()) : Json()}};
}

Json Moved(const client::MovedBody& body) {
  return {{"id", body.id}, {"position", Array(body.position)}, {"rotation", Floats(body.rotation)}};
}

Json Pairs(const client::BodyPair::Columns& ids) {
  return Array(client::BodyPairs(ids),
               [](const client::BodyPair& pair) { return Json::array({pair.a, pair.b}); });
}

Json Events(const v1::PairEvents& events) {
  return {{"entered", Pairs(events.entered())}, {"exited", Pairs(events.exited())}};
}

// A string in JSON holds no raw line end, so these all lie between values.
std::string OnOneLine(const std::string& text) {
  std::string line;
  for (const absl::string_view part : absl::StrSplit(text, '\n')) {
    const absl::string_view bare = absl::StripLeadingAsciiWhitespace(part);
    line.append(bare.data(), bare.size());
  }
  return line + "\n";
}

}  // namespace

std::string SceneListJson(std::span<const v1::SceneInfo> scenes) {
  return JsonText({{"scenes", Array(scenes, Info)}});
}

std::string SceneJson(const v1::SceneInfo& info) { return JsonText(Info(info)); }

std::string SceneJson(const v1::GetSceneResponse& scene) {
  Json json = Info(scene.info());
  json["bodies"] = Array(scene.bodies(), Body);
  json["joints"] = Array(scene.joints(), SettingsJson);
  json["wheels"] = Array(scene.wheels(), SettingsJson);
  json["asleep"] = Array(scene.asleep());
  return JsonText(json);
}

std::string ExportedJson(const std::string& scene, uint64_t bytes) {
  return JsonText({{"name", scene}, {"bytes", bytes}});
}

std::string UpdateJson(const v1::WatchResponse& update, bool with_bodies, bool ticks_lost) {
  Json json = {{"tick", update.tick()},
               {"time", update.time()},
               {"snapshot", update.snapshot()},
               {"fell_behind", update.fell_behind()},
               {"ticks_lost", ticks_lost},
               {"collisions", Events(update.collisions())},
               {"triggers", Events(update.triggers())},
               {"near", Events(update.near())},
               {"impacts", Pairs(update.impacts().bodies())},
               {"slept", Array(update.slept())},
               {"woke", Array(update.woke())},
               {"broken_joints", Array(update.broken_joints())}};
  if (with_bodies) {
    json["removed"] = Array(update.removed());
    json["put"] = Array(update.put(), Body);
    json["moved"] = Array(client::MovedBodies(update), Moved);
  }
  return OnOneLine(JsonText(json));
}

}  // namespace hullwire::cli
