#include "server/services/service.h"

#include <grpcpp/server_context.h>
#include <grpcpp/support/method_handler.h>

#include <iterator>
#include <new>
#include <utility>

#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"

namespace hullwire::server {
namespace {

template <class Work>
auto Attempt(const Work& work) -> decltype(work()) {
  try {
    return work();
  } catch (const std::bad_alloc&) {
    return absl::ResourceExhaustedError("the server ran out of memory for this request");
  }
}

// Two such headers count as none, since a proxy may have judged the other.
absl::string_view AuthorizationOf(const grpc::ServerContext& context) {
  const auto [first, end] = context.client_metadata().equal_range("authorization");
  if (first == end || std::next(first) != end) return {};
  return {first->second.data(), first->second.size()};
}

}  // namespace

Service::Service(const google::protobuf::ServiceDescriptor& descriptor,
                 ServiceEnvironment environment)
    : descriptor_(descriptor), name_(descriptor.full_name()), environment_(environment) {}

void Service::Add(const std::string& method, CallKind kind,
                  std::function<absl::Status(Call&)> serve) {
  const MeteredMethod& metered = Meter(method);
  const auto run = [this, method, kind, &metered, admit = Guard(method, metered),
                    serve = std::move(serve)](Service* /*self*/, grpc::ServerContext* context,
                                              Call::Stream* stream) {
    // First, so that a stranger takes up no place within the limits.
    absl::StatusOr<Permit> permit = admit(*context);
    if (!permit.ok()) return Close(method, CallMeter(metered, *context), permit.status());
    Call call(calls(), kind, *context, *stream, metered, *std::move(permit));
    const absl::Status status =
        call.admission().ok() ? Attempt([&] { return serve(call); }) : call.admission();
    return Close(method, call.meter(), call.Outcome(status));
  };
  using Handler = grpc::internal::BidiStreamingHandler<Service, grpc::ByteBuffer, grpc::ByteBuffer>;
  Register(method, new Handler(run, this));
}

const MeteredMethod& Service::Meter(const std::string& method) {
  return metered_methods_.emplace_back(*descriptor_.FindMethodByName(method), environment_.metrics,
                                       environment_.slow_requests);
}

std::function<absl::StatusOr<Permit>(const grpc::ServerContext&)> Service::Guard(
    const std::string& method, const MeteredMethod& metered) const {
  const Gate gate(environment_.access, absl::StrCat(name_, "/", method),
                  static_cast<int>(metered.scene_field));
  return [gate](const grpc::ServerContext& context) {
    return gate.Admit(gate.needs_header() ? AuthorizationOf(context) : "");
  };
}

// On the wire every kind of call is a two-way stream. Generated services make these same objects.
int Service::Register(const std::string& method, grpc::internal::MethodHandler* handler) {
  const int index = static_cast<int>(method_paths_.size());
  const std::string& path = method_paths_.emplace_back(absl::StrCat("/", name_, "/", method));
  AddMethod(new grpc::internal::RpcServiceMethod(
      path.c_str(), grpc::internal::RpcMethod::BIDI_STREAMING, handler));
  if (handler == nullptr) MarkMethodRaw(index);
  return index;
}

void Service::AddUnary(const std::string& method, Answer answer, CallKind kind) {
  Add(method, kind, [answer = std::move(answer)](Call& call) {
    absl::StatusOr<grpc::Slice> message = call.ReadOnly();
    if (!message.ok()) return message.status();
    {
      const grpc::Slice request = *std::move(message);
      message = answer(request, call);
      call.meter().Answered(ToView(request), message.status());
    }
    // Not with the status, which gRPC would wait to send out of the ticket's sight.
    if (message.ok()) call.Write(*message);
    return message.status();
  });
}

void Service::AddQueued(const std::string& method, const Open& open) {
  AddQueued(method, CallKind::kUnary, open);
  AddQueued("Stream" + method, CallKind::kStream, open);
}

void Service::AddQueued(const std::string& method, CallKind kind, const Open& open) {
  const auto await = [this, index = Register(method, nullptr)](
                         grpc::ServerContext& context, QueuedMethod::Stream& stream,
                         grpc::ServerCompletionQueue& queue, void* tag) {
    RequestAsyncBidiStreaming(index, &context, &stream, &queue, &queue, tag);
  };
  const auto start = [this, method, open](Call& call) -> Responder {
    // The method's copy of this closure outlives every call.
    return [this, &method, &call, session = open(call)](const grpc::Slice& request,
                                                        const absl::Status& verdict) {
      return Attempt([&] { return Respond(method, session, call, request, verdict); });
    };
  };
  const auto close = [this, method](const CallMeter& meter, const absl::Status& status) {
    return Close(method, meter, status);
  };
  const MeteredMethod& metered = Meter(method);
  queued_methods_.push_back({calls(), kind, metered, await, Guard(method, metered), start, close});
}

absl::StatusOr<grpc::Slice> Service::Respond(const std::string& method, const Session& session,
                                             const Call& call, const grpc::Slice& request,
                                             const absl::Status& verdict) const {
  absl::StatusOr<grpc::Slice> response =
      verdict.ok() ? Attempt([&] { return session.answer(request); }) : verdict;
  call.meter().Answered(ToView(request), response.status());
  if (response.ok() || !call.is_stream()) return response;
  HULLWIRE_RETURN_IF_ERROR(call.ending());
  NoteFailure(method, call.meter(), response.status());
  return session.refuse(ToView(request), response.status());
}

grpc::Status Service::Close(const std::string& method, const CallMeter& meter,
                            const absl::Status& status) const {
  if (!status.ok()) NoteFailure(method, meter, status);
  return {static_cast<grpc::StatusCode>(status.raw_code()), std::string(status.message())};
}

void Service::NoteFailure(const std::string& method, const CallMeter& meter,
                          const absl::Status& failure) const {
  meter.Failed(failure);
  // A client's mistakes are its own to see, and must not be able to fill the log.
  // Nor may a scene that is away or a token that changed, whose cause is logged once elsewhere.
  const bool is_expected = calls().draining() || absl::StartsWith(failure.message(), "scene \"") ||
                           absl::StartsWith(failure.message(), "the token");
  const bool ours = absl::IsInternal(failure) || absl::IsDataLoss(failure) ||
                    (absl::IsUnavailable(failure) && !is_expected);
  environment_.log.Write(ours ? LogLevel::kError : LogLevel::kDebug,
                         absl::StrCat(method, ": ", failure.ToString()));
}

}  // namespace hullwire::server
