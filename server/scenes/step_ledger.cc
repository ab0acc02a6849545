#include "server/scenes/step_ledger.h"

#include "absl/strings/str_cat.h"

namespace hullwire::server {

absl::StatusOr<const SharedBytes*> StepLedger::Place(
    const StepOrder& order, FunctionRef<bool(absl::string_view earlier)> says_the_same) const {
  if (order.tick == 0 || order.tick == tick_ + 1) return nullptr;
  if (order.tick != last_.tick) {
    return absl::AbortedError(
        absl::StrCat("tick is ", order.tick, ", but the scene's next is ", tick_ + 1));
  }
  if (order.request.bytes == last_.request.bytes || says_the_same(last_.request.bytes)) {
    return &last_.response;
  }
  return absl::AbortedError(absl::StrCat("tick is ", order.tick,
                                         ", which a step with other contents has used; the "
                                         "scene's next is ",
                                         tick_ + 1));
}

absl::StatusOr<double> StepLedger::TimeOf(const StepOrder& order,
                                          SceneClock::time_point now) const {
  if (order.time) {
    if (timekeeper_ != Timekeeper::kServer) return *order.time;
    return absl::InvalidArgumentError(
        "time is set, but the scene keeps the server's clock, since its first step had none");
  }
  if (timekeeper_ == Timekeeper::kClient) {
    return absl::InvalidArgumentError(
        "time is absent, but the scene keeps the client's clock, since its first step had one");
  }
  return ServerTime(now);
}

void StepLedger::Record(const StepOrder& order, const SharedBytes& response) {
  ++tick_;
  timekeeper_ = order.time ? Timekeeper::kClient : Timekeeper::kServer;
  if (order.tick != 0) last_ = {order.tick, order.request, response};
}

}  // namespace hullwire::server
