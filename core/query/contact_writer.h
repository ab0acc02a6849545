#pragma once

#include <cstddef>
#include <cstdint>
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

  // For a sweep: the rows that follow describe this moment, at which A stands there.
  void SetMoment(double fraction, const Transform& a_in_world);

  void Add(const Contact& contact);
  // Says that the pair had more contacts than were added.
  void MarkTruncated();

 private:
  BodyPair bodies_;
  std::optional<uint32_t> listed_pair_;
  std::optional<float> fraction_;
  Transform a_in_world_;
  Contacts& contacts_;
};

}  // namespace hullwire
