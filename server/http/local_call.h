#pragma once

#include <grpcpp/channel.h>
#include <grpcpp/client_context.h>
#include <grpcpp/completion_queue.h>
#include <grpcpp/support/async_stream.h>
#include <grpcpp/support/byte_buffer.h>

#include <chrono>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>

#include "absl/status/status.h"
#include "server/http/exchange.h"

namespace hullwire::server {

// A gRPC call of one request that the daemon makes to itself for an HTTP client. It is cancelled
// when that client leaves, or this is destroyed.
class LocalCall {
 public:
  enum class News : uint8_t { kMessage, kNone, kEnded };

  LocalCall(const std::shared_ptr<grpc::Channel>& channel, const HttpRequest& request,
            std::optional<std::chrono::milliseconds> timeout, std::string message);
  ~LocalCall();
  LocalCall(const LocalCall&) = delete;
  LocalCall& operator=(const LocalCall&) = delete;

  // The service's next write waits for this, so a slow HTTP client is a slow gRPC client.
  News Read(grpc::Slice& message, std::optional<std::chrono::seconds> patience = std::nullopt);
  // Once it has ended.
  absl::Status status() const;

 private:
  // Whether the pending read or ending succeeded; absent if it is still pending.
  std::optional<bool> Await(std::optional<std::chrono::seconds> patience);

  const HttpRequest& request_;
  grpc::CompletionQueue queue_;
  grpc::ClientContext context_;
  std::unique_ptr<grpc::ClientAsyncReaderWriter<grpc::ByteBuffer, grpc::ByteBuffer>> stream_;
  grpc::ByteBuffer incoming_;
  grpc::Status status_;
  bool is_reading_ = false;
  bool has_ended_ = false;
  // Operations whose completion has not been taken from the queue.
  int pending_ = 0;
};

}  // namespace hullwire::server
