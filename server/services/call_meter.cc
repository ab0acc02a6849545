#include "server/services/call_meter.h"

#include <grpcpp/server_context.h>

#include <string>

#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_replace.h"
#include "server/wire/field_scanner.h"

namespace hullwire::server {
namespace {

std::string PeerOf(const grpc::ServerContext& context) {
  const std::string peer = absl::StrReplaceAll(context.peer(), {{"%5B", "["}, {"%5D", "]"}});
  const auto has_scheme = [&](const char* scheme) { return absl::StartsWith(peer, scheme); };
  if (has_scheme("ipv4:") || has_scheme("ipv6:")) return peer.substr(peer.find(':') + 1);
  // Any client can send the key, so it counts only where there is no socket.
  const auto named = context.client_metadata().find(kHttpPeerKey);
  if (has_scheme("unix") || named == context.client_metadata().end()) return peer;
  return absl::StrCat("http:", absl::string_view(named->second.data(), named->second.size()));
}

std::string SceneIn(absl::string_view request, uint32_t number) {
  // The request may be one that was refused for its name's length.
  constexpr size_t kMaxBytes = 255;
  absl::string_view scene;
  for (WireField field; number != 0 && TakeField(request, field);) {
    if (field.number == number) scene = field.payload;
  }
  return std::string(scene.substr(0, kMaxBytes));
}

}  // namespace

MeteredMethod::MeteredMethod(const google::protobuf::MethodDescriptor& method, Metrics& metrics,
                             SlowRequests& slow_requests)
    : meter(metrics, slow_requests, std::string(method.service()->name()),
            std::string(method.name())) {
  if (const auto* field = method.input_type()->FindFieldByName("scene")) {
    scene_field = field->number();
  }
}

void CallMeter::Answered(absl::string_view request, const absl::Status& outcome) const {
  method_.meter.CountDuration(Clock::now() - received_, outcome, [&] {
    return RequestOrigin{PeerOf(context_), SceneIn(request, method_.scene_field)};
  });
}

void CallMeter::Failed(const absl::Status& failure) const {
  // Turned away before its request was read.
  if (received_ == Clock::time_point()) method_.meter.CountRequest();
  method_.meter.CountError(failure);
}

}  // namespace hullwire::server
