#include <new>
#include <string>
#include <utility>
#include <vector>

#include "absl/strings/str_cat.h"
#include "server/memory/refusal.h"
#include "server/services/inspector/query_recorder.h"
#include "server/services/scene_calls.h"
#include "server/services/slices.h"
#include "server/store/status.h"
#include "server/telemetry/text.h"
#include "server/wire/query_request.h"
#include "server/wire/request.h"
#include "server/wire/scenes.h"
#include "server/wire/step_request.h"

namespace hullwire::server {

namespace {

// The first response may have come from a checkpoint, and so be no slice and of an earlier epoch.
grpc::Slice RespondAgain(absl::string_view response, uint64_t epoch) {
  if (PeekInteger(response, v1::StepResponse::kEpochFieldNumber) == epoch) {
    return {response.data(), response.size()};
  }
  v1::StepResponse message;
  static_cast<void>(message.ParseFromArray(response.data(), static_cast<int>(response.size())));
  message.set_epoch(epoch);
  return Serialize(message);
}

}  // namespace

absl::StatusOr<grpc::Slice> SceneSession::Step(const grpc::Slice& request) {
  return EndIfUnavailable(TryStep(request));
}

absl::StatusOr<grpc::Slice> SceneSession::Query(const grpc::Slice& request) {
  return EndIfUnavailable(TryQuery(request));
}

absl::StatusOr<grpc::Slice> SceneSession::EndIfUnavailable(absl::StatusOr<grpc::Slice> response) {
  if (absl::IsUnavailable(response.status()) && call_.is_stream()) call_.EndSoon(response.status());
  return response;
}

absl::StatusOr<grpc::Slice> SceneSession::TryStep(const grpc::Slice& request) {
  const bool follows_a_refusal = std::exchange(was_refused_, false);
  const google::protobuf::Message& kind = v1::StepRequest::default_instance();
  std::string rewritten;
  const auto bytes = ScreenRequest(ToView(request), backend_.limits, kind, rewritten);
  if (!bytes.ok()) return bytes.status();
  const StepRequestView step(*bytes);
  HULLWIRE_RETURN_IF_ERROR(Reach(step.scene(), step.instance(), step.epoch()));
  if (follows_a_refusal && step.follows_previous()) {
    return absl::AbortedError(absl::StrCat(
        "tick is ", step.tick(), ", with follows_previous, but the request before it failed"));
  }

  const Workspaces::Loan workspace = backend_.workspaces.Borrow();
  const auto cancelled = [&] { return call_.Cancelled(); };
  std::vector<Body> put;
  SimulationLists lists;
  const StepInput* changes = nullptr;
  const auto says_the_same = [&](absl::string_view earlier) {
    return AreSameStep(earlier, *bytes);
  };
  const auto read = [&](StepInput& input) {
    HULLWIRE_RETURN_IF_ERROR(
        WithinBudget([&] { return step.ReadPut(put, workspace->references); }));
    if (!put.empty()) {
      const auto field_of = [](size_t index) { return absl::StrCat("put[", index, "].shape"); };
      auto shapes = backend_.store.Lend(workspace->references, scene_->name(), field_of, cancelled);
      if (!shapes.ok()) return shapes.status();
      for (size_t i = 0; i < put.size(); ++i) put[i].shape = std::move((*shapes)[i]);
    }
    input.put = put;
    HULLWIRE_RETURN_IF_ERROR(
        WithinBudget([&] { return step.ReadChanges(workspace->columns, lists, input); }));
    input.max_result_bytes = backend_.limits.max_message_bytes - kStepEnvelopeBytes;
    if (scene_->settings().options.simulation) input.max_result_bytes -= kSimulationEnvelopeBytes;
    changes = &input;
    return absl::OkStatus();
  };
  const auto announce = [&](const SceneReader& reader, bool with_bodies) {
    return Announce(*scene_, reader, *changes, workspace->step, with_bodies);
  };
  const auto respond = [&](const SceneReader& reader) {
    backend_.steps.Add();
    return Share(Respond(step.queries(), step.tick() != 0, reader, *workspace));
  };

  const StepOrder order{step.tick(), step.time(),
                        step.tick() != 0 ? Share(request) : SharedBytes()};
  const absl::StatusOr<SharedBytes> response =
      scene_->Step(order, {says_the_same, read, announce, respond}, workspace->collider,
                   workspace->step, cancelled);
  if (!response.ok()) return response.status();
  const bool is_retry = changes == nullptr;
  if (is_retry) return RespondAgain(response->bytes, scene_->epoch());
  return SharedSlice(*response);
}

grpc::Slice SceneSession::Respond(std::optional<absl::string_view> queries, bool may_be_retried,
                                  const SceneReader& reader, Workspace& workspace) {
  StepReply reply{workspace.step, reader.time, scene_->instance(), scene_->epoch(), nullptr, {}};
  if (queries) {
    reply.answers = &workspace.answers;
    // A client that gave up may retry, and is owed the answers then.
    const auto cancelled = [&] {
      return scene_->has_ended() || (!may_be_retried && call_.Cancelled());
    };
    absl::Status& error = reply.answers_error;
    try {
      error = Resolve(*queries, cancelled, workspace);
      if (error.ok()) error = Answer(*queries, reader, cancelled, workspace);
      if (error.ok()) error = CheckMemory(EncodedSize(reply));
      if (error.ok()) error = CheckResponseSize(EncodedSize(reply), backend_.limits);
    } catch (const std::bad_alloc&) {
      error = absl::ResourceExhaustedError("the server ran out of memory for the queries");
    }
  }
  grpc::Slice response(EncodedSize(reply));
  Encode(reply, WritableBytes(response));
  return response;
}

absl::StatusOr<grpc::Slice> SceneSession::TryQuery(const grpc::Slice& request) {
  std::string rewritten;
  const auto bytes = ScreenRequest(ToView(request), backend_.limits,
                                   v1::QueryRequest::default_instance(), rewritten);
  if (!bytes.ok()) return bytes.status();
  const QueryRequestView query(*bytes);
  HULLWIRE_RETURN_IF_ERROR(Reach(query.scene, query.instance, query.epoch));

  const Workspaces::Loan workspace = backend_.workspaces.Borrow();
  const auto cancelled = [&] { return scene_->has_ended() || call_.Cancelled(); };
  // First, so that no step waits while a shape loads.
  HULLWIRE_RETURN_IF_ERROR(Resolve(query.queries, cancelled, *workspace));
  QueryReply reply{query.tag, 0, scene_->instance(), scene_->epoch(), workspace->answers};
  HULLWIRE_RETURN_IF_ERROR(scene_->Query([&](const SceneReader& reader) {
    reply.tick = reader.tick;
    return Answer(query.queries, reader, cancelled, *workspace);
  }));

  const size_t size = EncodedSize(reply);
  HULLWIRE_RETURN_IF_ERROR(CheckResponseSize(size, backend_.limits));
  HULLWIRE_RETURN_IF_ERROR(CheckMemory(size));
  grpc::Slice response(size);
  Encode(reply, WritableBytes(response));
  return response;
}

absl::Status SceneSession::Reach(absl::string_view name, uint64_t instance, uint64_t epoch) {
  if (scene_ != nullptr) {
    if (name == scene_->name()) return scene_->CheckLineage(instance, epoch);
    return absl::InvalidArgumentError(absl::StrCat(
        "scene is ", Quoted(name), ", but this stream serves ", Quoted(scene_->name())));
  }
  absl::StatusOr<LiveScenePtr> scene =
      backend_.scenes.Find(name, [&] { return call_.Cancelled(); });
  if (!scene.ok()) return scene.status();
  HULLWIRE_RETURN_IF_ERROR((*scene)->CheckLineage(instance, epoch));
  scene_ = *std::move(scene);
  if (call_.is_stream()) {
    seat_.emplace(scene_->audience(), [this](const absl::Status& why) { call_.EndSoon(why); });
  }
  return absl::OkStatus();
}

absl::Status SceneSession::Resolve(absl::string_view queries, FunctionRef<bool()> cancelled,
                                   Workspace& workspace) {
  ListReferences(queries, workspace.references);
  if (workspace.references.empty()) return absl::OkStatus();
  return backend_.store.Resolve(
      workspace.references, [&](size_t index) { return ReferenceField(queries, index); }, cancelled,
      workspace.shapes, call_.name_memo());
}

absl::Status SceneSession::Answer(absl::string_view queries, const SceneReader& reader,
                                  FunctionRef<bool()> cancelled, Workspace& workspace) const {
  Answers& answers = workspace.answers;
  answers.clear();
  SceneQuerier& querier = workspace.querier;
  QueryContext context{reader, workspace.collider, cancelled};
  const size_t max_bytes = backend_.limits.max_message_bytes;
  bool is_too_large = false;
  const auto outcome = [&](const Status& status) {
    is_too_large = answers.earlier_bytes() > max_bytes;
    if (is_too_large) return absl::ResourceExhaustedError("");
    return status.ok() ? absl::OkStatus() : ToStatus(status.error());
  };
  QueryRecorder recorder(
      scene_->journal().queries, reader,
      {backend_.store, scene_->name(), workspace.references, workspace.shapes.shapes});
  absl::Status answered = WithinBudget([&] {
    return ForEachQuery(
        queries, workspace.shapes.shapes, workspace.columns,
        {[&](const Rays& rays) {
           RayHits& hits = answers.AddRayHits();
           return outcome(recorder.Note(rays, hits, querier.Cast(rays, context, hits)));
         },
         [&](const Probes& probes) {
           ProbeHits& hits = answers.AddProbeHits();
           return outcome(recorder.Note(probes, hits, querier.Probe(probes, context, hits)));
         },
         [&](const Slides& slides) {
           SlideEnds& ends = answers.AddSlideEnds();
           return outcome(recorder.Note(slides, ends, querier.Slide(slides, context, ends)));
         }});
  });
  if (answered.ok()) recorder.Commit();
  if (!is_too_large) return answered;
  return absl::ResourceExhaustedError(
      absl::StrCat("the response would pass the limit of ", max_bytes, " bytes"));
}

}  // namespace hullwire::server
