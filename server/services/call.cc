#include "server/services/call.h"

#include <grpc/grpc.h>
#include <grpcpp/server_context.h>
#include <grpcpp/support/sync_stream.h>

#include <algorithm>
#include <string>
#include <thread>
#include <utility>
#include <vector>

#include "server/memory/refusal.h"
#include "server/services/slices.h"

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

// Below HTTP/2's initial window, so sending it seldom depends on the client reading.
constexpr size_t kSmallResponseBytes = size_t{60} << 10;

// ServerContext::TryCancel could only say CANCELLED, with no message.
void End(grpc::ServerContext& context, const absl::Status& why) {
  grpc_call_cancel_with_status(context.c_call(), static_cast<grpc_status_code>(why.raw_code()),
                               std::string(why.message()).c_str(), nullptr);
}

}  // namespace

Call::Call(OpenCalls& calls, CallKind kind, grpc::ServerContext& context,
           const MeteredMethod& method, Permit permit)
    : context_(context),
      kind_(kind),
      permit_(std::move(permit)),
      ticket_(
          calls, kind, [&context](const absl::Status& why) { End(context, why); }, permit_.grant()),
      meter_(method, context) {}

Call::Call(OpenCalls& calls, CallKind kind, grpc::ServerContext& context, Stream& stream,
           const MeteredMethod& method, Permit permit)
    : Call(calls, kind, context, method, std::move(permit)) {
  stream_ = &stream;
}

Call::Call(OpenCalls& calls, CallKind kind, grpc::ServerContext& context,
           const std::atomic<bool>& is_over, const MeteredMethod& method, Permit permit)
    : Call(calls, kind, context, method, std::move(permit)) {
  is_over_ = &is_over;
}

bool Call::StartReading() {
  ticket_.Enter(CallPhase::kReading);
  return ending().ok();
}

bool Call::StartWorking() {
  ticket_.Enter(CallPhase::kWorking);
  received_ = OpenCalls::Clock::now();
  // Its client has been told of a refusal, so the request must change nothing.
  if (ticket_.was_interrupted()) return false;
  const Grant* grant = permit_.grant();
  if (grant == nullptr || !grant->withdrawn()) return true;
  EndSoon(grant->Withdrawal());
  return false;
}

std::optional<grpc::Slice> Call::Accept(grpc::ByteBuffer& received, absl::Status& verdict) {
  grpc::ByteBuffer message;
  message.Swap(&received);
  started_ = OpenCalls::Clock::now();
  ticket_.NoteRequest(message.Length());

  grpc::Slice request;
  if (!message.TrySingleSlice(&request).ok()) {
    // The copy takes the place of the pieces. Once allocated, it must not count as reserved too.
    {
      const MemoryReservation room(message.Length(), MemoryClass::kUrgent);
      if (room.refused()) {
        EndSoon(OverBudget());
        return std::nullopt;
      }
      request = grpc::Slice(message.Length());
    }
    std::vector<grpc::Slice> pieces;
    if (!message.Dump(&pieces).ok()) return std::nullopt;
    uint8_t* next = WritableBytes(request);
    for (const grpc::Slice& piece : pieces) {
      next = std::copy(piece.begin(), piece.end(), next);
      const OpenCalls::Clock::time_point now = OpenCalls::Clock::now();
      if (now - started_ >= kSmallRequest) GiveWay(now);
    }
  }
  meter_.Received(received_);
  verdict = permit_.CheckRequest(ToView(request));
  return request;
}

std::optional<grpc::Slice> Call::Read() {
  grpc::ByteBuffer buffer;
  const bool received = StartReading() && stream_->Read(&buffer);
  if (!StartWorking() || !received) return std::nullopt;
  absl::Status verdict;
  std::optional<grpc::Slice> request = Accept(buffer, verdict);
  if (verdict.ok()) return request;
  EndSoon(verdict);
  return std::nullopt;
}

absl::Status Call::NoRequest() const {
  return ending().ok() ? absl::InvalidArgumentError("the call carried no request") : ending();
}

absl::StatusOr<grpc::Slice> Call::ReadOnly() {
  std::optional<grpc::Slice> request = Read();
  if (!request) return NoRequest();
  return *std::move(request);
}

void Call::StartWriting() {
  meter_.Sent();
  ticket_.Enter(CallPhase::kWriting);
}

bool Call::Write(const grpc::Slice& response) {
  StartWriting();
  const bool sent = stream_->Write(grpc::ByteBuffer(&response, 1));
  ticket_.Enter(CallPhase::kWorking);
  return sent;
}

bool Call::StartClosing(const grpc::Slice& response) {
  return !is_stream() && response.size() <= kSmallResponseBytes && ticket_.StartClosing();
}

bool Call::Cancelled() {
  const OpenCalls::Clock::time_point now = OpenCalls::Clock::now();
  if (now - started_ >= kSmallRequest) GiveWay(now);
  if (is_over_ != nullptr) return *is_over_;
  if (now - started_ < kLongRequest) return cancelled_;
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
