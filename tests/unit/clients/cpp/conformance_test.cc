// tests/conformance/cases.json, through the client's public API.
#include <google/protobuf/util/json_util.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <fstream>
#include <functional>
#include <map>
#include <nlohmann/json.hpp>
#include <sstream>

#include "absl/strings/numbers.h"
#include "hullwire/client/client.h"
#include "tests/unit/clients/cpp/daemon_process.h"

namespace hullwire::client {
namespace {

using Json = nlohmann::json;
using Outcome = absl::StatusOr<Json>;

Json Expanded(Json json) {
  if (json.contains("$repeat")) {
    Json all = Json::array();
    for (int i = 0; i < json["times"]; ++i) {
      for (const Json& entry : json["$repeat"]) all.push_back(entry);
    }
    return all;
  }
  if (json.is_structured()) {
    for (Json& entry : json) entry = Expanded(entry);
  }
  return json;
}

// Protobuf writes 64-bit numbers as strings, and leaves out a message that is absent.
bool Matches(const Json& expected, const Json& actual, double tolerance) {
  const auto matches = [&](const Json& a, const Json& b) { return Matches(a, b, tolerance); };
  if (expected.is_null()) return true;
  if (expected.contains("$contains")) {
    return std::ranges::all_of(expected["$contains"], [&](const Json& wanted) {
      return std::ranges::any_of(actual, [&](const Json& entry) { return matches(wanted, entry); });
    });
  }
  if (expected.is_object()) {
    for (const auto& [key, value] : expected.items()) {
      if (!matches(value, actual.contains(key) ? actual[key] : Json())) return false;
    }
    return true;
  }
  if (expected.is_array()) {
    return expected.size() == actual.size() &&
           std::equal(expected.begin(), expected.end(), actual.begin(), matches);
  }
  if (!expected.is_number()) return expected == actual;
  double number = actual.is_number() ? actual.get<double>() : NAN;
  if (actual.is_string() && !absl::SimpleAtod(actual.get<std::string>(), &number)) return false;
  return std::abs(number - expected.get<double>()) <= tolerance;
}

template <class Message>
Message Read(const Json& json) {
  Message message;
  EXPECT_TRUE(google::protobuf::util::JsonStringToMessage(json.dump(), &message).ok()) << json;
  return message;
}

Json Plain(const google::protobuf::Message& message) {
  google::protobuf::util::JsonPrintOptions options;
  options.always_print_primitive_fields = true;
  options.preserve_proto_field_names = true;
  std::string text;
  EXPECT_TRUE(google::protobuf::util::MessageToJsonString(message, &text, options).ok());
  return Json::parse(text);
}

template <class Info>
Json Plain(const std::vector<Info>& infos) {
  Json list = Json::array();
  for (const Info& info : infos) list.push_back(Plain(info));
  return list;
}

Outcome Of(const absl::Status& status) { return status.ok() ? Outcome(Json()) : Outcome(status); }

template <class T>
Outcome Of(const absl::StatusOr<T>& result, const char* key = nullptr) {
  if (!result.ok()) return result.status();
  return key == nullptr ? Plain(*result) : Json{{key, Plain(*result)}};
}

class Conformance : public testing::Test {
 public:
  Outcome Keep(const absl::StatusOr<Scene>& scene) {
    if (!scene.ok()) return scene.status();
    scenes.emplace(scene->name(), *scene);
    return Of(scene->Info(), "info");
  }

  Outcome NextUpdate() {
    v1::WatchResponse update;
    const absl::Status status = watcher->Next(update, {.timeout = absl::Seconds(60)});
    return status.ok() ? Outcome(Plain(update)) : Outcome(status);
  }

  void Judge(const Json& step, const Outcome& outcome) const {
    const absl::Status& status = outcome.status();
    if (step.contains("error")) {
      EXPECT_EQ(IsSceneLost(status) ? "SCENE_LOST" : absl::StatusCodeToString(status.code()),
                step["error"]["code"].get<std::string>())
          << status;
      EXPECT_NE(status.ToString().find(step["error"]["contains"].get<std::string>()),
                std::string::npos)
          << status;
      return;
    }
    ASSERT_EQ(status, absl::OkStatus());
    EXPECT_TRUE(Matches(step.value("expect", Json()), *outcome, file["tolerance"]))
        << outcome->dump().substr(0, 4000);
  }

  template <class Request, class Response>
  void RunStream(Stream<Request, Response> stream, const Json& items) const {
    for (const Json& item : items) ASSERT_TRUE(stream.Send(Read<Request>(item["request"])).ok());
    Response response;
    for (const Json& item : items) {
      const absl::Status status = stream.Receive(response);
      Judge(item, status.ok() ? Outcome(Plain(response)) : Outcome(status));
    }
  }

  void RunSteps(const Json& steps) {
    for (const Json& step : steps) {
      SCOPED_TRACE(step.dump().substr(0, 2000));
      if (step.contains("stream")) {
        streams.at(step["call"])(step["stream"]);
      } else {
        Judge(step, calls.at(step["call"])(step["request"]));
      }
    }
  }

  const Scene& SceneOf(const Json& request) const { return scenes.at(request["scene"]); }

  const Json file = Expanded(Json::parse(std::ifstream(CONFORMANCE "/cases.json")));
  DaemonProcess daemon{{"--max-page-size", "2"}};
  Client client = Client::Connect({.address = daemon.address()}).value();
  std::map<std::string, Scene> scenes;
  std::optional<Watcher> watcher;
  std::string archive;

  const std::map<std::string, std::function<void(const Json&)>> streams{
      {"StreamCollide", [&](const Json& s) { RunStream(client.StreamCollide(), s); }},
      {"StreamStep", [&](const Json& s) { RunStream(SceneOf(s[0]["request"]).StreamStep(), s); }},
      {"StreamQuery", [&](const Json& s) { RunStream(SceneOf(s[0]["request"]).StreamQuery(), s); }},
  };

  const std::map<std::string, std::function<Outcome(const Json&)>> calls{
      {"GetServerInfo", [&](const Json&) { return Of(client.GetServerInfo()); }},
      {"RegisterShapes",
       [&](const Json& r) {
         return Of(client.RegisterShapes(Read<v1::RegisterShapesRequest>(r)), "shapes");
       }},
      {"GetShape", [&](const Json& r) { return Of(client.GetShape(r["shape"])); }},
      {"ListShapes", [&](const Json&) { return Of(client.ListShapes(), "shapes"); }},
      {"DeleteShapes", [&](const Json& r) { return Of(client.DeleteShapes(r["shapes"])); }},
      {"Collide", [&](const Json& r) { return Of(client.Collide(Read<v1::CollideRequest>(r))); }},
      {"Explain", [&](const Json& r) { return Of(client.Explain(Read<v1::ExplainRequest>(r))); }},
      {"CreateScene",
       [&](const Json& r) {
         return Keep(client.CreateScene(r["scene"], Read<v1::CreateSceneRequest>(r).options()));
       }},
      {"GetScene",
       [&](const Json& r) -> Outcome {
         const auto scene = client.OpenScene(r["scene"]);
         if (!scene.ok()) return scene.status();
         return r.value("include_bodies", false) ? Of(scene->Bodies()) : Of(scene->Info(), "info");
       }},
      {"ListScenes", [&](const Json&) { return Of(client.ListScenes(), "scenes"); }},
      {"DeleteScene",
       [&](const Json& r) {
         const auto scene = client.OpenScene(r["scene"]);
         return Of(scene.ok() ? scene->Delete() : scene.status());
       }},
      {"Step", [&](const Json& r) { return Of(SceneOf(r).Step(Read<v1::StepRequest>(r))); }},
      {"Query", [&](const Json& r) { return Of(SceneOf(r).Query(Read<v1::QueryRequest>(r))); }},
      {"Watch",
       [&](const Json& r) -> Outcome {
         auto opened = SceneOf(r).Watch({.include_bodies = r.value("include_bodies", false)});
         if (!opened.ok()) return opened.status();
         watcher = *std::move(opened);
         return NextUpdate();
       }},
      {"WatchNext", [&](const Json&) { return NextUpdate(); }},
      {"ExportScene",
       [&](const Json& r) {
         std::ostringstream out;
         const absl::Status status = SceneOf(r).Export(out, {r.value("include_history", false)});
         archive = out.str();
         return Of(status);
       }},
      {"ImportScene",
       [&](const Json& r) {
         std::istringstream in(archive);
         return Keep(client.ImportScene(in, r.value("scene", "")));
       }},
  };
};

TEST_F(Conformance, EveryCasePasses) {
  RunSteps(file["setup"]);
  ASSERT_GT(file["cases"].size(), 30U);
  for (const Json& one : file["cases"]) {
    SCOPED_TRACE(one["name"].get<std::string>());
    RunSteps(one["steps"]);
  }
}

TEST_F(Conformance, TheClientHasEveryRpc) {
  for (const auto* message : {v1::Limits::descriptor(), v1::Shape::descriptor(),
                              v1::CollideRequest::descriptor(), v1::Body::descriptor()}) {
    ASSERT_EQ(message->file()->service_count(), 1);
    const auto& service = *message->file()->service(0);
    for (int i = 0; i < service.method_count(); ++i) {
      const std::string name(service.method(i)->name());
      EXPECT_TRUE(calls.contains(name) || streams.contains(name)) << name;
    }
  }
}

TEST(ConformanceJudge, NoticesEachKindOfDifference) {
  const Json differences = Json::parse(R"([[1, 1.001], [0, "NaN"], [0, null], ["NaN", 0],
      [true, false], [[], [1]], [[null], []], [{"a": [1]}, {}], [{"a": [1, 2]}, {"a": [1, 3]}],
      [{"$contains": [1, 2]}, [1, 3]]])");
  for (const Json& pair : differences) EXPECT_FALSE(Matches(pair[0], pair[1], 1e-4)) << pair;
}

}  // namespace
}  // namespace hullwire::client
