#include "clients/cli/commands/connect.h"

#include <algorithm>

#include "clients/cli/text/parse.h"

namespace hullwire::cli {

absl::StatusOr<client::Client> Connect(const GlobalOptions& global) {
  client::ClientOptions options;
  if (global.address) {
    // Likely an unset shell variable; falling back would ask some other daemon.
    if (global.address->empty()) return absl::InvalidArgumentError("--address is empty");
    options.address = *global.address;
  }
  if (global.timeout) {
    const auto timeout = ParseSeconds("--timeout", *global.timeout);
    if (!timeout.ok()) return timeout.status();
    options.timeout = *timeout;
    options.connect_timeout = std::min(options.connect_timeout, *timeout);
  }
  return client::Client::Connect(options);
}

}  // namespace hullwire::cli
