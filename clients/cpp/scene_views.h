// Reads a scene's events and answers row by row. Nothing is copied, so a message must outlive its
// views. The client has checked the lengths of every response that it returns.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <iterator>

#include "hullwire/client/contacts.h"
#include "hullwire/v1/scenes.pb.h"

namespace hullwire::client {

// The rows of `Row::Columns`, each made when it is read.
template <class Row>
class Rows {
 public:
  using Columns = typename Row::Columns;

  class Iterator {
   public:
    using iterator_category = std::input_iterator_tag;
    using value_type = Row;
    using difference_type = std::ptrdiff_t;

    Iterator() = default;
    Iterator(const Columns* columns, int index) : columns_(columns), index_(index) {}

    Row operator*() const { return Row::At(*columns_, index_); }
    Iterator& operator++() {
      ++index_;
      return *this;
    }
    Iterator operator++(int) { return {columns_, index_++}; }
    bool operator==(const Iterator&) const = default;

   private:
    const Columns* columns_ = nullptr;
    int index_ = 0;
  };

  using value_type = Row;
  using const_iterator = Iterator;

  explicit Rows(const Columns& columns) : columns_(&columns) {}
  explicit Rows(Columns&&) = delete;

  int size() const { return Row::Count(*columns_); }
  bool empty() const { return size() == 0; }
  Row operator[](int index) const { return Row::At(*columns_, index); }
  Iterator begin() const { return {columns_, 0}; }
  Iterator end() const { return {columns_, size()}; }

 private:
  const Columns* columns_;
};

namespace internal {

template <size_t kWidth, class T>
std::array<T, kWidth> RowOf(const google::protobuf::RepeatedField<T>& column, int index) {
  std::array<T, kWidth> row;
  std::copy_n(column.data() + kWidth * index, kWidth, row.begin());
  return row;
}

}  // namespace internal

struct BodyPair {
  uint32_t a;
  uint32_t b;

  bool operator==(const BodyPair&) const = default;

  using Columns = google::protobuf::RepeatedField<uint32_t>;
  static int Count(const Columns& ids) { return ids.size() / 2; }
  static BodyPair At(const Columns& ids, int i) { return {ids[2 * i], ids[2 * i + 1]}; }
};
// for (const auto [a, b] : BodyPairs(response.triggers().entered())) ...
// It also reads the `bodies` of contacts, which are all there is with DETAIL_FLAGS.
using BodyPairs = Rows<BodyPair>;

struct RayHit {
  // The ray's index in its batch.
  uint32_t ray;
  uint32_t body;
  uint32_t part;
  float fraction;
  std::array<double, 3> point;
  std::array<float, 3> normal;

  using Columns = v1::RayHits;
  static int Count(const Columns& hits) { return hits.rays_size(); }
  static RayHit At(const Columns& hits, int i) {
    return {hits.rays(i),
            hits.bodies(i),
            hits.parts(i),
            hits.fractions(i),
            internal::RowOf<3>(hits.points(), i),
            internal::RowOf<3>(hits.normals(), i)};
  }
};
// A ray with no row missed, unless it is among the message's `expired`.
using RayHitRows = Rows<RayHit>;

struct SlideEnd {
  std::array<double, 3> position;
  bool blocked;
  bool grounded;
  std::array<float, 3> ground_normal;

  using Columns = v1::SlideEnds;
  static int Count(const Columns& ends) { return ends.blocked_size(); }
  static SlideEnd At(const Columns& ends, int i) {
    return {internal::RowOf<3>(ends.positions(), i), ends.blocked(i), ends.grounded(i),
            internal::RowOf<3>(ends.ground_normals(), i)};
  }
};
// One row per move.
using SlideEndRows = Rows<SlideEnd>;

struct MovedBody {
  uint32_t id;
  // In the world's frame.
  std::array<double, 3> position;
  std::array<float, 4> rotation;

  using Columns = v1::WatchResponse;
  static int Count(const Columns& update) { return update.moved_size(); }
  static MovedBody At(const Columns& update, int i) {
    return {update.moved(i), internal::RowOf<3>(update.poses().positions(), i),
            internal::RowOf<4>(update.poses().rotations(), i)};
  }
};
using MovedBodies = Rows<MovedBody>;

}  // namespace hullwire::client
