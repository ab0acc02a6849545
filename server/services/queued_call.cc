#include "server/services/queued_call.h"

#include <utility>

#include "server/services/dispatcher.h"

namespace hullwire::server {

QueuedCall::QueuedCall(const QueuedMethod& method, Dispatcher& dispatcher)
    : method_(method), dispatcher_(dispatcher) {
  dispatcher_.Enrol();
}

void QueuedCall::AwaitNext(const QueuedMethod& method, Dispatcher& dispatcher) {
  auto* const next = new QueuedCall(method, dispatcher);
  next->context_.AsyncNotifyWhenDone(&next->over_);
  method.await(next->context_, next->stream_, dispatcher.queue(), next->Then(&QueuedCall::Arrived));
}

Crew::Task* QueuedCall::Handle(void* tag, bool ok) {
  const auto [call, then] = *static_cast<const Tag*>(tag);
  return (call->*then)(ok);
}

void* QueuedCall::Then(Crew::Task* (QueuedCall::*then)(bool ok)) {
  operation_.then = then;
  return &operation_;
}

Crew::Task* QueuedCall::Arrived(bool ok) {
  if (!ok) {
    // The server has stopped. A call that never began is never reported as over.
    --owners_;
    return Release(ok);
  }
  AwaitNext(method_, dispatcher_);
  // First, so that a stranger takes up no place within the limits.
  absl::StatusOr<Permit> permit = method_.admit(context_);
  if (!permit.ok()) {
    Finish(permit.status());
    return nullptr;
  }
  call_.emplace(method_.calls, method_.kind, context_, is_over_, method_.metered,
                *std::move(permit));
  if (call_->admission().ok()) {
    responder_ = method_.open(*call_);
    Receive();
  } else {
    Finish(call_->admission());
  }
  return nullptr;
}

void QueuedCall::Receive() {
  if (call_->is_stream() && !method_.calls.takes_requests(OpenCalls::Clock::now())) {
    Finish(OpenCalls::ShuttingDown());
  } else if (call_->StartReading()) {
    stream_.Read(&incoming_, Then(&QueuedCall::Received));
  } else {
    Finish(call_->ending());
  }
}

Crew::Task* QueuedCall::Received(bool ok) {
  if (call_->StartWorking() && ok) return this;
  // The call may have been ended for the very memory that this holds.
  incoming_.Clear();
  Finish(call_->is_stream() ? call_->ending() : call_->NoRequest());
  return nullptr;
}

void QueuedCall::Run() {
  absl::Status verdict;
  std::optional<grpc::Slice> request = call_->Accept(incoming_, verdict);
  const absl::StatusOr<grpc::Slice> response =
      request ? responder_(*request, verdict) : call_->NoRequest();
  request.reset();
  if (!response.ok()) {
    Finish(response.status());
    return;
  }
  const grpc::ByteBuffer message(&*response, 1);
  call_->StartWriting();
  if (call_->StartClosing(*response)) {
    responder_ = nullptr;
    stream_.WriteAndFinish(message, {}, grpc::Status::OK, Then(&QueuedCall::Closed));
  } else {
    stream_.Write(message, Then(&QueuedCall::Sent));
  }
}

Crew::Task* QueuedCall::Sent(bool ok) {
  if (!ok) {
    Finish(absl::CancelledError("the call ended in a write"));
  } else if (call_->is_stream()) {
    Receive();
  } else {
    Finish(absl::OkStatus());
  }
  return nullptr;
}

Crew::Task* QueuedCall::Closed(bool ok) {
  method_.close(call_->meter(), call_->Outcome(absl::OkStatus()));
  call_.reset();
  return Release(ok);
}

void QueuedCall::Finish(const absl::Status& status) {
  const grpc::Status outcome = call_ ? method_.close(call_->meter(), call_->Outcome(status))
                                     : method_.close(CallMeter(method_.metered, context_), status);
  // First, so that a client which has its status no longer counts against the limits.
  responder_ = nullptr;
  call_.reset();
  stream_.Finish(outcome, Then(&QueuedCall::Release));
}

Crew::Task* QueuedCall::Over(bool ok) {
  is_over_ = true;
  return Release(ok);
}

Crew::Task* QueuedCall::Release(bool /*ok*/) {
  if (--owners_ > 0) return nullptr;
  Dispatcher& dispatcher = dispatcher_;
  delete this;
  dispatcher.Discharge();
  return nullptr;
}

}  // namespace hullwire::server
