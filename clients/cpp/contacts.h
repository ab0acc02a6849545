// Reads the columns of a Contacts message row by row. Nothing is copied, so the message must
// outlive its views.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <optional>

#include "absl/status/status.h"
#include "hullwire/v1/geometry.pb.h"

namespace hullwire::client {

// Whether the columns' lengths agree. The client checks this of every response that it returns.
absl::Status CheckContacts(const v1::Contacts& contacts);

struct ContactPoint {
  // On A's surface. Its partner on B is position + separation * normal.
  std::array<double, 3> position;
  float separation;
  // Stays the same while the same two features touch.
  uint32_t id;
};

class ContactRow {
 public:
  uint32_t body_a() const { return contacts_->bodies(2 * row_); }
  uint32_t body_b() const { return contacts_->bodies(2 * row_ + 1); }
  // A compound's own child, else the triangle; 0 for a convex shape.
  uint32_t part_a() const { return contacts_->parts(2 * row_); }
  uint32_t part_b() const { return contacts_->parts(2 * row_ + 1); }
  // Of a sweep: the share of the motion, 0 to 1, that the row describes.
  std::optional<float> fraction() const {
    return contacts_->fractions().empty() ? std::nullopt
                                          : std::optional(contacts_->fractions(row_));
  }
  // The pair's place in the request, where the response says.
  std::optional<uint32_t> pair() const {
    return contacts_->pairs().empty() ? std::nullopt : std::optional(contacts_->pairs(row_));
  }
  // The gap if positive, minus the penetration depth if negative.
  float distance() const { return contacts_->distances(row_); }
  // Unit, from A towards B.
  std::array<float, 3> normal() const {
    const float* xyz = &contacts_->normals().Get(3 * row_);
    return {xyz[0], xyz[1], xyz[2]};
  }
  int point_count() const { return static_cast<int>(contacts_->point_counts(row_)); }
  ContactPoint point(int index) const {
    const int point = first_point_ + index;
    const double* xyz = &contacts_->points().Get(3 * point);
    return {{xyz[0], xyz[1], xyz[2]}, contacts_->separations(point), contacts_->point_ids(point)};
  }

 private:
  friend class ContactRows;

  const v1::Contacts* contacts_ = nullptr;
  int row_ = 0;
  int first_point_ = 0;
};

// for (const ContactRow contact : ContactRows(response.contacts())) ...
class ContactRows {
 public:
  class Iterator {
   public:
    using iterator_category = std::input_iterator_tag;
    using value_type = ContactRow;
    using difference_type = std::ptrdiff_t;

    ContactRow operator*() const { return current_; }
    Iterator& operator++() {
      current_.first_point_ += current_.point_count();
      ++current_.row_;
      return *this;
    }
    Iterator operator++(int) {
      const Iterator before = *this;
      ++*this;
      return before;
    }
    bool operator==(const Iterator& other) const { return current_.row_ == other.current_.row_; }

   private:
    friend class ContactRows;
    ContactRow current_;
  };

  // `contacts` must pass CheckContacts.
  explicit ContactRows(const v1::Contacts& contacts) : contacts_(&contacts) {}
  explicit ContactRows(v1::Contacts&&) = delete;

  int size() const { return contacts_->distances_size(); }
  bool empty() const { return size() == 0; }
  Iterator begin() const { return At(0); }
  Iterator end() const { return At(size()); }

  // The pairs of bodies, A then B, that had over 256 contacts and keep only the least distant.
  int truncated_count() const { return contacts_->truncated_size() / 2; }
  std::array<uint32_t, 2> truncated(int index) const {
    return {contacts_->truncated(2 * index), contacts_->truncated(2 * index + 1)};
  }

 private:
  Iterator At(int row) const {
    Iterator iterator;
    iterator.current_.contacts_ = contacts_;
    iterator.current_.row_ = row;
    return iterator;
  }

  const v1::Contacts* contacts_;
};

}  // namespace hullwire::client
