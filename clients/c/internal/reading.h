// From the caller's structs to the contract's messages. Each throws Failure, and replaces all that
// its message held.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstring>
#include <span>
#include <vector>

#include "hullwire/c/internal/guard.h"
#include "hullwire/c/internal/text.h"
#include "hullwire/client/internal/columns.h"

namespace hullwire::c {

void CheckArray(const void* data, size_t count, const char* argument);

template <class Column>
auto Span(const Column& column, const char* argument) {
  CheckArray(column.data, column.count, argument);
  return std::span(column.data, column.count);
}

template <class Column, class Field>
void Copy(const Column& column, Field* field, const char* argument) {
  client::internal::Assign(*field, Span(column, argument));
}

// A struct's size before it first grew, which is what the oldest programs pass.
template <class T>
inline constexpr size_t kFirstSize = sizeof(T);
template <>
inline constexpr size_t kFirstSize<hw_scene_options> = offsetof(hw_scene_options, simulation);
template <>
inline constexpr size_t kFirstSize<hw_body> = offsetof(hw_body, rigid);
template <>
inline constexpr size_t kFirstSize<hw_step_request> = offsetof(hw_step_request, remove_joints);

// Checks the struct at `bytes`, and copies what both it and this release have to `known`.
void CopySized(const void* bytes, size_t first_size, std::span<std::byte> known,
               const char* argument);

template <class T>
T Sized(const T* given, const char* argument) {
  T known{};
  CopySized(given, kFirstSize<T>, std::as_writable_bytes(std::span(&known, 1)), argument);
  return known;
}

// The caller's structs may be longer or shorter than ours, so the first one's `size` is the stride.
template <class T>
std::vector<T> SizedArray(const T* given, size_t count, const char* argument) {
  CheckArray(given, count, argument);
  std::vector<T> known;
  const auto* bytes = reinterpret_cast<const std::byte*>(given);
  for (size_t i = 0; i < count; ++i) {
    const auto* entry = reinterpret_cast<const T*>(bytes + i * given->size);
    if (entry->size != given->size) Refuse(argument, "must all have the same size");
    known.push_back(Sized(entry, argument));
  }
  return known;
}

std::vector<std::string> Read(const hw_strings& strings, const char* argument);
v1::Pose Read(const hw_pose& pose);
v1::Shape Read(const hw_shape& shape);
const v1::CollideRequest& Read(const hw_collide_request* request, v1::CollideRequest& message);
const v1::StepRequest& Read(const hw_step_request* request, v1::StepRequest& message);
const v1::QueryRequest& Read(const hw_queries* queries, v1::QueryRequest& message);

}  // namespace hullwire::c
