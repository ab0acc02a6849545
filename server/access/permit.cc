#include "server/access/permit.h"

#include <google/protobuf/io/coded_stream.h>
#include <google/protobuf/wire_format_lite.h>

#include <utility>

#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "server/access/access.h"
#include "server/telemetry/text.h"

namespace hullwire::server {
namespace {

using google::protobuf::internal::WireFormatLite;

// The last value of a string field, as every reader of protobuf takes it. Absent if the message is
// malformed.
std::optional<absl::string_view> LastString(absl::string_view message, int number) {
  const uint32_t wanted =
      WireFormatLite::MakeTag(number, WireFormatLite::WIRETYPE_LENGTH_DELIMITED);
  const int size = static_cast<int>(message.size());
  google::protobuf::io::CodedInputStream in(reinterpret_cast<const uint8_t*>(message.data()), size);
  absl::string_view last;
  while (in.CurrentPosition() < size) {
    const uint32_t tag = in.ReadTag();
    int length = 0;
    if (tag != wanted) {
      if (tag == 0 || !WireFormatLite::SkipField(&in, tag)) return std::nullopt;
    } else if (in.ReadVarintSizeAsInt(&length) && in.Skip(length)) {
      last = message.substr(in.CurrentPosition() - length, length);
    } else {
      return std::nullopt;
    }
  }
  return last;
}

}  // namespace

absl::Status Permit::CheckName(absl::string_view field, absl::string_view name) const {
  if (absl::StartsWith(name, prefix())) return absl::OkStatus();
  return absl::PermissionDeniedError(absl::StrCat(field, " is ", Quoted(name),
                                                  ", but the token is for names that start with ",
                                                  Quoted(prefix())));
}

absl::Status Permit::CheckScene(absl::string_view request) {
  const std::optional<absl::string_view> scene = LastString(request, scene_field_);
  if (!scene) return absl::InvalidArgumentError("the request is malformed");
  // An import names its scene once. Without a name it would take the archive's.
  if (scene->empty() && has_named_scene_) return absl::OkStatus();
  absl::Status verdict = CheckName("scene", *scene);
  has_named_scene_ |= verdict.ok();
  return verdict;
}

Gate::Gate(const Access& access, std::string method, int scene_field)
    : access_(access),
      method_(std::move(method)),
      rule_(FindRule(method_)),
      scene_field_(scene_field) {
  if (rule_ && rule_->scope == Scope::kScene && scene_field_ == 0) rule_.reset();
}

bool Gate::needs_header() const { return access_.has_tokens() && rule_ && rule_->role; }

absl::StatusOr<Permit> Gate::Admit(absl::string_view authorization) const {
  if (!rule_) return absl::PermissionDeniedError(method_ + " has no access rule");
  Permit permit;
  if (!needs_header()) return permit;
  absl::StatusOr<std::shared_ptr<const Grant>> grant = access_.Authenticate(authorization);
  if (!grant.ok()) return grant.status();
  permit.grant_ = *std::move(grant);
  if (absl::Status role = permit.grant_->Require(*rule_->role); !role.ok()) return role;

  if (permit.prefix().empty()) return permit;
  if (rule_->scope == Scope::kWholeServer) {
    return absl::PermissionDeniedError(
        "this reaches all scenes, so it needs a token with no prefix");
  }
  if (rule_->scope == Scope::kScene) permit.scene_field_ = scene_field_;
  return permit;
}

}  // namespace hullwire::server
