#include "hullwire/client/internal/pipeline.h"

#include <cstdlib>
#include <utility>

#include "absl/strings/str_cat.h"

namespace hullwire::client::internal {
namespace {

// gRPC allocates buffers for every message, and glibc would return them to the kernel and fault
// them in again each time, which doubles the client's cost. Freeing one large block, never touched,
// teaches glibc to keep that much. Unlike mallopt, this yields to the program's own settings.
void LetMallocKeepBuffers() {
  constexpr size_t kBlockBytes = 16 << 20;
  void* volatile block = std::malloc(kBlockBytes);
  std::free(block);
}

}  // namespace

Pipeline::Pipeline(std::shared_ptr<const Connection> connection, const std::string& method)
    : connection_(std::move(connection)),
      call_(grpc::GenericStub(connection_->channel()).PrepareCall(&context_, method, &queue_)) {
  LetMallocKeepBuffers();
  call_->StartCall(write_.Start());
  call_->Read(&incoming_, read_.Start());
}

Pipeline::~Pipeline() {
  context_.TryCancel();
  while (write_.running || read_.running || finish_.running) Advance(absl::InfiniteFuture());
}

absl::Status Pipeline::Send(const grpc::ByteBuffer& request, const CallOptions& call) {
  const absl::Time deadline = connection_->Deadline(call);
  while (!ended() && (write_.running || !writable_)) {
    if (!Advance(deadline)) return connection_->TimedOut();
  }
  if (ended()) return end_;
  call_->Write(request, write_.Start());
  ++pending_;
  return absl::OkStatus();
}

absl::Status Pipeline::Receive(grpc::ByteBuffer& response, const CallOptions& call) {
  if (pending_ == 0) {
    return ended() ? end_ : absl::FailedPreconditionError("Receive has no request to wait for");
  }
  const absl::Time deadline = connection_->Deadline(call);
  while (responses_.empty() && !ended()) {
    if (!Advance(deadline)) return connection_->TimedOut();
  }
  --pending_;
  if (responses_.empty()) return end_;
  response.Swap(&responses_.front());
  responses_.pop_front();
  return absl::OkStatus();
}

bool Pipeline::Advance(absl::Time deadline) {
  void* tag = nullptr;
  bool ok = false;
  if (queue_.AsyncNext(&tag, &ok, ToGrpcTime(deadline)) != grpc::CompletionQueue::GOT_EVENT) {
    return false;
  }
  static_cast<Operation*>(tag)->running = false;
  // A failed write means that the call is over. The reads then run out, and Finish says why.
  if (!ok) writable_ = false;
  if (tag == &read_ && ok) {
    responses_.emplace_back().Swap(&incoming_);
    call_->Read(&incoming_, read_.Start());
  } else if (tag == &read_) {
    call_->Finish(&final_status_, finish_.Start());
  } else if (tag == &finish_) {
    end_ = final_status_.ok() ? absl::UnavailableError(absl::StrCat(
                                    "the daemon at ", connection_->address(), " ended the stream"))
                              : connection_->Translate(final_status_);
  }
  return true;
}

}  // namespace hullwire::client::internal
