#include <array>
#include <string>

#include "absl/strings/str_cat.h"
#include "server/memory/refusal.h"
#include "server/services/services.h"
#include "server/wire/collide_response.h"
#include "server/wire/collision.h"
#include "server/wire/geometry.h"

namespace hullwire::server {
namespace {

class CollisionService final : public Service {
 public:
  CollisionService(ServiceEnvironment environment, ShapeStore& store, Workspaces& workspaces)
      : Service(*v1::CollideRequest::descriptor()->file()->FindServiceByName("CollisionService"),
                environment),
        store_(store),
        workspaces_(workspaces),
        pairs_(environment.metrics.AddCounter(
            {"hullwire_pairs_total",
             "Pairs that Collide has answered. With all_pairs, the contacts that it found."})) {
    AddQueued("Collide", [this](Call& call) {
      return Session{[this, &call](const grpc::Slice& request) { return Collide(request, call); },
                     [](absl::string_view request, const absl::Status& failure) {
                       return Serialize(ToRefusal(request, failure));
                     }};
    });
    AddUnary("Explain", Typed(&CollisionService::ExplainPair));
  }

 private:
  absl::StatusOr<grpc::Slice> Collide(const grpc::Slice& message, Call& call) {
    std::string rewritten;
    const auto bytes =
        ScreenRequest(ToView(message), limits(), v1::CollideRequest::default_instance(), rewritten);
    if (!bytes.ok()) return bytes.status();
    const Workspaces::Loan workspace = workspaces_.Borrow();
    auto request = WithinBudget(
        [&] { return ReadCollideRequest(*bytes, workspace->columns, workspace->references); });
    if (!request.ok()) return request.status();

    const auto field_of = [](size_t index) { return absl::StrCat("bodies.shapes[", index, "]"); };
    const auto cancelled = [&] { return call.Cancelled(); };
    HULLWIRE_RETURN_IF_ERROR(store_.Resolve(workspace->references, field_of, cancelled,
                                            workspace->shapes, call.name_memo()));
    request->query.bodies.shapes = workspace->shapes.shapes;
    const Status status = workspace->collider.Collide(request->query, workspace->result, cancelled);
    if (!status.ok()) return ToStatus(status.error());

    const size_t size = EncodedSize(request->tag, workspace->result);
    HULLWIRE_RETURN_IF_ERROR(CheckResponseSize(size, limits()));
    HULLWIRE_RETURN_IF_ERROR(CheckMemory(size));
    grpc::Slice response(size);
    Encode(request->tag, workspace->result, WritableBytes(response));
    const CollideResult& result = workspace->result;
    pairs_.Add(result.hits.empty() ? result.contacts.bodies.size() / 2 : result.hits.size());
    return response;
  }

  absl::Status ExplainPair(const v1::ExplainRequest& request, Call& call,
                           v1::ExplainResponse& response) {
    PinnedShapes pinned;
    const std::array<absl::string_view, 2> references = {request.shape_a(), request.shape_b()};
    const auto field_of = [](size_t index) -> std::string {
      return index == 0 ? "shape_a" : "shape_b";
    };
    const auto cancelled = [&] { return call.Cancelled(); };
    HULLWIRE_RETURN_IF_ERROR(store_.Resolve(references, field_of, cancelled, pinned));

    const Result<Explanation> explanation =
        Explain(workspaces_.Borrow()->collider, *pinned.shapes[0], ToPose(request.pose_a()),
                *pinned.shapes[1], ToPose(request.pose_b()), cancelled);
    if (!explanation.ok()) return ToStatus(explanation.error());
    Fill(*explanation, response);
    return absl::OkStatus();
  }

  ShapeStore& store_;
  Workspaces& workspaces_;
  Counter& pairs_;
};

}  // namespace

std::unique_ptr<Service> MakeCollisionService(ServiceEnvironment environment, ShapeStore& store,
                                              Workspaces& workspaces) {
  return std::make_unique<CollisionService>(environment, store, workspaces);
}

}  // namespace hullwire::server
