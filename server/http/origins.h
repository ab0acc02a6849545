#pragma once

#include <string>
#include <vector>

#include "absl/status/status.h"
#include "server/http/exchange.h"

namespace hullwire::server {

// Keeps other sites' pages from using a browser to reach the daemon.
class Origins {
 public:
  // Names that the daemon goes by, and the origins of other pages that may call it.
  Origins(std::vector<std::string> hosts, std::vector<std::string> origins);

  // Another site can point a name of its own at the daemon, which makes its pages the same origin.
  // It cannot do that with an address, so any address passes.
  absl::Status CheckHost(const HttpRequest& request) const;
  absl::Status CheckOrigin(const HttpRequest& request) const;

  // Whether it comes from one of the other pages.
  bool IsInvited(const HttpRequest& request) const;

 private:
  std::vector<std::string> hosts_;
  std::vector<std::string> origins_;
};

}  // namespace hullwire::server
