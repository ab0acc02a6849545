#pragma once

#include <algorithm>
#include <tuple>
#include <vector>

#include "hullwire/client/contacts.h"

namespace hullwire::cli {

// About one pair.
struct Answer {
  bool hit = false;
  // The gap that counted as a hit.
  float margin = 0;
  bool swept = false;
  v1::Contacts contacts{};
};

inline std::vector<client::ContactRow> LeastDistantFirst(const v1::Contacts& contacts) {
  const client::ContactRows unsorted(contacts);
  std::vector<client::ContactRow> rows(unsorted.begin(), unsorted.end());
  std::ranges::sort(rows, {}, [](const client::ContactRow& row) {
    return std::tuple(row.distance(), row.part_a(), row.part_b());
  });
  return rows;
}

}  // namespace hullwire::cli
