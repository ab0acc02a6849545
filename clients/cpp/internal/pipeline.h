#pragma once

#include <grpcpp/generic/generic_stub.h>

#include <cstddef>
#include <deque>
#include <memory>
#include <string>

#include "absl/status/status.h"
#include "hullwire/client/internal/connection.h"

namespace hullwire::client::internal {

// A Stream's bytes. It has no thread: whichever of Send and Receive is waiting drives both
// directions, so a full window one way never stops the other, and no answer changes threads.
class Pipeline {
 public:
  Pipeline(std::shared_ptr<const Connection> connection, const std::string& method);
  Pipeline(const Pipeline&) = delete;
  Pipeline& operator=(const Pipeline&) = delete;
  ~Pipeline();

  absl::Status Send(const grpc::ByteBuffer& request, const CallOptions& call);
  absl::Status Receive(grpc::ByteBuffer& response, const CallOptions& call);

  size_t pending() const { return pending_; }
  bool ended() const { return !end_.ok(); }

 private:
  // An operation's address is its tag in the queue.
  struct Operation {
    bool running = false;

    void* Start() {
      running = true;
      return this;
    }
  };

  // Handles one completed operation. False if there was none by the deadline.
  bool Advance(absl::Time deadline);

  std::shared_ptr<const Connection> connection_;
  grpc::CompletionQueue queue_;
  grpc::ClientContext context_;
  std::unique_ptr<grpc::GenericClientAsyncReaderWriter> call_;

  // gRPC allows one of each at a time. Opening the call counts as a write.
  Operation write_;
  Operation read_;
  Operation finish_;
  bool writable_ = true;
  grpc::ByteBuffer incoming_;
  grpc::Status final_status_;

  std::deque<grpc::ByteBuffer> responses_;
  size_t pending_ = 0;
  // Why the stream ended; OK until it does.
  absl::Status end_;
};

}  // namespace hullwire::client::internal
