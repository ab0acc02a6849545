#pragma once

#include "absl/status/statusor.h"
#include "clients/cli/commands/commands.h"
#include "hullwire/client/client.h"

namespace hullwire::client {
class AdminClient;
}

namespace hullwire::cli {

absl::StatusOr<client::Client> Connect(const GlobalOptions& global);
absl::StatusOr<client::AdminClient> ConnectAsAdmin(const GlobalOptions& global);
// Checks the name before it connects.
absl::StatusOr<client::Scene> OpenScene(const GlobalOptions& global, const std::string& name);

// How to start a command that reaches the same daemon.
std::string CommandPrefix(const GlobalOptions& global);

}  // namespace hullwire::cli
