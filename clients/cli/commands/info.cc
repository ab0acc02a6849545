#include <iostream>

#include "clients/cli/commands/commands.h"
#include "clients/cli/commands/connect.h"
#include "clients/cli/output/json.h"
#include "clients/cli/output/server_tables.h"

namespace hullwire::cli {

absl::Status Info(const GlobalOptions& global, const InfoOptions& /*options*/) {
  const auto client = Connect(global);
  if (!client.ok()) return client.status();
  const auto info = client->GetServerInfo();
  if (!info.ok()) return info.status();
  std::cout << (global.json ? ServerJson(client->address(), *info)
                            : ServerTables(client->address(), *info));
  return absl::OkStatus();
}

absl::Status Health(const GlobalOptions& global, const HealthOptions& /*options*/) {
  const auto client = Connect(global);
  if (!client.ok()) return client.status();
  if (absl::Status status = client->CheckHealth(); !status.ok()) return status;
  std::cout << (global.json ? "{\"serving\": true}\n" : "Serving\n");
  return absl::OkStatus();
}

}  // namespace hullwire::cli
