// Between the workload's rows and hullwire's columns, in process and over the wire alike.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "pair_workload.h"
#include "rounds.h"

namespace hullwire::bench {

template <class T>
std::vector<T> Flatten(const std::vector<std::array<T, 3>>& rows) {
  std::vector<T> column;
  column.reserve(3 * rows.size());
  for (const auto& row : rows) column.insert(column.end(), row.begin(), row.end());
  return column;
}

// Writes 3 position values and 4 rotation values per pose.
inline void WritePoses(std::span<const FilePose> poses, double* positions, float* rotations) {
  for (const FilePose& pose : poses) {
    positions = std::copy(pose.position.begin(), pose.position.end(), positions);
    for (const float value : pose.rotation) *rotations++ = value;
  }
}

// Writes 2 shape indices, 6 position values and 8 rotation values per pair.
inline void WriteBodies(std::span<const Pair> pairs, uint32_t* shape_indices, double* positions,
                        float* rotations) {
  const auto write = [&](uint32_t shape, const FilePose& pose) {
    *shape_indices++ = shape;
    positions = std::copy(pose.position.begin(), pose.position.end(), positions);
    for (const float value : pose.rotation) *rotations++ = value;
  };
  for (const Pair& pair : pairs) {
    write(pair.shape_a, pair.pose_a);
    write(pair.shape_b, pair.pose_b);
  }
}

// Writes 6 position values per pair.
inline void WriteEndPositions(std::span<const Pair> pairs, double* positions) {
  for (const Pair& pair : pairs) {
    for (const double value : pair.pose_a.position) *positions++ = value;
    for (int i = 0; i < 3; ++i) *positions++ = double{pair.pose_b.position[i]} + pair.motion[i];
  }
}

// From the columns of a scene's contacts.
inline std::vector<Touch> ToTouches(std::span<const uint32_t> bodies,
                                    std::span<const float> distances) {
  if (bodies.size() != 2 * distances.size()) Fail("the contacts' columns disagree");
  std::vector<Touch> touches(distances.size());
  for (size_t i = 0; i < touches.size(); ++i) {
    touches[i] = {bodies[2 * i], bodies[2 * i + 1], distances[i]};
  }
  return touches;
}

// `values` has one per hit, or none for flags.
inline std::vector<Answer> ToAnswers(Job job, std::span<const uint8_t> hits,
                                     std::span<const float> values) {
  const bool has_contacts = job != Job::kFlags;
  const size_t contacts = has_contacts ? std::ranges::count(hits, 1) : 0;
  if (values.size() != contacts) Fail("the flags and the contacts disagree");
  std::vector<Answer> answers;
  answers.reserve(hits.size());
  size_t row = 0;
  for (const uint8_t hit : hits) {
    answers.push_back({hit, hit && has_contacts ? values[row++] : 0});
  }
  return answers;
}

}  // namespace hullwire::bench
