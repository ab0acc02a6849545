#include "clients/cli/output/scene_tables.h"

#include <algorithm>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "absl/strings/strip.h"
#include "clients/cli/output/settings.h"
#include "clients/cli/output/shape_tables.h"
#include "clients/cli/text/escape.h"
#include "clients/cli/text/numbers.h"
#include "clients/cli/text/table.h"
#include "hullwire/client/scene_views.h"

namespace hullwire::cli {
namespace {

std::string Seconds(double seconds) { return Rounded(seconds) + " s"; }

std::string RotationText(const std::array<float, 4>& q) {
  return Rounded(q[0], q[1], q[2]) + ", " + Rounded(q[3]);
}

std::string Listed(const std::vector<std::string>& words) {
  return words.empty() ? "-" : absl::StrJoin(words, ", ");
}

// Whatever is not at its default.
std::string Settings(const v1::Body& body, bool asleep) {
  std::vector<std::string> words;
  if (asleep) words.emplace_back("asleep");
  if (body.trigger()) words.emplace_back("trigger");
  if (body.detection() > v1::DETECTION_DISCRETE) words.push_back(DetectionName(body.detection()));
  if (body.has_layers() && body.layers() != 1) {
    words.push_back(absl::StrCat("layers 0x", absl::Hex(body.layers())));
  }
  if (body.has_mask() && body.mask() != UINT32_MAX) {
    words.push_back(absl::StrCat("mask 0x", absl::Hex(body.mask())));
  }
  if (body.group() != 0) words.push_back(absl::StrCat("group ", body.group()));
  if (body.margin() != 0) words.push_back("margin " + Rounded(body.margin()));
  if (body.has_parent()) words.push_back(absl::StrCat("parent ", body.parent()));
  if (!body.ignore().empty()) words.push_back("ignores " + absl::StrJoin(body.ignore(), " "));
  std::ranges::move(SettingsWords(body.rigid()), std::back_inserter(words));
  std::ranges::move(SettingsWords(body.material()), std::back_inserter(words));
  return Listed(words);
}

}  // namespace

std::string TypeName(v1::BodyType type) {
  if (type == v1::BODY_TYPE_UNSPECIFIED) type = v1::BODY_TYPE_KINEMATIC;
  return absl::AsciiStrToLower(absl::StripPrefix(v1::BodyType_Name(type), "BODY_TYPE_"));
}

std::string DetectionName(v1::Detection detection) {
  if (detection == v1::DETECTION_UNSPECIFIED) detection = v1::DETECTION_DISCRETE;
  return absl::AsciiStrToLower(absl::StripPrefix(v1::Detection_Name(detection), "DETECTION_"));
}

std::string InstanceText(uint64_t instance) {
  return absl::StrCat(absl::Hex(instance, absl::kZeroPad16));
}

std::string SceneListTable(std::span<const v1::SceneInfo> scenes) {
  Table table("rrrrl");
  table.Add({"BODIES", "TICK", "TIME", "BYTES", "NAME"});
  for (const v1::SceneInfo& info : scenes) {
    table.Add({Grouped(info.body_count()), Grouped(info.tick()), Rounded(info.time()),
               Grouped(info.memory_bytes()), info.name()});
  }
  return table.Text();
}

std::string SceneTable(const v1::SceneInfo& info) {
  const v1::SceneOptions& options = info.options();
  Table table("ll");
  table.Add({"Name", info.name()});
  table.Add({"Instance", InstanceText(info.instance())});
  table.Add({"Epoch", Grouped(info.epoch())});
  table.Add({"Bodies", Grouped(info.body_count())});
  table.Add({"Tick", Grouped(info.tick())});
  table.Add({"Time", Seconds(info.time())});
  table.Add(
      {"History", Seconds(options.history_seconds()) + ", back to " + Seconds(info.oldest_time())});
  table.Add({"Extrapolation", Seconds(options.extrapolation_seconds())});
  table.Add({"Margin", Rounded(options.margin())});
  table.Add({"Contacts", options.dynamic_contacts_only() ? "need a dynamic body" : "all"});
  table.Add({"Expires", options.idle_seconds() > 0
                            ? "when idle for " + Seconds(options.idle_seconds())
                            : "never"});
  table.Add({"Durable", options.durable() ? "yes" : "no"});
  table.Add({"Simulated", options.has_simulation() ? "yes" : "no"});
  for (const std::string& setting : SettingsWords(options.simulation())) table.Add({"", setting});
  table.Add({"Memory", Counted(info.memory_bytes(), "byte")});
  return table.Text();
}

std::string BodyTable(const v1::GetSceneResponse& scene) {
  if (scene.bodies().empty()) return "";
  Table table("rlllll");
  table.Add({"BODY", "TYPE", "SHAPE", "POSITION", "ROTATION", "SETTINGS"});
  for (const v1::Body& body : scene.bodies()) {
    const v1::Vec3& at = body.pose().position();
    table.Add({std::to_string(body.id()), TypeName(body.type()), body.shape(),
               Rounded(at.x(), at.y(), at.z()), RotationText(RotationOf(body.pose())),
               Settings(body, std::ranges::binary_search(scene.asleep(), body.id()))});
  }
  return "\n" + table.Text();
}

std::string JointTable(const v1::GetSceneResponse& scene) {
  if (scene.joints().empty()) return "";
  Table table("rlrrl");
  table.Add({"JOINT", "TYPE", "BODY", "CONNECTED", "SETTINGS"});
  for (const v1::Joint& joint : scene.joints()) {
    const Json type = SettingsJson(joint)["type"];
    table.Add({std::to_string(joint.id()), type.is_string() ? type.get<std::string>() : type.dump(),
               std::to_string(joint.body()),
               joint.has_connected() ? std::to_string(joint.connected()) : "world",
               Listed(SettingsWords(joint, {"id", "type", "body", "connected"}))});
  }
  return "\n" + table.Text();
}

std::string WheelTable(const v1::GetSceneResponse& scene) {
  if (scene.wheels().empty()) return "";
  Table table("rrll");
  table.Add({"WHEEL", "BODY", "MOUNT", "SETTINGS"});
  for (const v1::Wheel& wheel : scene.wheels()) {
    table.Add({std::to_string(wheel.id()), std::to_string(wheel.body()),
               Rounded(wheel.mount().x(), wheel.mount().y(), wheel.mount().z()),
               Listed(SettingsWords(wheel, {"id", "body", "mount"}))});
  }
  return "\n" + table.Text();
}

std::string UpdateLines(const v1::WatchResponse& update, bool ticks_lost) {
  const std::string when = absl::StrCat("tick ", update.tick(), "  ", Seconds(update.time()), "  ");
  std::string lines;
  const auto add = [&](const auto&... words) { absl::StrAppend(&lines, when, words..., "\n"); };
  const auto add_pairs = [&](const char* what, const client::BodyPair::Columns& ids) {
    for (const client::BodyPair pair : client::BodyPairs(ids)) add(what, pair.a, " and ", pair.b);
  };
  if (ticks_lost) add("ticks were lost: the scene went back to a checkpoint");
  if (update.snapshot()) add("snapshot", update.fell_behind() ? ", after falling behind" : "");
  for (const uint32_t id : update.removed()) add("removed: ", id);
  for (const v1::Body& body : update.put())
    add("put: ", body.id(), " as ", Printable(body.shape()));
  for (const client::MovedBody body : client::MovedBodies(update)) {
    add("pose: ", body.id, " at ", Rounded(body.position[0], body.position[1], body.position[2]),
        "  turned ", RotationText(body.rotation));
  }
  add_pairs("impact: ", update.impacts().bodies());
  add_pairs("near entered: ", update.near().entered());
  add_pairs("collision entered: ", update.collisions().entered());
  add_pairs("trigger entered: ", update.triggers().entered());
  add_pairs("trigger exited: ", update.triggers().exited());
  add_pairs("collision exited: ", update.collisions().exited());
  add_pairs("near exited: ", update.near().exited());
  for (const uint32_t id : update.broken_joints()) add("joint broke: ", id);
  for (const uint32_t id : update.woke()) add("woke: ", id);
  for (const uint32_t id : update.slept()) add("slept: ", id);
  return lines;
}

}  // namespace hullwire::cli
