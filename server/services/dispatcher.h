#pragma once

#include <condition_variable>
#include <cstddef>
#include <list>
#include <memory>
#include <mutex>
#include <optional>

#include "server/services/crew.h"

namespace grpc {
class Server;
class ServerBuilder;
class ServerCompletionQueue;
}  // namespace grpc

namespace hullwire::server {

struct QueuedMethod;

// Serves the queued methods from one completion queue. Its threads also do all of the server's
// polling, so the thread that reads a request from its socket goes on to answer it.
class Dispatcher {
 public:
  explicit Dispatcher(grpc::ServerBuilder& builder);
  // Stops the server, which must still exist, and waits for the calls that are left.
  ~Dispatcher();

  // With the server that the builder made.
  void Start(grpc::Server& server);
  // The methods must outlive this.
  void Serve(const std::list<QueuedMethod>& methods);

 private:
  friend class QueuedCall;

  grpc::ServerCompletionQueue& queue() { return *queue_; }
  void Enrol();
  void Discharge();
  Crew::Found TakeEvent(bool wait);

  std::unique_ptr<grpc::ServerCompletionQueue> queue_;
  grpc::Server* server_ = nullptr;
  std::mutex mutex_;
  std::condition_variable all_discharged_;
  // Those that have yet to arrive too.
  size_t calls_ = 0;
  std::optional<Crew> crew_;
};

}  // namespace hullwire::server
