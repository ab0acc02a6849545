#include "hullwire/core/query/contacts.h"

#include "hullwire/core/query/contact_columns.h"

namespace hullwire {

void Contacts::clear() {
  ForEachColumn([&](auto column) { (this->*column).clear(); });
}

void Contacts::Append(const Contacts& more) {
  ForEachColumn([&](auto column) { (this->*column).Append(more.*column); });
}

RowRange Contacts::AppendRows(const Contacts& from, const RowRange& range) {
  const RowRange placed{static_cast<uint32_t>(size()), range.rows,
                        static_cast<uint32_t>(separations.size()), range.points};
  if (range.rows == 0) return placed;
  const auto copy = [&](auto column, size_t width, size_t first, size_t count) {
    (this->*column).Append({(from.*column).data() + width * first, width * count});
  };
  copy(&Contacts::bodies, 2, range.first_row, range.rows);
  copy(&Contacts::parts, 2, range.first_row, range.rows);
  copy(&Contacts::distances, 1, range.first_row, range.rows);
  copy(&Contacts::normals, 3, range.first_row, range.rows);
  copy(&Contacts::point_counts, 1, range.first_row, range.rows);
  if (!from.fractions.empty()) copy(&Contacts::fractions, 1, range.first_row, range.rows);
  copy(&Contacts::points, 3, range.first_point, range.points);
  copy(&Contacts::separations, 1, range.first_point, range.points);
  copy(&Contacts::point_ids, 1, range.first_point, range.points);
  return placed;
}

size_t Contacts::capacity_bytes() const {
  size_t bytes = 0;
  ForEachColumn([&](auto column) { bytes += (this->*column).capacity_bytes(); });
  return bytes;
}

}  // namespace hullwire
