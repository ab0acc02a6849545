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

// One call of any kind, as messages of raw bytes. It lives on the thread that gRPC gave the call.
class Call {
 public:
  using Stream = grpc::ServerReaderWriter<grpc::ByteBuffer, grpc::ByteBuffer>;

  Call(OpenCalls& calls, CallKind kind, grpc::ServerContext& context, Stream& stream,
       const MeteredMethod& method, Permit permit);

  const absl::Status& admission() const { return ticket_.admission(); }

  const Permit& permit() const { return permit_; }

  // Absent once the client has sent its last, or the call is over. A request that the permit
  // refuses ends the call: see `ending`.
  std::optional<grpc::Slice> Read();
  // For a stream that outlives such a request, which it must then answer with `verdict`.
  std::optional<grpc::Slice> Read(absl::Status& verdict);
  // The request of a method that takes one.
  absl::StatusOr<grpc::Slice> ReadOnly();
  // Waits while the client is behind, which is what bounds a stream's memory. False if the call is
  // over.
  bool Write(const grpc::Slice& response);
  void WriteLast(const grpc::Slice& response);

  // Whether the client has given up or its deadline has passed, at most two milliseconds ago. Any
  // thread may ask, as often as it likes. In a long request it also lets other threads go first.
  bool Cancelled();

  // See OpenCalls::Ticket.
  void EndSoon(const absl::Status& why) { ticket_.EndSoon(why); }
  absl::Status ending() const { return ticket_.ending(); }

  const CallMeter& meter() const { return meter_; }
  bool is_stream() const { return kind_ == CallKind::kStream; }
  // Null where there is only one request.
  NameMemo* name_memo() { return is_stream() ? &name_memo_ : nullptr; }

 private:
  grpc::ServerContext& context_;
  Stream& stream_;
  CallKind kind_;
  // The ticket borrows its grant.
  Permit permit_;
  OpenCalls::Ticket ticket_;
  CallMeter meter_;
  NameMemo name_memo_;
  std::atomic<bool> cancelled_ = false;
  OpenCalls::Clock::time_point received_;
  std::mutex poll_mutex_;
  OpenCalls::Clock::time_point last_poll_;
};

}  // namespace hullwire::server
