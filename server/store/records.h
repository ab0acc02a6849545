// What cooking found, as stored. Each record starts with a version and ends with a checksum, since
// SQLite does not notice a changed byte and a changed vertex would give wrong answers.
#pragma once

#include <optional>
#include <string>

#include "absl/strings/string_view.h"
#include "hullwire/core/shapes/polyhedron.h"
#include "hullwire/core/shapes/shape.h"

namespace hullwire::server {

std::string SummaryRecord(const ShapeSummary& summary);
std::string FacesRecord(const PolyhedronFaces& faces);

// Absent if the record is damaged.
std::optional<ShapeSummary> ParseSummaryRecord(absl::string_view record);
std::optional<PolyhedronFaces> ParseFacesRecord(absl::string_view record);

}  // namespace hullwire::server
