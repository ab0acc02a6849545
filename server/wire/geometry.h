// The contract's geometry messages, to and from core's types. Core checks the numbers.
#pragma once

#include <span>
#include <vector>

#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"
#include "hullwire/core/math/transform.h"
#include "hullwire/v1/geometry.pb.h"

namespace hullwire::server {

template <class T>
std::span<const T> ToSpan(const google::protobuf::RepeatedField<T>& column) {
  if (column.empty()) return {};
  return {column.data(), static_cast<size_t>(column.size())};
}

inline std::vector<absl::string_view> ToViews(
    const google::protobuf::RepeatedPtrField<std::string>& texts) {
  return {texts.begin(), texts.end()};
}

// The contract's values are core's plus one.
template <class Choice, class Enum>
Choice ToChoice(Enum value) {
  return static_cast<Choice>(static_cast<int>(value) + 1);
}

Vec3d ToVec3d(const v1::Vec3& vector);
// Fails, naming `field`, where a finite number would become infinite.
absl::StatusOr<Vec3> ToVec3(const Vec3d& vector, absl::string_view field);
Pose ToPose(const v1::Pose& pose);

void Fill(const Vec3d& vector, v1::Vec3& message);
void Fill(const Quat& turn, v1::Quat& message);
void Fill(const Pose& pose, v1::Pose& message);
void Fill(const absl::Status& failure, v1::Error& message);

}  // namespace hullwire::server
