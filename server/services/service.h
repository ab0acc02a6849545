#pragma once

#include <google/protobuf/descriptor.h>
#include <google/protobuf/message.h>
#include <grpcpp/impl/codegen/service_type.h>

#include <functional>
#include <list>
#include <string>
#include <type_traits>

#include "absl/status/statusor.h"
#include "server/config/settings.h"
#include "server/services/call.h"
#include "server/services/open_calls.h"
#include "server/services/queued_call.h"
#include "server/services/slices.h"
#include "server/store/status.h"
#include "server/telemetry/log.h"
#include "server/wire/request.h"

namespace hullwire::server {

// What all services share. Each outlives them.
struct ServiceEnvironment {
  const Limits& limits;
  const Log& log;
  OpenCalls& calls;
  Metrics& metrics;
  SlowRequests& slow_requests;
  const Access& access;
};

// A gRPC service whose methods take and give raw bytes, because gRPC's own parsing ends a stream at
// a bad message. A call has a thread of its own, which reads, works and writes, unless its method
// is queued.
class Service : public grpc::Service {
 public:
  const std::string& name() const { return name_; }
  // For the Dispatcher.
  const std::list<QueuedMethod>& queued_methods() const { return queued_methods_; }

 protected:
  using Answer = std::function<absl::StatusOr<grpc::Slice>(const grpc::Slice& request, Call&)>;

  Service(const google::protobuf::ServiceDescriptor& descriptor, ServiceEnvironment environment);

  // `serve` runs once the call is admitted, and returns its status. The method needs a rule in
  // server/access/rules.cc.
  void Add(const std::string& method, CallKind kind, std::function<absl::Status(Call&)> serve);
  void AddUnary(const std::string& method, Answer answer, CallKind kind = CallKind::kUnary);

  // What answers one call of a queued method. A stream's request that fails gets `refuse`'s
  // response, and the stream goes on.
  struct Session {
    std::function<absl::StatusOr<grpc::Slice>(const grpc::Slice& request)> answer;
    std::function<grpc::Slice(absl::string_view request, const absl::Status&)> refuse;
  };
  // It runs once the call is admitted, and must not block.
  using Open = std::function<Session(Call&)>;
  // A method with one response per request, in order. Its calls have no threads of their own.
  void AddQueued(const std::string& method, CallKind kind, const Open& open);
  // The unary method, and "Stream" + `method`.
  void AddQueued(const std::string& method, const Open& open);

  // Puts parsing before a member function, and serialising after it.
  template <class Derived, class Request, class Response>
  Answer Typed(absl::Status (Derived::*handle)(Request&, Call&, Response&)) {
    return [this, handle](const grpc::Slice& bytes, Call& call) -> absl::StatusOr<grpc::Slice> {
      std::remove_const_t<Request> request;
      Response response;
      HULLWIRE_RETURN_IF_ERROR(ParseRequest(ToView(bytes), limits(), request));
      HULLWIRE_RETURN_IF_ERROR((static_cast<Derived*>(this)->*handle)(request, call, response));
      HULLWIRE_RETURN_IF_ERROR(CheckResponseSize(response.ByteSizeLong(), limits()));
      return Serialize(response);
    };
  }

  const Limits& limits() const { return environment_.limits; }
  OpenCalls& calls() const { return environment_.calls; }

 private:
  const MeteredMethod& Meter(const std::string& method);
  // What judges the token of each of the method's calls.
  std::function<absl::StatusOr<Permit>(const grpc::ServerContext&)> Guard(
      const std::string& method, const MeteredMethod& metered) const;
  // Takes `handler`, which is null for a queued method. Returns the method's index.
  int Register(const std::string& method, grpc::internal::MethodHandler* handler);
  absl::StatusOr<grpc::Slice> Respond(const std::string& method, const Session& session,
                                      const Call& call, const grpc::Slice& request,
                                      const absl::Status& verdict) const;
  grpc::Status Close(const std::string& method, const CallMeter& meter,
                     const absl::Status& status) const;
  void NoteFailure(const std::string& method, const CallMeter& meter,
                   const absl::Status& failure) const;

  const google::protobuf::ServiceDescriptor& descriptor_;
  std::string name_;
  ServiceEnvironment environment_;
  // gRPC keeps pointers to them.
  std::list<std::string> method_paths_;
  std::list<MeteredMethod> metered_methods_;
  std::list<QueuedMethod> queued_methods_;
};

}  // namespace hullwire::server
