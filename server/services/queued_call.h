#pragma once

#include <grpcpp/completion_queue.h>
#include <grpcpp/server_context.h>
#include <grpcpp/support/async_stream.h>

#include <atomic>
#include <functional>
#include <optional>

#include "absl/status/statusor.h"
#include "server/services/call.h"
#include "server/services/crew.h"
#include "server/services/open_calls.h"

namespace hullwire::server {

// Answers one call's requests, one at a time, given the permit's verdict on each. A failure ends
// the call.
using Responder = std::function<absl::StatusOr<grpc::Slice>(const grpc::Slice& request,
                                                            const absl::Status& verdict)>;

// A method that gives one response for each request.
struct QueuedMethod {
  using Stream = grpc::ServerAsyncReaderWriter<grpc::ByteBuffer, grpc::ByteBuffer>;

  OpenCalls& calls;
  CallKind kind;
  const MeteredMethod& metered;
  // Asks gRPC for the method's next call.
  std::function<void(grpc::ServerContext&, Stream&, grpc::ServerCompletionQueue&, void* tag)> await;
  // Neither may block.
  std::function<absl::StatusOr<Permit>(const grpc::ServerContext&)> admit;
  std::function<Responder(Call&)> open;
  // Every call's status passes through it.
  std::function<grpc::Status(const CallMeter&, const absl::Status&)> close;
};

class Dispatcher;

// A call that has a thread only while a request of its is worked on. It has one operation under
// way at a time, so it reads no further while its client is behind. It deletes itself.
class QueuedCall final : private Crew::Task {
 public:
  static void AwaitNext(const QueuedMethod& method, Dispatcher& dispatcher);
  // Takes an event of the dispatcher's queue, without blocking. A request becomes a task.
  static Crew::Task* Handle(void* tag, bool ok);

 private:
  struct Tag {
    QueuedCall* call;
    Crew::Task* (QueuedCall::*then)(bool ok);
  };

  QueuedCall(const QueuedMethod& method, Dispatcher& dispatcher);
  ~QueuedCall() = default;

  Crew::Task* Arrived(bool ok);
  Crew::Task* Received(bool ok);
  Crew::Task* Sent(bool ok);
  Crew::Task* Closed(bool ok);
  Crew::Task* Over(bool ok);
  Crew::Task* Release(bool ok);

  // Once these have started their operation, the call belongs to whoever takes its event.
  void Run() override;
  void Receive();
  void Finish(const absl::Status& status);
  void* Then(Crew::Task* (QueuedCall::*then)(bool ok));

  const QueuedMethod& method_;
  Dispatcher& dispatcher_;
  grpc::ServerContext context_;
  QueuedMethod::Stream stream_{&context_};
  grpc::ByteBuffer incoming_;
  Tag operation_{this, nullptr};
  Tag over_{this, &QueuedCall::Over};
  // One for each tag.
  std::atomic<int> owners_ = 2;
  std::atomic<bool> is_over_ = false;
  std::optional<Call> call_;
  Responder responder_;
};

}  // namespace hullwire::server
