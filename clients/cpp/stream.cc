#include "hullwire/client/stream.h"

#include <utility>

#include "hullwire/client/internal/connection.h"
#include "hullwire/client/internal/encoding.h"
#include "hullwire/client/internal/pipeline.h"
#include "hullwire/client/internal/responses.h"

namespace hullwire::client {

template <class Request, class Response>
Stream<Request, Response>::Stream(std::shared_ptr<const internal::Connection> connection,
                                  const std::string& method)
    : pipeline_(std::make_unique<internal::Pipeline>(std::move(connection), method)) {}

template <class Request, class Response>
Stream<Request, Response>::Stream(Stream&&) noexcept = default;

template <class Request, class Response>
Stream<Request, Response>& Stream<Request, Response>::operator=(Stream&&) noexcept = default;

template <class Request, class Response>
Stream<Request, Response>::~Stream() = default;

template <class Request, class Response>
absl::Status Stream<Request, Response>::Send(const Request& request, const CallOptions& call) {
  grpc::ByteBuffer bytes;
  if (absl::Status status = internal::Encode(request, bytes); !status.ok()) return status;
  return pipeline_->Send(bytes, call);
}

template <class Request, class Response>
absl::Status Stream<Request, Response>::Receive(Response& response, const CallOptions& call) {
  internal::ClearKeepingMemory(response);
  grpc::ByteBuffer bytes;
  if (absl::Status status = pipeline_->Receive(bytes, call); !status.ok()) return status;
  if (absl::Status status = internal::DecodeInto(bytes, response); !status.ok()) return status;
  return internal::StatusOf(response);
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

}  // namespace hullwire::client
