#pragma once

#include <atomic>
#include <chrono>
#include <cstdint>
#include <memory>
#include <mutex>

#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"
#include "server/access/certificates.h"
#include "server/access/grant.h"
#include "server/access/token_set.h"
#include "server/access/watched_files.h"
#include "server/config/settings.h"
#include "server/telemetry/log.h"

namespace hullwire::server {

// The certificates and tokens in force. Any thread may call its const methods; one thread reloads.
class Access {
 public:
  using Clock = std::chrono::steady_clock;

  // The log must outlive it.
  static absl::StatusOr<std::unique_ptr<Access>> Open(const AccessSettings& settings,
                                                      const Log& log);

  // Null without TLS. A reload gives a new pointer.
  std::shared_ptr<const Certificates> certificates() const;

  bool has_tokens() const { return !settings_.tokens_file.empty(); }
  // `authorization` is that header's value, or empty. Null if there is no tokens file.
  absl::StatusOr<std::shared_ptr<const Grant>> Authenticate(absl::string_view authorization) const;
  // For what is no RPC. It does not look at the token's prefix.
  absl::Status Authorize(absl::string_view authorization, Role needed) const;

  // Takes up files that have changed. It must be called a few times a second.
  void Watch(Clock::time_point now);
  // Reads every file at once. In both, a bad file is logged and changes nothing.
  void Reload();
  uint64_t failed_reloads() const { return failed_reloads_; }

 private:
  Access(const AccessSettings& settings, const Log& log);

  absl::Status LoadCertificates();
  absl::Status LoadTokens();
  void Report(absl::string_view what, const absl::Status& outcome);
  std::shared_ptr<const TokenSet> tokens() const;

  const AccessSettings settings_;
  const Log& log_;
  WatchedFiles tls_files_;
  WatchedFiles tokens_file_;
  Clock::time_point next_look_;
  std::atomic<uint64_t> failed_reloads_ = 0;

  // Held only to copy or swap these pointers.
  mutable std::mutex mutex_;
  std::shared_ptr<const Certificates> certificates_;
  std::shared_ptr<const TokenSet> tokens_;
};

}  // namespace hullwire::server
