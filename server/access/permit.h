#pragma once

#include <memory>
#include <optional>
#include <string>

#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"
#include "server/access/grant.h"
#include "server/access/rules.h"

namespace hullwire::server {

class Access;

// What one call may do. A default one may do anything. It belongs to the call's thread.
class Permit {
 public:
  Permit() = default;

  // Null if the call needed no token.
  const Grant* grant() const { return grant_.get(); }
  // Of the names that it may use. Empty for all.
  absl::string_view prefix() const {
    return grant_ == nullptr ? absl::string_view() : grant_->prefix();
  }
  absl::Status CheckName(absl::string_view field, absl::string_view name) const;

  // For each of the call's requests, before anything else looks at it.
  absl::Status CheckRequest(absl::string_view request) {
    return scene_field_ == 0 ? absl::OkStatus() : CheckScene(request);
  }

 private:
  friend class Gate;

  absl::Status CheckScene(absl::string_view request);

  std::shared_ptr<const Grant> grant_;
  // The number of the field to hold to the prefix, or 0.
  int scene_field_ = 0;
  bool has_named_scene_ = false;
};

// Decides who may call one method. Any thread may call it.
class Gate {
 public:
  // `method` is "package.Service/Method", and `scene_field` the number of its request's `scene`,
  // or 0. It borrows `access`.
  Gate(const Access& access, std::string method, int scene_field);

  // Reading a call's headers has a cost.
  bool needs_header() const;
  absl::StatusOr<Permit> Admit(absl::string_view authorization) const;

 private:
  const Access& access_;
  std::string method_;
  std::optional<Rule> rule_;
  int scene_field_;
};

}  // namespace hullwire::server
