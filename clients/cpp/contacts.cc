#include "hullwire/client/contacts.h"

#include <numeric>

#include "absl/strings/str_cat.h"

namespace hullwire::client {

absl::Status CheckContacts(const v1::Contacts& contacts) {
  struct Column {
    const char* name;
    int64_t length;
    int64_t expected;
  };
  const int64_t rows = contacts.distances_size();
  const int64_t points =
      std::accumulate(contacts.point_counts().begin(), contacts.point_counts().end(), int64_t{0});
  // An answer of flags may name bodies and nothing else.
  const int64_t body_pairs = rows == 0 ? contacts.bodies_size() / 2 : rows;
  for (const Column& column : {
           Column{"bodies", contacts.bodies_size(), 2 * body_pairs},
           Column{"parts", contacts.parts_size(), 2 * rows},
           Column{"normals", contacts.normals_size(), 3 * rows},
           Column{"point_counts", contacts.point_counts_size(), rows},
           Column{"points", contacts.points_size(), 3 * points},
           Column{"separations", contacts.separations_size(), points},
           Column{"point_ids", contacts.point_ids_size(), points},
           Column{"fractions", contacts.fractions_size(), contacts.fractions().empty() ? 0 : rows},
           Column{"truncated", contacts.truncated_size(), contacts.truncated_size() & ~1},
           Column{"pairs", contacts.pairs_size(), contacts.pairs().empty() ? 0 : body_pairs},
       }) {
    if (column.length != column.expected) {
      return absl::InternalError(absl::StrCat("the response's contacts.", column.name, " has ",
                                              column.length, " values, not ", column.expected));
    }
  }
  return absl::OkStatus();
}

}  // namespace hullwire::client
