// After a change here or in limits.cc, tests/daemon/settings_page.py rewrites the manual's tables.
#include "server/config/definition.h"

#include <algorithm>
#include <cstdlib>

#include "absl/strings/str_replace.h"
#include "server/config/available_cores.h"
#include "server/config/setting_values.h"

namespace hullwire::server {
namespace {

// The XDG specification says to ignore a relative path.
std::string AbsolutePathIn(const char* variable) {
  const char* value = std::getenv(variable);  // NOLINT(concurrency-mt-unsafe): no threads yet
  return value != nullptr && value[0] == '/' ? value : "";
}

std::string DefaultDataDir() {
  if (std::string data = AbsolutePathIn("XDG_DATA_HOME"); !data.empty()) return data + "/hullwire";
  const std::string home = AbsolutePathIn("HOME");
  return home.empty() ? "" : home + "/.local/share/hullwire";
}

template <class Value>
Setting::Set Into(Value& value, std::string (*set)(const std::string&, Value&)) {
  return [&value, set](const std::string& text) { return set(text, value); };
}

std::vector<Setting> Serving(Settings& settings) {
  constexpr size_t kMaxWorkers = 1024;
  settings.workers = std::min(AvailableCores(), kMaxWorkers);
  Setting workers =
      CountSetting("workers", "Threads that share large batches", settings.workers, 1, kMaxWorkers);
  workers.default_in_words = "The cores in the CPU affinity, or the cgroup's quota if that is less";
  return {
      {.name = "listen",
       .value_name = "ADDRESS",
       .description =
           "`HOST:PORT`, `[IPV6]:PORT` or `unix:PATH`, for gRPC. Port 0 picks a free one",
       .set = Into(settings.listen, AddAddress),
       .default_text = "127.0.0.1:7447",
       .repeats = true},
      workers,
      {.name = "simd",
       .value_name = "SET",
       .description =
           "`auto`, `scalar`, `sse4.2`, `avx2`, `avx512` or `neon`. All give the same bits",
       .set = Into(settings.instruction_set, SetInstructionSet),
       .default_text = "auto",
       .choices = {"auto", "scalar", "sse4.2", "avx2", "avx512", "neon"}},
  };
}

std::vector<Setting> Access(AccessSettings& access) {
  return {
      FileSetting("tls-cert", "The server's certificate and its chain, as PEM. Turns TLS on",
                  access.tls_cert),
      FileSetting("tls-key", "The certificate's private key, as PEM", access.tls_key),
      FileSetting("tls-client-ca", "Admits only clients whose certificate one of these has signed",
                  access.tls_client_ca),
      FileSetting("tokens-file", "Bearer tokens, one to a line: `ROLE TOKEN [SCENE-PREFIX]`",
                  access.tokens_file),
      SwitchSetting("insecure", "Allows listening beyond loopback with no authentication",
                    access.insecure),
  };
}

std::vector<Setting> Http(HttpSettings& http) {
  return {
      {.name = "http-listen",
       .value_name = "HOST:PORT",
       .description = "Serves metrics, health, the JSON API and the inspector",
       .set = Into(http.listen, SetTcpAddress)},
      {.name = "http-host",
       .value_name = "NAME",
       .description = "A further name to accept in the `Host` header",
       .set = Into(http.hosts, AddHostName),
       .repeats = true},
      {.name = "http-origin",
       .value_name = "ORIGIN",
       .description = "A site whose pages may call the JSON API, such as `https://example.com`",
       .set = Into(http.origins, AddOrigin),
       .repeats = true},
      CountSetting("max-http-connections", "HTTP connections open at once", http.max_connections, 1,
                   65536),
  };
}

std::vector<Setting> Logs(Settings& settings) {
  return {
      {.name = "log-level",
       .value_name = "LEVEL",
       .description = "`debug`, `info`, `warning` or `error`",
       .set = Into(settings.log_level, SetLogLevel),
       .default_text = "info",
       .choices = {"debug", "info", "warning", "error"}},
      {.name = "log-format",
       .value_name = "FORMAT",
       .description = "`text` or `json`",
       .set = Into(settings.log_format, SetLogFormat),
       .default_text = "text",
       .choices = {"text", "json"}},
      MillisecondsSetting("slow-request-ms", "Logs a request that takes longer. 0 logs none",
                          settings.slow_request, 86'400'000),
  };
}

std::vector<Setting> Storage(Settings& settings) {
  return {
      {.name = "data-dir",
       .value_name = "DIR",
       .description = "Holds the store; created if missing",
       .set = Into(settings.data_dir, SetDirectory),
       .kind = ValueKind::kDirectory,
       .default_text = DefaultDataDir(),
       .default_in_words = "`$XDG_DATA_HOME/hullwire`, else `~/.local/share/hullwire`"},
      {.name = "store",
       .value_name = "URL",
       .description = "A `postgresql://` database that replicas share, in place of `--data-dir`",
       .set = Into(settings.store, SetStoreUrl)},
      SecondsSetting("checkpoint-seconds",
                     "The most of a durable scene's steps that a crash may lose",
                     settings.checkpoint_interval, 0.001, 86400),
      SecondsSetting("lease-seconds", "How long a silent replica keeps its scenes", settings.lease,
                     0.1, 3600),
      SecondsSetting("min-tenure-seconds", "How long a replica keeps a scene that another asks for",
                     settings.min_tenure, 0, 3600),
  };
}

std::vector<Setting> AllLimits(Settings& settings) {
  std::vector<Setting> rows = {
      CountSetting("memory-budget-bytes",
                   "All the daemon's memory. 0 takes it from the cgroup, or else the machine",
                   settings.memory_budget_bytes, 0, uint64_t{1} << 44)};
  for (const LimitSetting& limit : LimitSettings(settings.limits)) {
    rows.push_back(CountSetting(absl::StrReplaceAll(limit.name, {{"_", "-"}}), limit.description,
                                limit.value, limit.least, limit.most));
  }
  return rows;
}

}  // namespace

std::vector<SettingGroup> DefineSettings(Settings& settings) {
  return {{"Serving", Serving(settings)}, {"Access", Access(settings.access)},
          {"HTTP", Http(settings.http)},  {"Logs", Logs(settings)},
          {"Storage", Storage(settings)}, {"Limits", AllLimits(settings)}};
}

absl::Status CheckTogether(const Settings& settings) {
  const AccessSettings& access = settings.access;
  if (settings.data_dir.empty() && settings.store.empty()) {
    return absl::InvalidArgumentError(
        "--data-dir: name a directory; there is a default only if HOME is set");
  }
  if (access.tls_cert.empty() != access.tls_key.empty()) {
    return absl::InvalidArgumentError("--tls-cert and --tls-key need each other");
  }
  if (!access.tls_client_ca.empty() && access.tls_cert.empty()) {
    return absl::InvalidArgumentError("--tls-client-ca needs --tls-cert and --tls-key");
  }
  return absl::OkStatus();
}

}  // namespace hullwire::server
