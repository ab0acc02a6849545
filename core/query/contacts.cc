#include "hullwire/core/query/contacts.h"

#include <tuple>

namespace hullwire {
namespace {

template <class Visit>
void ForEachColumn(Visit visit) {
  std::apply([&](auto... column) { (visit(column), ...); },
             std::tuple{&Contacts::bodies, &Contacts::parts, &Contacts::distances,
                        &Contacts::normals, &Contacts::point_counts, &Contacts::points,
                        &Contacts::separations, &Contacts::point_ids, &Contacts::fractions,
                        &Contacts::pairs, &Contacts::truncated});
}

}  // namespace

void Contacts::clear() {
  ForEachColumn([&](auto column) { (this->*column).clear(); });
}

void Contacts::Append(const Contacts& more) {
  ForEachColumn([&](auto column) { (this->*column).Append(more.*column); });
}

size_t Contacts::capacity_bytes() const {
  size_t bytes = 0;
  ForEachColumn([&](auto column) { bytes += (this->*column).capacity_bytes(); });
  return bytes;
}

}  // namespace hullwire
