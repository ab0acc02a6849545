#include "hullwire/client/contacts.h"

#include <numeric>

#include "hullwire/client/internal/lengths.h"

namespace hullwire::client {

absl::Status CheckContacts(const v1::Contacts& contacts) {
  const int64_t rows = contacts.distances_size();
  const int64_t points =
      std::accumulate(contacts.point_counts().begin(), contacts.point_counts().end(), int64_t{0});
  // An answer of flags may name bodies and nothing else.
  const int64_t body_pairs = rows == 0 ? contacts.bodies_size() / 2 : rows;
  return internal::CheckLengths(
      "contacts",
      {
          {"bodies", contacts.bodies_size(), 2 * body_pairs},
          {"parts", contacts.parts_size(), 2 * rows},
          {"normals", contacts.normals_size(), 3 * rows},
          {"point_counts", contacts.point_counts_size(), rows},
          {"points", contacts.points_size(), 3 * points},
          {"separations", contacts.separations_size(), points},
          {"point_ids", contacts.point_ids_size(), points},
          {"fractions", contacts.fractions_size(), contacts.fractions().empty() ? 0 : rows},
          {"truncated", contacts.truncated_size(), contacts.truncated_size() & ~1},
          {"pairs", contacts.pairs_size(), contacts.pairs().empty() ? 0 : body_pairs},
      });
}

}  // namespace hullwire::client
