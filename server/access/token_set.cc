#include "server/access/token_set.h"

// Its replacement takes a lock and allocates, at every call that brings a token.
#define OPENSSL_SUPPRESS_DEPRECATED
#include <openssl/crypto.h>
#include <openssl/rand.h>
#include <openssl/sha.h>

#include <cstring>
#include <utility>

#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "server/access/token_lines.h"

namespace hullwire::server {
namespace {

constexpr size_t kLeastStrongLength = 16;

// A line that a writer has not finished may have lost its prefix, or the end of it.
bool LooksCutShort(const TokenLine& line, const Grant& before) {
  return !line.ends_in_newline && line.prefix != before.prefix() &&
         absl::StartsWith(before.prefix(), line.prefix);
}

}  // namespace

absl::StatusOr<std::shared_ptr<const TokenSet>> TokenSet::Parse(const std::string& path,
                                                                absl::string_view text,
                                                                const TokenSet* earlier) {
  const absl::StatusOr<std::vector<TokenLine>> lines = ParseTokenLines(path, text);
  if (!lines.ok()) return lines.status();
  auto set = std::make_shared<TokenSet>();
  if (earlier != nullptr) {
    set->salt_ = earlier->salt_;
  } else if (RAND_bytes(set->salt_.data(), static_cast<int>(set->salt_.size())) != 1) {
    return absl::InternalError("OpenSSL has no random numbers");
  }

  for (const TokenLine& line : *lines) {
    const auto fault = [&](absl::string_view cause) {
      return absl::InvalidArgumentError(absl::StrCat(path, ":", line.number, ": ", cause));
    };
    const auto says_the_same = [&](const Grant& grant) {
      return grant.role() == line.role && grant.prefix() == line.prefix;
    };
    const Digest digest = set->DigestOf(line.token);
    std::shared_ptr<Grant> grant = earlier == nullptr ? nullptr : earlier->GrantOf(digest);
    if (grant != nullptr && LooksCutShort(line, *grant)) {
      return fault("it looks cut short; if it is whole, end it with a newline");
    }
    if (grant == nullptr || !says_the_same(*grant)) {
      grant = std::make_shared<Grant>(line.role, std::string(line.prefix));
    }
    if (!says_the_same(*set->grants_.emplace(digest, std::move(grant)).first->second)) {
      return fault("an earlier line has the same token, with other rights");
    }
    if (line.token.size() < kLeastStrongLength && set->first_weak_line_ == 0) {
      set->first_weak_line_ = line.number;
    }
  }
  return std::shared_ptr<const TokenSet>(std::move(set));
}

std::shared_ptr<const Grant> TokenSet::Find(absl::string_view token) const {
  return GrantOf(DigestOf(token));
}

void TokenSet::GiveWayTo(const TokenSet& later) const {
  for (const auto& [digest, grant] : grants_) {
    const std::shared_ptr<Grant> kept = later.GrantOf(digest);
    if (kept == grant) continue;
    grant->Withdraw(kept == nullptr ? Grant::Standing::kRevoked : Grant::Standing::kChanged);
  }
}

bool TokenSet::Digest::operator==(const Digest& other) const {
  return CRYPTO_memcmp(bytes.data(), other.bytes.data(), bytes.size()) == 0;
}

size_t TokenSet::Hash::operator()(const Digest& digest) const {
  size_t hash = 0;
  std::memcpy(&hash, digest.bytes.data(), sizeof hash);
  return hash;
}

TokenSet::Digest TokenSet::DigestOf(absl::string_view token) const {
  Digest digest;
  SHA256_CTX state;
  SHA256_Init(&state);
  SHA256_Update(&state, salt_.data(), salt_.size());
  SHA256_Update(&state, token.data(), token.size());
  SHA256_Final(digest.bytes.data(), &state);
  return digest;
}

std::shared_ptr<Grant> TokenSet::GrantOf(const Digest& digest) const {
  const auto found = grants_.find(digest);
  return found == grants_.end() ? nullptr : found->second;
}

}  // namespace hullwire::server
