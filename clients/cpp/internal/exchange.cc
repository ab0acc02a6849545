#include "hullwire/client/internal/exchange.h"

#include <cstdlib>
#include <utility>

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

Exchange::Exchange(const Connection& connection, const Method& method,
                   const std::string& routing_key) {
  LetMallocKeepBuffers();
  connection.AddMetadata(context_, routing_key);
  call_ = grpc::GenericStub(connection.channel()).PrepareCall(&context_, method.path, &queue_);
  call_->StartCall(write_.Start());
}

Exchange::~Exchange() {
  context_.TryCancel();
  while (write_.running || read_.running || finish_.running) Advance(absl::InfiniteFuture());
}

bool Exchange::Advance(absl::Time deadline) {
  // No sooner: after a message, a read with no write before it sends a packet of its own to reopen
  // the window, which wakes the daemon and costs a third of a round trip.
  if (std::exchange(wants_read_, false)) call_->Read(&incoming_, read_.Start());
  void* tag = nullptr;
  bool ok = false;
  if (queue_.AsyncNext(&tag, &ok, ToGrpcTime(deadline)) != grpc::CompletionQueue::GOT_EVENT) {
    return false;
  }
  static_cast<Operation*>(tag)->running = false;
  // A failed write means that the call is over. The reads then run out, and Finish says why.
  if (!ok) writable_ = false;
  if (tag == &read_ && ok) {
    arrived_.emplace_back().Swap(&incoming_);
    wants_read_ = true;
  } else if (tag == &read_) {
    call_->Finish(&final_status_, finish_.Start());
  } else if (tag == &finish_) {
    ended_ = true;
  }
  return true;
}

void Exchange::Write(const grpc::ByteBuffer& message) { call_->Write(message, write_.Start()); }

void Exchange::WriteLast(const grpc::ByteBuffer& message) {
  call_->WriteLast(message, grpc::WriteOptions(), write_.Start());
  writable_ = false;
}

bool Exchange::Take(grpc::ByteBuffer& message) {
  if (arrived_.empty()) return false;
  message.Swap(&arrived_.front());
  arrived_.pop_front();
  return true;
}

}  // namespace hullwire::client::internal
