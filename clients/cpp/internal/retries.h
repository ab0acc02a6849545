#pragma once

#include <grpcpp/support/status.h>

#include <optional>

#include "absl/time/time.h"
#include "hullwire/client/internal/connection.h"

namespace hullwire::client::internal {

// Decides whether a call that is safe to repeat gets another try, and waits until it can.
class Retries {
 public:
  enum class Verdict {
    kAgain,
    kGiveUp,
    // The deadline came first. Asking again goes on with the same wait.
    kNotYet,
  };

  explicit Retries(const Connection& connection) : connection_(&connection) {}

  Verdict After(const grpc::Status& failure, absl::Time deadline);
  // The call has made progress, so its next failure is a new one.
  void Reset() { outage_.reset(); }

 private:
  // Failures with no progress between them.
  struct Outage {
    absl::Time give_up;
    absl::Duration pause;
    // Set while a failure is being waited out.
    std::optional<absl::Time> next_try{};
  };

  const Connection* connection_;
  std::optional<Outage> outage_;
};

}  // namespace hullwire::client::internal
