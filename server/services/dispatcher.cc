#include "server/services/dispatcher.h"

#include <grpcpp/server.h>
#include <grpcpp/server_builder.h>

#include <limits>

#include "server/config/available_cores.h"
#include "server/services/queued_call.h"

namespace hullwire::server {
namespace {

// For each method, so that calls which arrive together are taken up together.
constexpr int kCallsAwaited = 4;

}  // namespace

Dispatcher::Dispatcher(grpc::ServerBuilder& builder) : queue_(builder.AddCompletionQueue()) {
  // Newer gRPC would cancel part of a burst of calls before OpenCalls could judge them.
  for (const char* limit :
       {"grpc.server.max_pending_requests", "grpc.server.max_pending_requests_hard_limit"}) {
    builder.AddChannelArgument(limit, std::numeric_limits<int>::max());
  }
}

Dispatcher::~Dispatcher() {
  if (server_ != nullptr) server_->Shutdown(gpr_inf_past(GPR_CLOCK_MONOTONIC));
  // No operation may start on a queue that has been shut down.
  std::unique_lock lock(mutex_);
  all_discharged_.wait(lock, [this] { return calls_ == 0; });
  lock.unlock();
  queue_->Shutdown();
  crew_.reset();
  while (TakeEvent(/*wait=*/true).kind != Crew::Found::Kind::kClosed) {
  }
}

void Dispatcher::Start(grpc::Server& server) {
  server_ = &server;
  crew_.emplace([this](bool wait) { return TakeEvent(wait); },
                Crew::Options{.cores = AvailableCores()});
}

void Dispatcher::Serve(const std::list<QueuedMethod>& methods) {
  for (const QueuedMethod& method : methods) {
    for (int i = 0; i < kCallsAwaited; ++i) QueuedCall::AwaitNext(method, *this);
  }
}

void Dispatcher::Enrol() {
  const std::lock_guard lock(mutex_);
  ++calls_;
}

void Dispatcher::Discharge() {
  const std::lock_guard lock(mutex_);
  if (--calls_ == 0) all_discharged_.notify_all();
}

Crew::Found Dispatcher::TakeEvent(bool wait) {
  using Kind = Crew::Found::Kind;
  void* tag = nullptr;
  bool ok = false;
  const gpr_timespec deadline = (wait ? gpr_inf_future : gpr_inf_past)(GPR_CLOCK_MONOTONIC);
  switch (queue_->AsyncNext(&tag, &ok, deadline)) {
    case grpc::CompletionQueue::GOT_EVENT:
      return {Kind::kEvent, QueuedCall::Handle(tag, ok)};
    case grpc::CompletionQueue::TIMEOUT:
      return {Kind::kNothing};
    default:
      return {Kind::kClosed};
  }
}

}  // namespace hullwire::server
