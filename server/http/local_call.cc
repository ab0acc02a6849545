#include "server/http/local_call.h"

#include <grpcpp/generic/generic_stub.h>

#include <algorithm>
#include <utility>

#include "server/telemetry/slow_requests.h"

namespace hullwire::server {
namespace {

// How often a call that waits looks whether its client is still there.
constexpr std::chrono::milliseconds kPollInterval{100};

grpc::Slice Adopt(std::string bytes) {
  auto* const owned = new std::string(std::move(bytes));
  return {owned->data(), owned->size(),
          [](void* owner) { delete static_cast<std::string*>(owner); }, owned};
}

// gRPC aborts on any other.
bool IsMetadata(absl::string_view value) {
  return std::ranges::all_of(value, [](char each) { return each >= ' ' && each <= '~'; });
}

}  // namespace

LocalCall::LocalCall(const std::shared_ptr<grpc::Channel>& channel, const HttpRequest& request,
                     std::optional<std::chrono::milliseconds> timeout, std::string message)
    : request_(request) {
  if (timeout) context_.set_deadline(std::chrono::system_clock::now() + *timeout);
  for (const char* const name : {"authorization", "hullwire-scene"}) {
    const auto value = request.header(name);
    if (value && IsMetadata(*value)) context_.AddMetadata(name, std::string(*value));
  }
  context_.AddMetadata(kHttpPeerKey, request.peer);
  const grpc::Slice slice = Adopt(std::move(message));

  // Corked, the metadata goes with the message, and starting the call completes nothing.
  context_.set_initial_metadata_corked(true);
  stream_ = grpc::GenericStub(channel).PrepareCall(&context_, request.path, &queue_);
  stream_->StartCall(nullptr);
  stream_->WriteLast(grpc::ByteBuffer(&slice, 1), {}, &stream_);
  ++pending_;
}

LocalCall::~LocalCall() {
  if (!has_ended_) {
    context_.TryCancel();
    for (grpc::Slice unread; Read(unread) != News::kEnded;) {
    }
  }
  void* tag = nullptr;
  bool succeeded = false;
  for (; pending_ > 0; --pending_) queue_.Next(&tag, &succeeded);
  queue_.Shutdown();
  while (queue_.Next(&tag, &succeeded)) {
  }
}

LocalCall::News LocalCall::Read(grpc::Slice& message,
                                std::optional<std::chrono::seconds> patience) {
  if (has_ended_) return News::kEnded;
  if (!std::exchange(is_reading_, true)) {
    stream_->Read(&incoming_, this);
    ++pending_;
  }
  const std::optional<bool> received = Await(patience);
  if (!received) return News::kNone;
  is_reading_ = false;
  if (*received) {
    message = {};
    if (!incoming_.TrySingleSlice(&message).ok()) {
      static_cast<void>(incoming_.DumpToSingleSlice(&message));
    }
    incoming_.Clear();
    return News::kMessage;
  }
  stream_->Finish(&status_, this);
  ++pending_;
  Await(std::nullopt);
  has_ended_ = true;
  return News::kEnded;
}

std::optional<bool> LocalCall::Await(std::optional<std::chrono::seconds> patience) {
  const auto start = std::chrono::steady_clock::now();
  while (true) {
    void* tag = nullptr;
    bool succeeded = false;
    if (queue_.AsyncNext(&tag, &succeeded, std::chrono::system_clock::now() + kPollInterval) ==
        grpc::CompletionQueue::GOT_EVENT) {
      --pending_;
      if (tag == this) return succeeded;
    } else if (request_.has_client_left()) {
      context_.TryCancel();
    } else if (patience && std::chrono::steady_clock::now() - start >= *patience) {
      return std::nullopt;
    }
  }
}

absl::Status LocalCall::status() const {
  return {static_cast<absl::StatusCode>(status_.error_code()), status_.error_message()};
}

}  // namespace hullwire::server
