#include "server/access/access.h"

#include <utility>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"

namespace hullwire::server {

absl::StatusOr<std::unique_ptr<Access>> Access::Open(const AccessSettings& settings,
                                                     const Log& log) {
  std::unique_ptr<Access> access(new Access(settings, log));
  absl::Status loaded;
  if (!access->tls_files_.empty()) loaded = access->LoadCertificates();
  if (loaded.ok() && access->has_tokens()) loaded = access->LoadTokens();
  if (!loaded.ok()) return loaded;
  return access;
}

Access::Access(const AccessSettings& settings, const Log& log)
    : settings_(settings),
      log_(log),
      tls_files_({settings.tls_cert, settings.tls_key, settings.tls_client_ca}),
      tokens_file_({settings.tokens_file}) {}

std::shared_ptr<const Certificates> Access::certificates() const {
  const std::lock_guard lock(mutex_);
  return certificates_;
}

std::shared_ptr<const TokenSet> Access::tokens() const {
  const std::lock_guard lock(mutex_);
  return tokens_;
}

absl::StatusOr<std::shared_ptr<const Grant>> Access::Authenticate(
    absl::string_view authorization) const {
  if (!has_tokens()) return std::shared_ptr<const Grant>();
  constexpr absl::string_view kScheme = "Bearer ";
  if (!absl::StartsWithIgnoreCase(authorization, kScheme)) {
    return absl::UnauthenticatedError(
        "the server needs a token, in one header \"authorization: Bearer TOKEN\"");
  }
  std::shared_ptr<const Grant> grant =
      tokens()->Find(absl::StripAsciiWhitespace(authorization.substr(kScheme.size())));
  if (grant == nullptr) return absl::UnauthenticatedError("the server does not know the token");
  return grant;
}

absl::Status Access::Authorize(absl::string_view authorization, Role needed) const {
  const absl::StatusOr<std::shared_ptr<const Grant>> grant = Authenticate(authorization);
  return grant.ok() && *grant != nullptr ? (*grant)->Require(needed) : grant.status();
}

void Access::Watch(Clock::time_point now) {
  constexpr std::chrono::milliseconds kBetweenLooks{400};
  if (now < next_look_) return;
  next_look_ = now + kBetweenLooks;
  if (tls_files_.Look()) Report("certificates", LoadCertificates());
  if (tokens_file_.Look()) Report("tokens", LoadTokens());
}

void Access::Reload() {
  tls_files_.ReadNow();
  tokens_file_.ReadNow();
  if (!tls_files_.empty()) Report("certificates", LoadCertificates());
  if (has_tokens()) Report("tokens", LoadTokens());
}

absl::Status Access::LoadCertificates() {
  if (!tls_files_.texts().ok()) return tls_files_.texts().status();
  absl::StatusOr<Certificates> parsed = ParseCertificates(settings_, *tls_files_.texts());
  if (!parsed.ok()) return parsed.status();
  const std::shared_ptr<const Certificates> earlier = certificates();
  parsed->generation = earlier == nullptr ? 1 : earlier->generation + 1;
  auto later = std::make_shared<const Certificates>(*std::move(parsed));
  const std::lock_guard lock(mutex_);
  certificates_ = std::move(later);
  return absl::OkStatus();
}

absl::Status Access::LoadTokens() {
  if (!tokens_file_.texts().ok()) return tokens_file_.texts().status();
  const std::shared_ptr<const TokenSet> earlier = tokens();
  const absl::StatusOr<std::shared_ptr<const TokenSet>> later =
      TokenSet::Parse(settings_.tokens_file, tokens_file_.texts()->front(), earlier.get());
  if (!later.ok()) return later.status();
  {
    const std::lock_guard lock(mutex_);
    tokens_ = *later;
  }
  if (earlier != nullptr) earlier->GiveWayTo(**later);
  if (const size_t line = (*later)->first_weak_line(); line != 0) {
    log_.Write(LogLevel::kWarning,
               absl::StrCat(settings_.tokens_file, ":", line,
                            ": a token this short can be guessed; try `openssl rand -hex 24`"));
  }
  return absl::OkStatus();
}

void Access::Report(absl::string_view what, const absl::Status& outcome) {
  if (outcome.ok()) {
    log_.Write(LogLevel::kInfo, absl::StrCat("reloaded the ", what));
    return;
  }
  ++failed_reloads_;
  log_.Write(LogLevel::kError, absl::StrCat("keeping the old ", what, ": ", outcome.message()));
}

}  // namespace hullwire::server
