#include "server/services/call.h"

#include <grpc/grpc.h>
#include <grpcpp/server_context.h>
#include <grpcpp/support/sync_stream.h>

#include <string>
#include <thread>
#include <utility>

#include "server/memory/refusal.h"

namespace hullwire::server {
namespace {

// Asking gRPC about cancellation polls its sockets, which small requests should never pay for.
constexpr std::chrono::milliseconds kLongRequest{2};
constexpr std::chrono::milliseconds kPollInterval{2};
// About one chunk of work.
constexpr std::chrono::microseconds kSmallRequest{300};

// With every core busy, the system may leave a small request waiting until its next tick, 4 ms off.
void GiveWay(OpenCalls::Clock::time_point now) {
  constexpr std::chrono::microseconds kLeastTurn{50};
  thread_local OpenCalls::Clock::time_point turn_start;
  if (now - turn_start < kLeastTurn) return;
  std::this_thread::yield();
  turn_start = OpenCalls::Clock::now();
}

// Below HTTP/2's initial window, so sending it does not depend on the client reading.
constexpr size_t kSmallResponseBytes = size_t{60} << 10;

// ServerContext::TryCancel could only say CANCELLED, with no message.
void End(grpc::ServerContext& context, const absl::Status& why) {
  grpc_call_cancel_with_status(context.c_call(), static_cast<grpc_status_code>(why.raw_code()),
                               std::string(why.message()).c_str(), nullptr);
}

}  // namespace

Call::Call(OpenCalls& calls, CallKind kind, grpc::ServerContext& context, Stream& stream,
           const MeteredMethod& method, Permit permit)
    : context_(context),
      stream_(stream),
      kind_(kind),
      permit_(std::move(permit)),
      ticket_(
          calls, kind, [&context](const absl::Status& why) { End(context, why); }, permit_.grant()),
      meter_(method, context) {}

std::optional<grpc::Slice> Call::Read() {
  absl::Status verdict;
  std::optional<grpc::Slice> request = Read(verdict);
  if (verdict.ok()) return request;
  EndSoon(verdict);
  return std::nullopt;
}

std::optional<grpc::Slice> Call::Read(absl::Status& verdict) {
  grpc::ByteBuffer buffer;
  ticket_.Enter(CallPhase::kReading);
  const bool received = ending().ok() && stream_.Read(&buffer);
  ticket_.Enter(CallPhase::kWorking);
  received_ = OpenCalls::Clock::now();

  if (const Grant* grant = permit_.grant(); grant != nullptr && grant->withdrawn()) {
    EndSoon(grant->Withdrawal());
    return std::nullopt;
  }
  if (!received) return std::nullopt;
  ticket_.NoteRequest(buffer.Length());

  grpc::Slice request;
  if (!buffer.TrySingleSlice(&request).ok()) {
    // The copy takes the place of the pieces.
    const MemoryReservation room(buffer.Length(), MemoryClass::kUrgent);
    if (room.refused()) EndSoon(OverBudget());
    if (room.refused() || !buffer.DumpToSingleSlice(&request).ok()) return std::nullopt;
  }
  meter_.Received(received_);
  verdict = permit_.CheckRequest({reinterpret_cast<const char*>(request.begin()), request.size()});
  return request;
}

absl::StatusOr<grpc::Slice> Call::ReadOnly() {
  std::optional<grpc::Slice> request = Read();
  if (!request && !ending().ok()) return ending();
  if (!request) return absl::InvalidArgumentError("the call carried no request");
  return *std::move(request);
}

bool Call::Write(const grpc::Slice& response) {
  meter_.Sent();
  ticket_.Enter(CallPhase::kWriting);
  const bool sent = stream_.Write(grpc::ByteBuffer(&response, 1));
  ticket_.Enter(CallPhase::kWorking);
  return sent;
}

void Call::WriteLast(const grpc::Slice& response) {
  // gRPC holds a last message back to share a packet with the status, but then sends it out of the
  // ticket's sight.
  if (response.size() <= kSmallResponseBytes) {
    meter_.Sent();
    stream_.WriteLast(grpc::ByteBuffer(&response, 1), {});
  } else {
    Write(response);
  }
}

bool Call::Cancelled() {
  const OpenCalls::Clock::time_point now = OpenCalls::Clock::now();
  if (now - received_ >= kSmallRequest) GiveWay(now);
  if (now - received_ < kLongRequest) return cancelled_;
  if (const std::unique_lock lock(poll_mutex_, std::try_to_lock); lock.owns_lock()) {
    if (now - last_poll_ >= kPollInterval) {
      last_poll_ = now;
      const RefusalScope unrefusable;  // gRPC may do any call's work meanwhile
      if (context_.IsCancelled()) cancelled_ = true;
    }
  }
  return cancelled_;
}

}  // namespace hullwire::server
