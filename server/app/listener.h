#pragma once

#include <grpcpp/resource_quota.h>
#include <grpcpp/server.h>

#include <list>
#include <memory>
#include <span>
#include <vector>

#include "absl/status/statusor.h"
#include "server/app/socket_file.h"
#include "server/app/tls_port.h"
#include "server/config/settings.h"
#include "server/services/dispatcher.h"
#include "server/services/service.h"

namespace hullwire::server {

struct Listener {
  std::list<TlsPort> tls_ports;
  std::unique_ptr<grpc::Server> server;
  // After the server, so that it goes first.
  std::unique_ptr<Dispatcher> dispatcher;
  // With the real ports.
  std::vector<Address> addresses;
};

// Says why an address cannot be listened on, which gRPC does not. It also refuses a name of which
// only some addresses are taken, where gRPC would settle for the others. The claims on Unix sockets
// must outlive the server.
absl::StatusOr<std::vector<SocketFile>> ClaimAddresses(std::span<const Address> addresses);

// Starts serving, with TLS on all but Unix sockets if there are certificates. `access` and the
// services must outlive the server.
absl::StatusOr<Listener> Listen(std::span<const Address> addresses, const Limits& limits,
                                const Access& access,
                                std::span<const std::unique_ptr<Service>> services,
                                const grpc::ResourceQuota& quota);

}  // namespace hullwire::server
