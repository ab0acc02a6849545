#pragma once

#include <grpcpp/server.h>

#include <memory>
#include <span>

#include "absl/status/statusor.h"
#include "server/config/settings.h"
#include "server/services/service.h"

namespace hullwire::server {

struct Listener {
  std::unique_ptr<grpc::Server> server;
  // With the real port.
  Address address;
};

// Says why the address cannot be listened on, which gRPC does not. It also refuses a name of which
// only some addresses are taken, where gRPC would settle for the others.
absl::Status CheckAddressIsFree(const Address& address);

// Starts serving, with reflection. The services must outlive the server.
absl::StatusOr<Listener> Listen(const Address& address, const Limits& limits,
                                std::span<const std::unique_ptr<Service>> services);

}  // namespace hullwire::server
