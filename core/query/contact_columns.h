#pragma once

#include <cstddef>
#include <tuple>

#include "hullwire/core/query/contacts.h"

namespace hullwire {

inline constexpr std::tuple kColumnsOfContacts{
    &Contacts::bodies,       &Contacts::parts,  &Contacts::distances,   &Contacts::normals,
    &Contacts::point_counts, &Contacts::points, &Contacts::separations, &Contacts::point_ids,
    &Contacts::fractions,    &Contacts::pairs,  &Contacts::truncated};
inline constexpr size_t kContactColumns = std::tuple_size_v<decltype(kColumnsOfContacts)>;

// Calls visit with a pointer to each member of Contacts, in order.
template <class Visit>
void ForEachColumn(Visit visit) {
  std::apply([&](auto... column) { (visit(column), ...); }, kColumnsOfContacts);
}

}  // namespace hullwire
