#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <string>
#include <unordered_map>

#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"
#include "server/access/grant.h"

namespace hullwire::server {

// One reading of the tokens file. It never changes, so any thread may call it.
//
// Tokens are compared by their digests under a secret salt: how long a look-up takes says nothing
// of how much of a guess was right, nor of any token's length.
class TokenSet {
 public:
  // Shares the grants of `earlier`, which may be null, where a token's rights are the same.
  static absl::StatusOr<std::shared_ptr<const TokenSet>> Parse(const std::string& path,
                                                               absl::string_view text,
                                                               const TokenSet* earlier);

  // Null if it is unknown.
  std::shared_ptr<const Grant> Find(absl::string_view token) const;
  // Withdraws the grants that `later`, which was parsed from this, has not kept.
  void GiveWayTo(const TokenSet& later) const;

  size_t size() const { return grants_.size(); }
  // The line of the first token that is short enough to guess, or 0.
  size_t first_weak_line() const { return first_weak_line_; }

 private:
  struct Digest {
    std::array<uint8_t, 32> bytes{};
    bool operator==(const Digest& other) const;
  };
  struct Hash {
    size_t operator()(const Digest& digest) const;
  };

  Digest DigestOf(absl::string_view token) const;
  std::shared_ptr<Grant> GrantOf(const Digest& digest) const;

  std::array<uint8_t, 16> salt_{};
  std::unordered_map<Digest, std::shared_ptr<Grant>, Hash> grants_;
  size_t first_weak_line_ = 0;
};

}  // namespace hullwire::server
