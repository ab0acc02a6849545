#pragma once

#include <sys/socket.h>

#include <utility>

#include "absl/status/statusor.h"
#include "server/config/address.h"

namespace hullwire::server {

// A TCP socket that is bound and listening.
class ListeningSocket {
 public:
  // Of a name's addresses it takes the first that works, IPv4 before IPv6.
  static absl::StatusOr<ListeningSocket> Open(const Address& address);

  ListeningSocket(ListeningSocket&& other) noexcept
      : descriptor_(other.Release()), address_(std::move(other.address_)) {}
  ListeningSocket& operator=(ListeningSocket&&) = delete;
  ~ListeningSocket();

  // With the real port.
  const Address& address() const { return address_; }
  // The caller closes it from then on.
  int Release() { return std::exchange(descriptor_, -1); }

 private:
  ListeningSocket(int descriptor, Address address)
      : descriptor_(descriptor), address_(std::move(address)) {}

  int descriptor_;
  Address address_;
};

// Of an IPv4 or IPv6 socket.
Address ToAddress(const sockaddr& socket_address);

}  // namespace hullwire::server
