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
  void Reset() { count_ = 0; }

 private:
  const Connection* connection_;
  int count_ = 0;
  // When the failure that is being waited out was first seen.
  std::optional<absl::Time> failed_at_;
};

}  // namespace hullwire::client::internal
