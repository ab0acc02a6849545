#include "server/services/service.h"

#include <grpcpp/server_context.h>
#include <grpcpp/support/method_handler.h>

#include <iterator>
#include <new>
#include <optional>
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

grpc::Status ToGrpc(const absl::Status& status) {
  return {static_cast<grpc::StatusCode>(status.raw_code()), std::string(status.message())};
}

}  // namespace

Service::Service(const google::protobuf::ServiceDescriptor& descriptor,
                 ServiceEnvironment environment)
    : descriptor_(descriptor), name_(descriptor.full_name()), environment_(environment) {}

void Service::Add(const std::string& method, CallKind kind,
                  std::function<absl::Status(Call&)> serve) {
  const MeteredMethod& metered = metered_methods_.emplace_back(
      *descriptor_.FindMethodByName(method), environment_.metrics, environment_.slow_requests);
  const Gate gate(environment_.access, absl::StrCat(name_, "/", method),
                  static_cast<int>(metered.scene_field));
  const auto run = [this, method, kind, &metered, gate, serve = std::move(serve)](
                       Service* /*self*/, grpc::ServerContext* context, Call::Stream* stream) {
    // First, so that a stranger takes up no place within the limits.
    absl::StatusOr<Permit> permit =
        gate.Admit(gate.needs_header() ? AuthorizationOf(*context) : "");
    if (!permit.ok()) {
      NoteFailure(method, CallMeter(metered, *context), permit.status());
      return ToGrpc(permit.status());
    }
    Call call(calls(), kind, *context, *stream, metered, *std::move(permit));
    const absl::Status status =
        call.admission().ok() ? Attempt([&] { return serve(call); }) : call.admission();
    if (!status.ok()) NoteFailure(method, call.meter(), status);
    return ToGrpc(status);
  };
  // On the wire every kind of call is a two-way stream. Generated services make these same objects.
  using Handler = grpc::internal::BidiStreamingHandler<Service, grpc::ByteBuffer, grpc::ByteBuffer>;
  const std::string& path = method_paths_.emplace_back(absl::StrCat("/", name_, "/", method));
  AddMethod(new grpc::internal::RpcServiceMethod(
      path.c_str(), grpc::internal::RpcMethod::BIDI_STREAMING, new Handler(run, this)));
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
    if (message.ok()) call.WriteLast(*message);
    return message.status();
  });
}

absl::Status Service::ServeStream(
    const std::string& method, Call& call,
    FunctionRef<absl::StatusOr<grpc::Slice>(const grpc::Slice& request)> answer,
    FunctionRef<grpc::Slice(absl::string_view request, const absl::Status&)> refuse) const {
  while (calls().takes_requests(OpenCalls::Clock::now())) {
    absl::Status verdict;
    std::optional<grpc::Slice> request = call.Read(verdict);
    if (!request) return call.ending();
    absl::StatusOr<grpc::Slice> response =
        verdict.ok() ? Attempt([&] { return answer(*request); }) : verdict;
    call.meter().Answered(ToView(*request), response.status());
    if (!response.ok()) {
      HULLWIRE_RETURN_IF_ERROR(call.ending());
      NoteFailure(method, call.meter(), response.status());
      response = refuse(ToView(*request), response.status());
    }
    request.reset();
    if (!call.Write(*response)) return absl::CancelledError("the stream ended in a write");
  }
  return OpenCalls::ShuttingDown();
}

void Service::NoteFailure(const std::string& method, const CallMeter& meter,
                          const absl::Status& failure) const {
  meter.Failed(failure);
  // A client's mistakes are its own to see, and must not be able to fill the log.
  // Nor may its retries at a scene that is away, whose cause is logged once elsewhere.
  const bool is_expected = calls().draining() || absl::StartsWith(failure.message(), "scene \"");
  const bool ours = absl::IsInternal(failure) || absl::IsDataLoss(failure) ||
                    (absl::IsUnavailable(failure) && !is_expected);
  environment_.log.Write(ours ? LogLevel::kError : LogLevel::kDebug,
                         absl::StrCat(method, ": ", failure.ToString()));
}

}  // namespace hullwire::server
