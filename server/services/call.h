#pragma once

#include <grpcpp/support/byte_buffer.h>
#include <grpcpp/support/slice.h>

#include <atomic>
#include <mutex>
#include <optional>

#include "absl/status/statusor.h"
#include "server/access/permit.h"
#include "server/services/call_meter.h"
#include "server/services/open_calls.h"
#include "server/store/name_memo.h"

namespace grpc {
class ServerContext;
template <class W, class R>
class ServerReaderWriter;
}  // namespace grpc

namespace hullwire::server {

// One call of any kind, as messages of raw bytes. One thread at a time works on it.
class Call {
 public:
  using Stream = grpc::ServerReaderWriter<grpc::ByteBuffer, grpc::ByteBuffer>;

  // With a thread of its own, which waits in Read and Write.
  Call(OpenCalls& calls, CallKind kind, grpc::ServerContext& context, Stream& stream,
       const MeteredMethod& method, Permit permit);
  // Of a QueuedCall, which alone may read and write.
  Call(OpenCalls& calls, CallKind kind, grpc::ServerContext& context,
       const std::atomic<bool>& is_over, const MeteredMethod& method, Permit permit);

  const absl::Status& admission() const { return ticket_.admission(); }

  const Permit& permit() const { return permit_; }

  // Absent once the client has sent its last, or the call is over. A request that the permit
  // refuses ends the call: see `ending`.
  std::optional<grpc::Slice> Read();
  // The request of a method that takes one.
  absl::StatusOr<grpc::Slice> ReadOnly();
  // Waits while the client is behind, which is what bounds a stream's memory. False if the call is
  // over.
  bool Write(const grpc::Slice& response);

  // Whether the client has given up or its deadline has passed, at most two milliseconds ago. Any
  // thread may ask, as often as it likes. In a long request it also lets other threads go first.
  bool Cancelled();

  // See OpenCalls::Ticket.
  void EndSoon(const absl::Status& why) { ticket_.EndSoon(why); }
  absl::Status ending() const { return ticket_.ending(); }
  // What the client is told of a call that returns `status`.
  absl::Status Outcome(const absl::Status& status) const {
    return ticket_.was_interrupted() ? ending() : status;
  }

  const CallMeter& meter() const { return meter_; }
  bool is_stream() const { return kind_ == CallKind::kStream; }
  // Null where there is only one request.
  NameMemo* name_memo() { return is_stream() ? &name_memo_ : nullptr; }

 private:
  friend class QueuedCall;

  Call(OpenCalls& calls, CallKind kind, grpc::ServerContext& context, const MeteredMethod& method,
       Permit permit);

  // False if the call is ending.
  bool StartReading();
  // False if it has been interrupted, or its token withdrawn.
  bool StartWorking();
  void StartWriting();
  // Takes what was read, as one slice. `verdict` is the permit's.
  std::optional<grpc::Slice> Accept(grpc::ByteBuffer& received, absl::Status& verdict);
  absl::Status NoRequest() const;
  // Whether a unary call's response may share a packet with its status.
  bool StartClosing(const grpc::Slice& response);

  grpc::ServerContext& context_;
  // One of these two is null.
  Stream* stream_ = nullptr;
  const std::atomic<bool>* is_over_ = nullptr;
  CallKind kind_;
  // The ticket borrows its grant.
  Permit permit_;
  OpenCalls::Ticket ticket_;
  CallMeter meter_;
  NameMemo name_memo_;
  std::atomic<bool> cancelled_ = false;
  // A request may wait in a queue between the two, which does not make it a long one.
  OpenCalls::Clock::time_point received_;
  OpenCalls::Clock::time_point started_;
  std::mutex poll_mutex_;
  OpenCalls::Clock::time_point last_poll_;
};

}  // namespace hullwire::server
