#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>
#include <optional>

#include "hullwire/core/math/transform.h"
#include "hullwire/core/query/batch.h"
#include "hullwire/core/query/contact.h"
#include "hullwire/core/query/contacts.h"

namespace hullwire {

// Appends one pair's rows. It borrows `contacts`.
class ContactWriter {
 public:
  ContactWriter(const Batch& batch, size_t pair, Contacts& contacts);

  // For a sweep: the rows that follow describe this moment, at which A stands there. The fraction
  // is rounded down. A distance or a separation above `max_distance` is written as that.
  void SetMoment(double fraction, const Transform& a_in_world, double max_distance);
  // Of the contacts that follow, only the first of the least distant stays.
  void KeepLeastDistant() { keeps_one_ = true; }

  void Add(const Contact& contact);
  // Says that the pair had more contacts than were added.
  void MarkTruncated();

 private:
  void RemoveLast();

  BodyPair bodies_;
  std::optional<uint32_t> listed_pair_;
  std::optional<float> fraction_;
  double max_distance_ = std::numeric_limits<double>::infinity();
  bool keeps_one_ = false;
  std::optional<double> kept_distance_;
  Transform a_in_world_;
  Contacts& contacts_;
};

}  // namespace hullwire
