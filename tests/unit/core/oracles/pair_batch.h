// Builds a query from pairs of placed shapes, and reads its result row by row.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "hullwire/core/query/collider.h"

namespace hullwire::testing {

struct ContactRow {
  uint32_t body_a, body_b, part_a, part_b;
  double distance;
  Vec3d normal;
  std::vector<Vec3d> points;
  std::vector<double> separations;
  std::vector<uint32_t> ids;
};

// Fails the test if the columns' lengths disagree.
std::vector<ContactRow> Rows(const Contacts& contacts);

// Unlike ==, this tells the two zeros apart.
bool SameBits(const CollideResult& a, const CollideResult& b);

class PairBatch {
 public:
  void Add(const ShapePtr& a, const Pose& pose_a, const ShapePtr& b, const Pose& pose_b);

  size_t size() const { return shapes_.size() / 2; }
  // Borrows this batch.
  CollideQuery Query(Detail detail) const;

 private:
  std::vector<ShapePtr> owners_;
  std::vector<const Shape*> shapes_;
  std::vector<double> positions_;
  std::vector<float> rotations_;
};

// Runs the query on every instruction set that the machine has, and fails the test unless each
// succeeds with the same bits.
CollideResult CollideEverywhere(const CollideQuery& query);

}  // namespace hullwire::testing
