#pragma once

#include <grpcpp/security/server_credentials.h>

#include <chrono>
#include <cstdint>
#include <memory>
#include <mutex>

#include "server/access/access.h"

namespace hullwire::server {

// Gives one of gRPC's ports the certificates in force, at each handshake. gRPC's own watcher of
// files would take up a damaged one. It must outlive the server, and borrows `access`.
class TlsPort {
 public:
  explicit TlsPort(const Access& access) : access_(access) {}

  std::shared_ptr<grpc::ServerCredentials> MakeCredentials();
  // Null unless they have changed since the last call.
  std::shared_ptr<const Certificates> TakeNews();

 private:
  const Access& access_;
  std::mutex mutex_;
  uint64_t generation_ = 0;
  std::chrono::steady_clock::time_point last_handshake_;
};

}  // namespace hullwire::server
