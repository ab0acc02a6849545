#pragma once

#include <cstddef>
#include <memory>

#include "absl/status/status.h"
#include "hullwire/client/options.h"

namespace hullwire::client {

namespace internal {
class Pipeline;
class SceneLink;
}  // namespace internal

// Requests out and responses back, one for each and in order. Send as far ahead as you like:
// while it waits for the daemon, Send collects responses, which stay in memory until received.
// One thread at a time may use a stream. Destroying it cancels whatever is still unanswered.
// If its connection breaks, it connects again and repeats the unanswered, where that is safe.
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
  // The daemon stayed away or closed the stream. Answers that came before can still be received.
  bool ended() const;

 private:
  friend class Client;
  friend class Scene;
  Stream(std::unique_ptr<internal::Pipeline> pipeline, std::unique_ptr<internal::SceneLink> scene);

  std::unique_ptr<internal::Pipeline> pipeline_;
  // Null unless the stream serves a scene.
  std::unique_ptr<internal::SceneLink> scene_;
};

}  // namespace hullwire::client
