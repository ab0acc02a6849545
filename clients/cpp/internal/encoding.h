#pragma once

#include <google/protobuf/message_lite.h>
#include <grpcpp/support/byte_buffer.h>

#include "absl/status/status.h"

namespace hullwire::client::internal {

// `header`, of the same type, adds its fields: two messages in a row parse as one. That spares a
// copy of the caller's columns.
absl::Status Encode(const google::protobuf::MessageLite& message, grpc::ByteBuffer& bytes,
                    const google::protobuf::MessageLite* header = nullptr);

// Adds to what `message` holds, so that the caller decides how to clear it.
absl::Status DecodeInto(grpc::ByteBuffer& bytes, google::protobuf::MessageLite& message);

}  // namespace hullwire::client::internal
