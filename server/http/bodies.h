// Responses' bodies, made a piece at a time so that none is held in its larger, textual form.
#pragma once

#include <google/protobuf/descriptor.h>
#include <grpcpp/support/slice.h>

#include <cstdint>
#include <memory>
#include <optional>

#include "server/http/exchange.h"
#include "server/http/local_call.h"

namespace hullwire::server {

enum class Codec : uint8_t { kJson, kProto };

HttpResponse MessageResponse(const google::protobuf::Descriptor& type, Codec codec,
                             grpc::Slice message);

// How long a stream may be quiet before it shows proxies and its client that it is alive.
inline constexpr std::chrono::seconds kKeepAliveInterval{5};

// Server-sent events: `first` if there is one, the rest of the call's messages, and how it ended.
HttpResponse EventStreamResponse(const google::protobuf::Descriptor& type, Codec codec,
                                 std::optional<grpc::Slice> first, std::unique_ptr<LocalCall> call);

}  // namespace hullwire::server
