// What the parts of Views share.
#pragma once

#include <cstring>
#include <type_traits>

#include "hullwire/c/internal/views.h"

namespace hullwire::c {

template <class T>
T* Views::Array(size_t count) {
  if (count == 0) return nullptr;
  void* block = memory_.allocate(count * sizeof(T), alignof(T));
  return static_cast<T*>(std::memset(block, 0, count * sizeof(T)));
}

template <class T>
T& Views::New() {
  T& made = *Array<T>(1);
  made.size = sizeof(T);
  return made;
}

template <class Messages>
auto Views::Each(const Messages& messages) {
  auto* views = Array<decltype(Of(*messages.begin()))>(messages.size());
  for (size_t i = 0; const auto& message : messages) views[i++] = Of(message);
  return views;
}

template <class T>
using Repeated = google::protobuf::RepeatedField<T>;

template <class Column, class T>
Column ColumnOf(const Repeated<T>& field) {
  return {field.empty() ? nullptr : field.data(), static_cast<size_t>(field.size())};
}
inline hw_doubles Column(const Repeated<double>& field) { return ColumnOf<hw_doubles>(field); }
inline hw_floats Column(const Repeated<float>& field) { return ColumnOf<hw_floats>(field); }
inline hw_uints Column(const Repeated<uint32_t>& field) { return ColumnOf<hw_uints>(field); }
inline hw_bools Column(const Repeated<bool>& field) { return ColumnOf<hw_bools>(field); }

inline hw_vec3 Value(const v1::Vec3& v) { return {v.x(), v.y(), v.z()}; }

inline hw_pose Value(const v1::Pose& pose) {
  const v1::Quat& q = pose.rotation();
  return {Value(pose.position()), {q.x(), q.y(), q.z(), pose.has_rotation() ? q.w() : 1}};
}

}  // namespace hullwire::c
