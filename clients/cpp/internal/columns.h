#pragma once

#include <google/protobuf/repeated_field.h>

#include <cstring>
#include <span>

namespace hullwire::client::internal {

// Keeps the column's memory. Protobuf's own Assign copies element by element.
template <class T>
void Assign(google::protobuf::RepeatedField<T>& column, std::span<const T> values) {
  column.Clear();
  if (values.empty()) return;
  const int count = static_cast<int>(values.size());
  column.Reserve(count);
  std::memmove(column.AddNAlreadyReserved(count), values.data(), values.size_bytes());
}

}  // namespace hullwire::client::internal
