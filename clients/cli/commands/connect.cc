#include "clients/cli/commands/connect.h"

#include <algorithm>

#include "clients/cli/text/escape.h"
#include "clients/cli/text/parse.h"
#include "clients/cli/text/rename_field.h"
#include "hullwire/client/admin.h"

namespace hullwire::cli {
namespace {

// Those that were given, with their values.
std::vector<std::pair<std::string, std::string>> TlsFlags(const GlobalOptions& global) {
  std::vector<std::pair<std::string, std::string>> flags;
  if (global.tls_ca) flags.emplace_back("--tls-ca", *global.tls_ca);
  if (global.tls_certificate) flags.emplace_back("--tls-cert", *global.tls_certificate);
  if (global.tls_key) flags.emplace_back("--tls-key", *global.tls_key);
  if (global.tls_name) flags.emplace_back("--tls-name", *global.tls_name);
  return flags;
}

template <class Client>
absl::StatusOr<Client> ConnectAs(const GlobalOptions& global) {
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
  if (global.reconnect_timeout) {
    const auto patience = ParseSeconds("--reconnect-timeout", *global.reconnect_timeout);
    if (!patience.ok()) return patience.status();
    options.reconnect_timeout = *patience;
  }
  for (const auto& [flag, value] : TlsFlags(global)) {
    if (value.empty()) return absl::InvalidArgumentError(flag + " is empty");
  }
  if (global.tls_certificate.has_value() != global.tls_key.has_value()) {
    return absl::InvalidArgumentError("--tls-cert and --tls-key go together");
  }
  if (global.tls || !TlsFlags(global).empty()) {
    options.tls = {.ca_file = global.tls_ca.value_or(""),
                   .certificate_file = global.tls_certificate.value_or(""),
                   .key_file = global.tls_key.value_or(""),
                   .server_name = global.tls_name.value_or("")};
  }
  auto connected = Client::Connect(options);
  if (connected.ok()) return connected;
  return RenameField(connected.status(), {{"tls.ca_file", "--tls-ca"},
                                          {"tls.certificate_file", "--tls-cert"},
                                          {"tls.key_file", "--tls-key"}});
}

}  // namespace

absl::StatusOr<client::Client> Connect(const GlobalOptions& global) {
  return ConnectAs<client::Client>(global);
}

absl::StatusOr<client::AdminClient> ConnectAsAdmin(const GlobalOptions& global) {
  return ConnectAs<client::AdminClient>(global);
}

absl::StatusOr<client::Scene> OpenScene(const GlobalOptions& global, const std::string& name) {
  if (absl::Status status = CheckName("SCENE", name); !status.ok()) return status;
  const auto client = Connect(global);
  if (!client.ok()) return client.status();
  return client->OpenScene(name);
}

std::string CommandPrefix(const GlobalOptions& global) {
  std::string words = ShellWord(global.program);
  if (global.address) words += " --address " + ShellWord(*global.address);
  if (global.tls) words += " --tls";
  for (const auto& [flag, value] : TlsFlags(global)) words += " " + flag + " " + ShellWord(value);
  return words;
}

}  // namespace hullwire::cli
