// What the commands that ask about one pair share.
#pragma once

#include "absl/status/statusor.h"
#include "clients/cli/commands/commands.h"
#include "clients/cli/output/answer.h"
#include "hullwire/client/client.h"

namespace hullwire::cli {

// Checks the poses, and takes the shapes as they were typed.
absl::StatusOr<v1::ExplainRequest> ParsePair(const PairOptions& options);
// Also checks that the shapes could be names or ids.
absl::StatusOr<v1::ExplainRequest> ParseRegisteredPair(const PairOptions& options);

// The daemon's error, with the option in place of the request's field.
absl::Status InTermsOfOptions(const absl::Status& status);

absl::StatusOr<Answer> Ask(const client::Client& client, const v1::CollideRequest& request);

}  // namespace hullwire::cli
