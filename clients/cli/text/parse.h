// What the user types, in any locale. An error is INVALID_ARGUMENT and starts with `option`.
#pragma once

#include <array>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "absl/time/time.h"
#include "hullwire/v1/shapes.pb.h"

namespace hullwire::cli {

// X,Y,Z or X,Y,Z,QX,QY,QZ,QW.
absl::StatusOr<v1::Pose> ParsePose(const std::string& option, const std::string& text);
// The same, except that X,Y,Z keeps the rotation of `start`.
absl::StatusOr<v1::Pose> ParseEndPose(const std::string& option, const std::string& text,
                                      const v1::Pose& start);
// Half extents, X,Y,Z.
absl::StatusOr<v1::Shape> ParseBox(const std::string& option, const std::string& text);
// X,Y,Z per point.
absl::StatusOr<v1::Shape> ParseHull(const std::string& option, const std::string& text);
// These two read as many as `form` shows, such as "RADIUS,HALF_HEIGHT".
absl::StatusOr<std::vector<float>> ParseSizes(const std::string& option, const std::string& text,
                                              const std::string& form);
absl::StatusOr<std::vector<double>> ParseDoubles(const std::string& option, const std::string& text,
                                                 const std::string& form);
// S or X,Y,Z; none is 0.
absl::StatusOr<std::array<double, 3>> ParseScale(const std::string& option,
                                                 const std::string& text);
// Not negative; "inf" for no bound.
absl::StatusOr<float> ParseMargin(const std::string& option, const std::string& text);
// The index of the lower-case word that `text` is, in any case.
absl::StatusOr<size_t> ParseChoice(const std::string& option, const std::string& text,
                                   const std::vector<std::string>& words);
absl::StatusOr<v1::Detail> ParseDetail(const std::string& option, const std::string& text);
absl::StatusOr<absl::Duration> ParseSeconds(const std::string& option, const std::string& text);
absl::StatusOr<double> ParseNumber(const std::string& option, const std::string& text, double least,
                                   double most);
absl::StatusOr<int> ParseCount(const std::string& option, const std::string& text, int least,
                               int most);
// Whether a name or id can be sent at all.
absl::Status CheckName(const std::string& option, const std::string& text);

}  // namespace hullwire::cli
