// The contract's geometry messages, to and from core's types. Core checks the numbers.
#pragma once

#include <span>
#include <vector>

#include "absl/status/status.h"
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

Vec3d ToVec3d(const v1::Vec3& vector);
Pose ToPose(const v1::Pose& pose);

void Fill(const Vec3d& vector, v1::Vec3& message);
void Fill(const Pose& pose, v1::Pose& message);
void Fill(const absl::Status& failure, v1::Error& message);

}  // namespace hullwire::server
