#pragma once

#include <grpcpp/generic/generic_stub.h>

#include <deque>
#include <memory>
#include <string>

#include "hullwire/client/internal/connection.h"

namespace hullwire::client::internal {

// The bytes of one streaming call. It has no thread: whoever waits in Advance drives both
// directions, so a full window one way never stops the other, and no answer changes threads.
// Destroying it cancels the call.
class Exchange {
 public:
  Exchange(const Connection& connection, const Method& method, const std::string& routing_key);
  Exchange(const Exchange&) = delete;
  Exchange& operator=(const Exchange&) = delete;
  ~Exchange();

  // Handles one completed operation. False if there was none by the deadline. Not once ended.
  bool Advance(absl::Time deadline);

  bool can_write() const { return writable_ && !write_.running; }
  // Only if can_write.
  void Write(const grpc::ByteBuffer& message);
  void WriteLast(const grpc::ByteBuffer& message);
  // The oldest message that has arrived, if any.
  bool Take(grpc::ByteBuffer& message);

  bool ended() const { return ended_; }
  const grpc::Status& final_status() const { return final_status_; }

 private:
  // An operation's address is its tag in the queue.
  struct Operation {
    bool running = false;

    void* Start() {
      running = true;
      return this;
    }
  };

  grpc::CompletionQueue queue_;
  grpc::ClientContext context_;
  std::unique_ptr<grpc::GenericClientAsyncReaderWriter> call_;

  // gRPC allows one of each at a time. Opening the call counts as a write.
  Operation write_;
  Operation read_;
  Operation finish_;
  bool wants_read_ = true;
  bool writable_ = true;
  bool ended_ = false;
  grpc::ByteBuffer incoming_;
  std::deque<grpc::ByteBuffer> arrived_;
  grpc::Status final_status_;
};

}  // namespace hullwire::client::internal
