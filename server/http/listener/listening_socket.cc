#include "server/http/listener/listening_socket.h"

#include <arpa/inet.h>
#include <netdb.h>
#include <netinet/tcp.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <memory>
#include <system_error>
#include <vector>

#include "absl/strings/str_cat.h"

namespace hullwire::server {
namespace {

bool Listen(int descriptor, const addrinfo& candidate) {
  const int yes = 1;
  const int no = 0;
  setsockopt(descriptor, SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes);
  // Connections inherit it. Or a watcher whose machine has gone would last a quarter of an hour.
  const unsigned unanswered_ms = 100'000;
  setsockopt(descriptor, IPPROTO_TCP, TCP_USER_TIMEOUT, &unanswered_ms, sizeof unanswered_ms);
  // As gRPC does, so that [::] takes IPv4 too.
  if (candidate.ai_family == AF_INET6) {
    setsockopt(descriptor, IPPROTO_IPV6, IPV6_V6ONLY, &no, sizeof no);
  }
  return bind(descriptor, candidate.ai_addr, candidate.ai_addrlen) == 0 &&
         listen(descriptor, SOMAXCONN) == 0;
}

}  // namespace

absl::StatusOr<ListeningSocket> ListeningSocket::Open(const Address& address) {
  const auto failure = [&](absl::string_view cause) {
    return absl::UnavailableError(
        absl::StrCat("cannot listen for HTTP on ", ToString(address), ": ", cause));
  };
  addrinfo wanted{};
  wanted.ai_socktype = SOCK_STREAM;
  addrinfo* found = nullptr;
  const int code =
      getaddrinfo(address.host.c_str(), absl::StrCat(address.port).c_str(), &wanted, &found);
  if (code != 0) return failure(gai_strerror(code));
  const std::unique_ptr<addrinfo, void (*)(addrinfo*)> owner(found, freeaddrinfo);

  std::vector<const addrinfo*> candidates;
  for (const addrinfo* each = found; each != nullptr; each = each->ai_next) {
    candidates.push_back(each);
  }
  std::ranges::stable_partition(candidates,
                                [](const addrinfo* each) { return each->ai_family == AF_INET; });
  int error = 0;
  for (const addrinfo* candidate : candidates) {
    ListeningSocket opened(
        socket(candidate->ai_family, SOCK_STREAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0), address);
    sockaddr_storage bound{};
    auto* const bound_address = reinterpret_cast<sockaddr*>(&bound);
    socklen_t size = sizeof bound;
    if (opened.descriptor_ >= 0 && Listen(opened.descriptor_, *candidate) &&
        getsockname(opened.descriptor_, bound_address, &size) == 0) {
      opened.address_.port = ToAddress(*bound_address).port;
      return opened;
    }
    error = errno;
    // Another address of the same name would share the port with a stranger.
    if (error == EADDRINUSE) break;
  }
  return failure(std::generic_category().message(error));
}

ListeningSocket::~ListeningSocket() {
  if (descriptor_ >= 0) close(descriptor_);
}

Address ToAddress(const sockaddr& socket_address) {
  std::array<char, INET6_ADDRSTRLEN> host{};
  if (socket_address.sa_family == AF_INET6) {
    const auto* const ipv6 = reinterpret_cast<const sockaddr_in6*>(&socket_address);
    inet_ntop(AF_INET6, &ipv6->sin6_addr, host.data(), host.size());
    return {host.data(), ntohs(ipv6->sin6_port)};
  }
  const auto* const ipv4 = reinterpret_cast<const sockaddr_in*>(&socket_address);
  inet_ntop(AF_INET, &ipv4->sin_addr, host.data(), host.size());
  return {host.data(), ntohs(ipv4->sin_port)};
}

}  // namespace hullwire::server
