#pragma once

#include <cstddef>
#include <memory>
#include <string>

#include "absl/status/status.h"
#include "hullwire/client/options.h"

namespace hullwire::client {

namespace internal {
class Connection;
class Pipeline;
}  // namespace internal

// Requests out and responses back, one for each and in order. Send as far ahead as you like:
// while it waits for the daemon, Send collects responses, which stay in memory until received.
// One thread at a time may use a stream. Destroying it cancels whatever is still unanswered.
template <class Request, class Response>
class Stream {
 public:
  Stream(Stream&&) noexcept;
  Stream& operator=(Stream&&) noexcept;
  ~Stream();

  // `request` may be changed as soon as this returns. After an error, it was not sent.
  absl::Status Send(const Request& request, const CallOptions& call = {});

  // The answer to the oldest pending request. Passing the same `response` each time reuses its
  // memory. If the daemon refused that request, this returns why, `response` holds its tag, and
  // the stream goes on. After a timeout the request is still pending.
  absl::Status Receive(Response& response, const CallOptions& call = {});

  // Requests sent and not yet received. Those lost when a stream ends count until Receive says so.
  size_t pending() const;
  // The daemon went away or closed the stream. Answers that came before can still be received.
  bool ended() const;

 private:
  friend class Client;
  Stream(std::shared_ptr<const internal::Connection> connection, const std::string& method);

  std::unique_ptr<internal::Pipeline> pipeline_;
};

}  // namespace hullwire::client
