#include "tests/unit/core/oracles/pair_batch.h"

#include <gtest/gtest.h>

#include <cstring>
#include <numeric>
#include <utility>

namespace hullwire::testing {
namespace {

template <class T>
bool SameBytes(const Column<T>& a, const Column<T>& b) {
  return a.size() == b.size() &&
         (a.empty() || std::memcmp(a.data(), b.data(), a.size() * sizeof(T)) == 0);
}

}  // namespace

std::vector<ContactRow> Rows(const Contacts& c) {
  const size_t points = std::accumulate(c.point_counts.begin(), c.point_counts.end(), size_t{0});
  const std::vector lengths = {c.bodies.size(),       c.parts.size(),  c.normals.size(),
                               c.point_counts.size(), c.points.size(), c.separations.size(),
                               c.point_ids.size()};
  const std::vector expected = {2 * c.size(), 2 * c.size(), 3 * c.size(), c.size(),
                                3 * points,   points,       points};
  EXPECT_EQ(lengths, expected);
  if (lengths != expected) return {};

  std::vector<ContactRow> rows;
  size_t point = 0;
  for (size_t i = 0; i < c.size(); ++i) {
    ContactRow& row = rows.emplace_back();
    row.body_a = c.bodies[2 * i];
    row.body_b = c.bodies[2 * i + 1];
    row.part_a = c.parts[2 * i];
    row.part_b = c.parts[2 * i + 1];
    row.distance = c.distances[i];
    row.normal = {c.normals[3 * i], c.normals[3 * i + 1], c.normals[3 * i + 2]};
    for (const size_t end = point + c.point_counts[i]; point < end; ++point) {
      row.points.push_back({c.points[3 * point], c.points[3 * point + 1], c.points[3 * point + 2]});
      row.separations.push_back(c.separations[point]);
      row.ids.push_back(c.point_ids[point]);
    }
  }
  return rows;
}

bool SameBits(const CollideResult& a, const CollideResult& b) {
  const Contacts &x = a.contacts, &y = b.contacts;
  return a.hits == b.hits && x == y && SameBytes(x.distances, y.distances) &&
         SameBytes(x.normals, y.normals) && SameBytes(x.points, y.points) &&
         SameBytes(x.separations, y.separations);
}

void PairBatch::Add(const ShapePtr& a, const Pose& pose_a, const ShapePtr& b, const Pose& pose_b) {
  for (const auto& [shape, pose] : {std::pair{a, pose_a}, std::pair{b, pose_b}}) {
    const auto& [p, q] = pose;
    owners_.push_back(shape);
    shapes_.push_back(shape.get());
    positions_.insert(positions_.end(), {p.x, p.y, p.z});
    rotations_.insert(rotations_.end(), {q.x, q.y, q.z, q.w});
  }
}

CollideQuery PairBatch::Query(Detail detail) const {
  CollideQuery query;
  query.bodies = {shapes_, {}, {positions_, rotations_}};
  query.detail = detail;
  return query;
}

CollideResult CollideEverywhere(const CollideQuery& query) {
  CollideResult first;
  for (const InstructionSet set : AvailableInstructionSets()) {
    CollideResult result;
    const Status status = Collider({.instruction_set = set}).Collide(query, result);
    EXPECT_TRUE(status.ok()) << status.error().message;
    if (set == InstructionSet::kScalar) {
      first = std::move(result);
    } else {
      EXPECT_TRUE(SameBits(result, first)) << Name(set) << " differs from scalar";
    }
  }
  return first;
}

}  // namespace hullwire::testing
