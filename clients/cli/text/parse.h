// What the user types, in any locale. An error is INVALID_ARGUMENT and starts with `option`.
#pragma once

#include <string>

#include "absl/status/statusor.h"
#include "absl/time/time.h"
#include "hullwire/v1/shapes.pb.h"

namespace hullwire::cli {

// X,Y,Z or X,Y,Z,QX,QY,QZ,QW.
absl::StatusOr<v1::Pose> ParsePose(const std::string& option, const std::string& text);
// Half extents, X,Y,Z.
absl::StatusOr<v1::Shape> ParseBox(const std::string& option, const std::string& text);
// X,Y,Z per point.
absl::StatusOr<v1::Shape> ParseHull(const std::string& option, const std::string& text);
absl::StatusOr<v1::Detail> ParseDetail(const std::string& option, const std::string& text);
absl::StatusOr<absl::Duration> ParseSeconds(const std::string& option, const std::string& text);
absl::StatusOr<int> ParseCount(const std::string& option, const std::string& text, int least,
                               int most);
// Whether a shape's name or id can be sent at all.
absl::Status CheckName(const std::string& option, const std::string& text);

}  // namespace hullwire::cli
