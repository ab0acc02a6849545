#pragma once

#include "absl/status/statusor.h"
#include "clients/cli/commands/commands.h"
#include "hullwire/client/client.h"

namespace hullwire::cli {

absl::StatusOr<client::Client> Connect(const GlobalOptions& global);

}  // namespace hullwire::cli
