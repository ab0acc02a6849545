#include "hullwire/client/internal/encoding.h"

#include <google/protobuf/io/coded_stream.h>
#include <grpc/slice.h>
#include <grpcpp/support/proto_buffer_reader.h>

#include <limits>

#include "absl/strings/str_cat.h"

namespace hullwire::client::internal {

absl::Status Encode(const google::protobuf::MessageLite& message, grpc::ByteBuffer& bytes,
                    const google::protobuf::MessageLite* header) {
  const size_t size = message.ByteSizeLong() + (header != nullptr ? header->ByteSizeLong() : 0);
  if (size > static_cast<size_t>(std::numeric_limits<int>::max())) {
    return absl::ResourceExhaustedError(
        absl::StrCat("the request is ", size, " bytes, and no message can exceed 2 GiB"));
  }
  grpc_slice memory = grpc_slice_malloc(size);
  uint8_t* next = GRPC_SLICE_START_PTR(memory);
  if (header != nullptr) next = header->SerializeWithCachedSizesToArray(next);
  static_cast<void>(message.SerializeWithCachedSizesToArray(next));
  const grpc::Slice slice(memory, grpc::Slice::STEAL_REF);
  grpc::ByteBuffer(&slice, 1).Swap(&bytes);
  return absl::OkStatus();
}

absl::Status DecodeInto(grpc::ByteBuffer& bytes, google::protobuf::MessageLite& message) {
  grpc::ProtoBufferReader reader(&bytes);
  google::protobuf::io::CodedInputStream input(&reader);
  if (!reader.status().ok() || !message.MergeFromCodedStream(&input) ||
      !input.ConsumedEntireMessage()) {
    return absl::InternalError("the daemon's response does not parse");
  }
  return absl::OkStatus();
}

}  // namespace hullwire::client::internal
