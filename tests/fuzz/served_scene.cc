#include "tests/fuzz/served_scene.h"

#include <vector>

#include "hullwire/v1/scenes.pb.h"
#include "server/scenes/archive/contents.h"
#include "server/store/status.h"
#include "server/wire/query_request.h"
#include "server/wire/request.h"
#include "server/wire/step_request.h"
#include "tests/fuzz/harness.h"
#include "tests/fuzz/messages.h"
#include "tests/fuzz/zoo.h"

namespace hullwire::fuzz {
namespace {

absl::Status Outcome(const Status& status) {
  if (status.ok()) return absl::OkStatus();
  Require(status.error().code != ErrorCode::kInternal, status.error().message);
  return server::ToStatus(status.error());
}

template <class Response, class Reply>
std::string Checked(const Reply& reply) {
  std::string bytes(server::EncodedSize(reply), '\0');
  server::Encode(reply, reinterpret_cast<uint8_t*>(bytes.data()));
  Response response;
  CheckResponse(bytes, response);
  return bytes;
}

}  // namespace

absl::StatusOr<std::string> ServedScene::Step(absl::string_view request) {
  std::string rewritten;
  const auto bytes =
      server::ScreenRequest(request, {}, v1::StepRequest::default_instance(), rewritten);
  if (!bytes.ok()) return bytes.status();
  const server::StepRequestView step(*bytes);
  std::vector<absl::string_view> names;
  std::vector<Body> put;
  HULLWIRE_RETURN_IF_ERROR(step.ReadPut(put, names));
  for (size_t i = 0; i < put.size(); ++i) put[i].shape = ZooShape(names[i]);
  const double next = scene_->Read().time + 0.125;
  StepInput input{.time = step.time().value_or(next), .put = put, .report_poses = true};
  server::ColumnReader columns;
  server::SimulationLists lists;
  HULLWIRE_RETURN_IF_ERROR(step.ReadChanges(columns, lists, input));

  StepResult result;
  HULLWIRE_RETURN_IF_ERROR(Outcome(scene_->Step(input, collider_, result)));
  server::StepReply reply{.result = result, .time = input.time, .answers = nullptr};
  if (step.queries()) {
    reply.answers = &answers_;
    reply.answers_error = Answer(*step.queries(), scene_->Read());
  }
  return Checked<v1::StepResponse>(reply);
}

absl::StatusOr<std::string> ServedScene::Query(absl::string_view request) {
  std::string rewritten;
  const auto bytes =
      server::ScreenRequest(request, {}, v1::QueryRequest::default_instance(), rewritten);
  if (!bytes.ok()) return bytes.status();
  const server::QueryRequestView query(*bytes);
  HULLWIRE_RETURN_IF_ERROR(Answer(query.queries, scene_->Read()));
  return Checked<v1::QueryResponse>(server::QueryReply{.tag = query.tag, .answers = answers_});
}

absl::Status ServedScene::Answer(absl::string_view queries, const SceneReader& reader) {
  std::vector<absl::string_view> names;
  server::ListReferences(queries, names);
  if (!names.empty()) server::ReferenceField(queries, names.size() - 1);
  const auto never = [] { return false; };
  QueryContext context{reader, collider_, never};
  server::ColumnReader columns;
  answers_.clear();
  return server::ForEachQuery(
      queries, ZooShapes(names), columns,
      {[&](const Rays& rays) {
         return Outcome(querier_.Cast(rays, context, answers_.AddRayHits()));
       },
       [&](const Probes& probes) {
         return Outcome(querier_.Probe(probes, context, answers_.AddProbeHits()));
       },
       [&](const Slides& slides) {
         return Outcome(querier_.Slide(slides, context, answers_.AddSlideEnds()));
       }});
}

void ServedScene::RequireRestorable() const {
  auto restored = Scene::Restore(scene_->Save(true), kSceneLimits, collider_);
  if (!restored.ok()) {
    return Require(restored.error().code == ErrorCode::kResourceExhausted,
                   restored.error().message);
  }
  Require(ServedScene(*std::move(restored), collider_).Contents(false) == Contents(false),
          "a restored scene differs");
}

std::string ServedScene::Contents(bool with_history) const {
  server::SceneImage image{.name = "fuzzed", .saved = scene_->Save(with_history)};
  if (image.saved.tick > 0) image.timekeeper = server::Timekeeper::kClient;
  const auto index_of = [](const ShapePtr& shape) {
    uint32_t index = 0;
    while (ZooShape(ZooName(index)) != shape) ++index;
    return index;
  };
  std::string contents;
  AppendContents(server::Flatten(image, index_of), contents);
  return contents;
}

}  // namespace hullwire::fuzz
