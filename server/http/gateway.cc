#include "server/http/gateway.h"

#include <google/protobuf/descriptor.h>

#include <algorithm>
#include <chrono>
#include <utility>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "server/http/bodies.h"
#include "server/http/errors.h"
#include "server/http/json/message_reader.h"
#include "server/http/local_call.h"
#include "server/memory/refusal.h"
#include "server/telemetry/text.h"

namespace hullwire::server {
namespace {

// A form on another site cannot send either type.
std::optional<Codec> CodecOf(const HttpRequest& request) {
  absl::string_view type = request.header("content-type").value_or("");
  type = absl::StripAsciiWhitespace(type.substr(0, type.find(';')));
  if (absl::EqualsIgnoreCase(type, "application/json")) return Codec::kJson;
  if (absl::EqualsIgnoreCase(type, "application/proto")) return Codec::kProto;
  return std::nullopt;
}

// Absent also if it is malformed.
std::optional<std::chrono::milliseconds> TimeoutOf(const HttpRequest& request) {
  constexpr size_t kMaxDigits = 10;
  const absl::string_view text = request.header("connect-timeout-ms").value_or("");
  int64_t count = 0;
  if (text.size() > kMaxDigits || !std::ranges::all_of(text, absl::ascii_isdigit) ||
      !absl::SimpleAtoi(text, &count)) {
    return std::nullopt;
  }
  return std::chrono::milliseconds(count);
}

absl::Status CheckHeaders(const HttpRequest& request) {
  if (const auto text = request.header("connect-timeout-ms"); text && !TimeoutOf(request)) {
    return absl::InvalidArgumentError(absl::StrCat("Connect-Timeout-Ms is ", Quoted(*text),
                                                   "; it must be a number of 1 to 10 digits"));
  }
  // gRPC's timer would race with the call.
  if (TimeoutOf(request) == std::chrono::milliseconds(0)) {
    return absl::DeadlineExceededError("Connect-Timeout-Ms is 0, which leaves no time");
  }
  if (const auto version = request.header("connect-protocol-version"); version && *version != "1") {
    return absl::InvalidArgumentError(
        absl::StrCat("Connect-Protocol-Version is ", Quoted(*version), "; it must be 1"));
  }
  const absl::string_view encoding = request.header("content-encoding").value_or("identity");
  if (absl::EqualsIgnoreCase(encoding, "identity")) return absl::OkStatus();
  return absl::UnimplementedError(
      absl::StrCat("Content-Encoding is ", Quoted(encoding), "; only identity is supported"));
}

}  // namespace

Gateway::Gateway(std::shared_ptr<grpc::Channel> channel, std::span<const std::string> services,
                 const Limits& limits)
    : channel_(std::move(channel)), limits_(limits) {
  for (const std::string& name : services) {
    const auto* service =
        google::protobuf::DescriptorPool::generated_pool()->FindServiceByName(name);
    for (int i = 0; i < service->method_count(); ++i) {
      methods_[absl::StrCat("/", name, "/", service->method(i)->name())] = service->method(i);
    }
  }
}

std::optional<HttpResponse> Gateway::Refusal(const HttpRequest& request) const {
  if (request.method != "POST") return WrongMethod(request, "POST");
  if (const auto* method = methods_.at(request.path); method->client_streaming()) {
    return ErrorResponse(absl::UnimplementedError(
        absl::StrCat(method->name(), " takes a stream of requests, which only gRPC carries")));
  }
  if (!CodecOf(request)) {
    HttpResponse response =
        ErrorResponse(absl::InvalidArgumentError(absl::StrCat(
                          "Content-Type is ", Quoted(request.header("content-type").value_or("")),
                          "; it must be application/json or application/proto")),
                      415);
    response.headers.emplace_back("Accept-Post", "application/json, application/proto");
    return response;
  }
  if (const absl::Status status = CheckHeaders(request); !status.ok()) return ErrorResponse(status);
  return std::nullopt;
}

HttpResponse Gateway::Call(const HttpRequest& request, std::string body) const {
  const google::protobuf::MethodDescriptor& method = *methods_.at(request.path);
  const Codec codec = *CodecOf(request);
  if (codec == Codec::kJson) {
    const google::protobuf::Descriptor& type = *method.input_type();
    auto encoded =
        WithinBudget([&] { return ReadJsonMessage(body, type, limits_.max_message_bytes); });
    if (!encoded.ok()) return ErrorResponse(encoded.status());
    // An assignment could keep the JSON's memory.
    body.swap(*encoded);
  }
  auto call = std::make_unique<LocalCall>(channel_, request, TimeoutOf(request), std::move(body));

  grpc::Slice message;
  if (!method.server_streaming()) {
    while (call->Read(message) != LocalCall::News::kEnded) {
    }
    if (!call->status().ok()) return ErrorResponse(call->status());
    return MessageResponse(*method.output_type(), codec, std::move(message));
  }
  // The head waits, so that a call that is refused gets an HTTP status that says so.
  std::optional<grpc::Slice> first;
  const LocalCall::News news = call->Read(message, kKeepAliveInterval);
  if (news == LocalCall::News::kEnded && !call->status().ok()) return ErrorResponse(call->status());
  if (news == LocalCall::News::kMessage) first = std::move(message);
  return EventStreamResponse(*method.output_type(), codec, std::move(first), std::move(call));
}

}  // namespace hullwire::server
