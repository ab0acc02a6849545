#include "server/access/grant.h"

#include <array>

#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"

namespace hullwire::server {

const char* Name(Role role) {
  constexpr std::array<const char*, 3> kNames = {"read", "write", "admin"};
  return kNames[static_cast<size_t>(role)];
}

std::optional<Role> ParseRole(absl::string_view name) {
  for (const Role role : {Role::kRead, Role::kWrite, Role::kAdmin}) {
    if (absl::EqualsIgnoreCase(name, Name(role))) return role;
  }
  return std::nullopt;
}

absl::Status Grant::Require(Role needed) const {
  if (role_ >= needed) return absl::OkStatus();
  return absl::PermissionDeniedError(
      absl::StrCat("this needs the role ", Name(needed), ", and the token has ", Name(role_)));
}

absl::Status Grant::Withdrawal() const {
  if (standing_ == Standing::kRevoked) return absl::UnauthenticatedError("the token was revoked");
  // Clients call again after this, and are then judged by the new rights.
  return absl::UnavailableError("the token's role or prefix has changed; call again");
}

}  // namespace hullwire::server
