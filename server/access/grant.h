#pragma once

#include <atomic>
#include <cstdint>
#include <optional>
#include <string>
#include <utility>

#include "absl/status/status.h"
#include "absl/strings/string_view.h"

namespace hullwire::server {

// Each includes those before it.
enum class Role : uint8_t { kRead, kWrite, kAdmin };

const char* Name(Role role);
// In any letter case.
std::optional<Role> ParseRole(absl::string_view name);

// What one token may do, until a reload withdraws it. Any thread may call it.
class Grant {
 public:
  enum class Standing : uint8_t { kGood, kRevoked, kChanged };

  Grant(Role role, std::string prefix) : role_(role), prefix_(std::move(prefix)) {}

  Role role() const { return role_; }
  // Of the scenes that it reaches. Empty for all.
  const std::string& prefix() const { return prefix_; }
  absl::Status Require(Role needed) const;

  void Withdraw(Standing standing) { standing_ = standing; }
  bool withdrawn() const { return standing_ != Standing::kGood; }
  // What the calls that it opened end with, once it is withdrawn.
  absl::Status Withdrawal() const;

 private:
  Role role_;
  std::string prefix_;
  std::atomic<Standing> standing_ = Standing::kGood;
};

}  // namespace hullwire::server
