// Between the workload's rows and hullwire's columns, in process and over the wire alike.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "pair_workload.h"
#include "rounds.h"

namespace hullwire::bench {

inline std::vector<float> Flatten(const std::vector<Point>& points) {
  std::vector<float> column;
  for (const Point& point : points) column.insert(column.end(), point.begin(), point.end());
  return column;
}

// Writes 2 shape indices, 6 position values and 8 rotation values per pair.
inline void WriteBodies(std::span<const Pair> pairs, uint32_t* shape_indices, double* positions,
                        float* rotations) {
  const auto write = [&](uint32_t hull, const FilePose& pose) {
    *shape_indices++ = hull;
    positions = std::copy(pose.position.begin(), pose.position.end(), positions);
    for (const float value : pose.rotation) *rotations++ = value;
  };
  for (const Pair& pair : pairs) {
    write(pair.hull_a, pair.pose_a);
    write(pair.hull_b, pair.pose_b);
  }
}

// `distances` has one value per hit, or none for flags.
inline std::vector<Answer> ToAnswers(Job job, std::span<const uint8_t> hits,
                                     std::span<const float> distances) {
  const bool has_contacts = job != Job::kFlags;
  const size_t contacts = has_contacts ? std::ranges::count(hits, 1) : 0;
  if (distances.size() != contacts) Fail("the flags and the contacts disagree");
  std::vector<Answer> answers;
  answers.reserve(hits.size());
  size_t row = 0;
  for (const uint8_t hit : hits) {
    answers.push_back({hit, hit && has_contacts ? distances[row++] : 0});
  }
  return answers;
}

}  // namespace hullwire::bench
