#pragma once

#include <cstdint>
#include <optional>

#include "absl/strings/string_view.h"
#include "server/access/grant.h"

namespace hullwire::server {

// What a method means to a token with a prefix.
enum class Scope : uint8_t {
  // It may call it like any other.
  kShared,
  // The request's `scene` must start with the prefix. That is checked as it is read.
  kScene,
  // The method itself keeps to Permit::prefix().
  kByMethod,
  // It is refused.
  kWholeServer,
};

struct Rule {
  // Without one, the method is open to all.
  std::optional<Role> role;
  Scope scope = Scope::kWholeServer;
};

// By "package.Service/Method". A method with none is refused, even by a daemon without tokens.
std::optional<Rule> FindRule(absl::string_view method);

}  // namespace hullwire::server
