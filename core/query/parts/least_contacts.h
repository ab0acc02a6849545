#pragma once

#include <cstddef>
#include <limits>
#include <span>

#include "hullwire/core/base/column.h"
#include "hullwire/core/query/parts/body.h"

namespace hullwire::parts {

struct PartContact {
  Touch touch;
  // Its elements do not meet, so they have no contact area.
  bool buried;
};

// The lesser distance first, then the lower parts and elements: an order without ties.
bool IsLessDistant(const Touch& one, const Touch& other);

// Keeps the least distant contact of each pair of parts, and of those the kMaxContactsPerPair least
// distant, in bounded memory.
class LeastContacts {
 public:
  void Clear();
  // Adds to `work`.
  void Add(const PartContact& contact, uint64_t& work);
  // In the order of A's parts, then B's.
  std::span<const PartContact> Finish(uint64_t& work);

  bool empty() const { return contacts_.empty(); }
  // Of any contact that was added.
  double least_distance() const { return least_distance_; }
  bool truncated() const { return cutoff_ < kNone; }
  // A contact that is more distant will not be kept.
  double cutoff() const { return cutoff_; }
  size_t capacity_bytes() const { return contacts_.capacity_bytes(); }

 private:
  static constexpr double kNone = std::numeric_limits<double>::infinity();

  void Prune(uint64_t& work);

  Column<PartContact> contacts_;
  double least_distance_ = kNone;
  double cutoff_ = kNone;
};

}  // namespace hullwire::parts
