#pragma once

#include <string>

#include "server/store/bytes.h"
#include "server/store/records.h"
#include "server/store/shape_id.h"

namespace hullwire::server {

// A row of `shapes`, as a backup holds it.
struct ShapeRecord {
  std::string Serialize() const {
    std::string payload;
    AppendField(payload, 1, id);
    AppendField(payload, 2, summary);
    AppendField(payload, 3, cooked);
    return payload;
  }

  bool Parse(absl::string_view payload) {
    FieldReader fields(payload);
    return fields.Read(1, id) && fields.Read(2, summary) && fields.Read(3, cooked) &&
           fields.read_all() && IsSound();
  }

  bool IsSound() const {
    return IsId(id) && ParseSummaryRecord(summary) && (cooked.empty() || ParseFacesRecord(cooked));
  }

  std::string id;
  std::string summary;
  std::string cooked;
};

}  // namespace hullwire::server
