#pragma once

#include "absl/status/statusor.h"
#include "clients/cli/commands/commands.h"
#include "hullwire/v1/shapes.pb.h"

namespace hullwire::cli {

// The file as a mesh or a hull. Call it before connecting. A warning goes to standard error.
absl::StatusOr<v1::Shape> FileShape(const std::string& path, const FileOptions& options);

// 0 if the option is absent.
absl::StatusOr<int> ParseMaxVertices(const FileOptions& options);

// The daemon's refusal of entry number `entry`, with the file or the option that it came from in
// place of the request's field.
absl::Status InTermsOfSource(const absl::Status& status, int entry, const std::string& source);

}  // namespace hullwire::cli
