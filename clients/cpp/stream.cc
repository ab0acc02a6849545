#include "hullwire/client/stream.h"

#include <type_traits>
#include <utility>

#include "hullwire/client/internal/encoding.h"
#include "hullwire/client/internal/pipeline.h"
#include "hullwire/client/internal/responses.h"
#include "hullwire/client/internal/scene_link.h"

namespace hullwire::client {
namespace {

template <class Request>
constexpr bool kServesScene = !std::is_same_v<Request, v1::CollideRequest>;

}  // namespace

template <class Request, class Response>
Stream<Request, Response>::Stream(std::unique_ptr<internal::Pipeline> pipeline,
                                  std::unique_ptr<internal::SceneLink> scene)
    : pipeline_(std::move(pipeline)), scene_(std::move(scene)) {}

template <class Request, class Response>
Stream<Request, Response>::Stream(Stream&&) noexcept = default;

template <class Request, class Response>
Stream<Request, Response>& Stream<Request, Response>::operator=(Stream&&) noexcept = default;

template <class Request, class Response>
Stream<Request, Response>::~Stream() = default;

template <class Request, class Response>
absl::Status Stream<Request, Response>::Send(const Request& request, const CallOptions& call) {
  const absl::Time deadline = pipeline_->Deadline(call);
  if constexpr (kServesScene<Request>) {
    return scene_->Send(request, *pipeline_, deadline);
  } else {
    grpc::ByteBuffer bytes;
    if (absl::Status status = internal::Encode(request, bytes); !status.ok()) return status;
    return pipeline_->Send(bytes, deadline);
  }
}

template <class Request, class Response>
absl::Status Stream<Request, Response>::Receive(Response& response, const CallOptions& call) {
  internal::ClearKeepingMemory(response);
  [[maybe_unused]] const size_t pending_before = pending();
  grpc::ByteBuffer bytes;
  absl::Status status = pipeline_->Receive(bytes, pipeline_->Deadline(call));
  if (status.ok()) status = internal::DecodeInto(bytes, response);
  if (status.ok()) status = internal::StatusOf(response);
  if constexpr (kServesScene<Request>) {
    return pending() < pending_before ? scene_->Settle(response, status, *pipeline_)
                                      : scene_->Translate(status);
  }
  return status;
}

template <class Request, class Response>
size_t Stream<Request, Response>::pending() const {
  return pipeline_->pending();
}

template <class Request, class Response>
bool Stream<Request, Response>::ended() const {
  return pipeline_->ended();
}

template class Stream<v1::CollideRequest, v1::CollideResponse>;
template class Stream<v1::StepRequest, v1::StepResponse>;
template class Stream<v1::QueryRequest, v1::QueryResponse>;

}  // namespace hullwire::client
