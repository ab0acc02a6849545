#pragma once

#include <grpcpp/security/credentials.h>

#include <memory>
#include <optional>
#include <string>

#include "absl/status/statusor.h"
#include "hullwire/client/options.h"

namespace hullwire::client::internal {

// The `authorization` header for `token`, else for $HULLWIRE_TOKEN; empty if there is neither.
// An error never quotes the token.
absl::StatusOr<std::string> ChooseAuthorization(const std::string& token);

absl::StatusOr<std::shared_ptr<grpc::ChannelCredentials>> ReadCredentials(
    const std::optional<TlsOptions>& tls);

}  // namespace hullwire::client::internal
