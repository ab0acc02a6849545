#pragma once

#include <google/protobuf/message_lite.h>
#include <grpcpp/support/byte_buffer.h>

#include "absl/status/status.h"

namespace hullwire::client::internal {

absl::Status Encode(const google::protobuf::MessageLite& message, grpc::ByteBuffer& bytes);

// Adds to what `message` holds, so that the caller decides how to clear it.
absl::Status DecodeInto(grpc::ByteBuffer& bytes, google::protobuf::MessageLite& message);

}  // namespace hullwire::client::internal
