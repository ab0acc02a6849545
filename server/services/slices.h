// Between gRPC's slices and everybody else's bytes.
#pragma once

#include <google/protobuf/message.h>
#include <grpcpp/support/slice.h>

#include <cstdint>
#include <memory>
#include <utility>

#include "absl/status/status.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/string_view.h"
#include "server/config/limits.h"
#include "server/scenes/shared_bytes.h"

namespace hullwire::server {

// Of a slice that nothing else refers to yet.
inline uint8_t* WritableBytes(grpc::Slice& slice) { return const_cast<uint8_t*>(slice.begin()); }

inline absl::string_view ToView(const grpc::Slice& slice) {
  return {reinterpret_cast<const char*>(slice.begin()), slice.size()};
}

inline grpc::Slice Serialize(const google::protobuf::Message& message) {
  grpc::Slice bytes(message.ByteSizeLong());
  static_cast<void>(message.SerializeWithCachedSizesToArray(WritableBytes(bytes)));
  return bytes;
}

inline absl::Status CheckResponseSize(size_t bytes, const Limits& limits) {
  if (bytes <= limits.max_message_bytes) return absl::OkStatus();
  return absl::ResourceExhaustedError(absl::StrCat(
      "the response would have ", bytes, " bytes; the limit is ", limits.max_message_bytes));
}

inline SharedBytes Share(grpc::Slice slice) {
  auto owner = std::make_shared<const grpc::Slice>(std::move(slice));
  const absl::string_view bytes = ToView(*owner);
  return {std::move(owner), bytes};
}

// Of what Share returned.
inline const grpc::Slice& SharedSlice(const SharedBytes& shared) {
  return *static_cast<const grpc::Slice*>(shared.owner.get());
}

}  // namespace hullwire::server
