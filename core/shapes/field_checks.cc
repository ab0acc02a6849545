#include "hullwire/core/shapes/field_checks.h"

#include <cmath>

#include "hullwire/core/base/number_text.h"
#include "hullwire/core/math/tolerances.h"

namespace hullwire {

Error OutOfRange(const std::string& field, double value) {
  const std::string found = field + " is " + NumberText(value);
  if (!std::isfinite(value)) return InvalidArgument(found);
  return InvalidArgument(found + ", beyond the limit of " + NumberText(kMaxLocalCoordinate));
}

Status CheckSize(const std::string& field, float size) {
  if (!std::isfinite(size) || size > kMaxLocalCoordinate) return OutOfRange(field, size);
  if (size >= kMinReach) return {};
  return InvalidArgument(
      field + " is " + NumberText(size) +
      (size > 0 ? "; the least is " + NumberText(kMinReach) : "; it must be positive"));
}

Status CheckReach(const std::string& field, double reach) {
  if (reach >= kMinReach) return {};
  return InvalidArgument(field + " reach only " + NumberText(reach) +
                         " from the origin; the least is " + NumberText(kMinReach));
}

Status CheckTriples(const std::string& field, size_t count, size_t limit, const char* things) {
  if (count == 0) return InvalidArgument(field + " is empty");
  if (count % 3 != 0) {
    return InvalidArgument(field + " has " + std::to_string(count) +
                           " numbers, which is not a multiple of 3");
  }
  if (count / 3 <= limit) return {};
  return ResourceExhausted(field + " has " + std::to_string(count / 3) + " " + things +
                           "; the limit is " + std::to_string(limit));
}

Status CheckPoints(const std::string& field, std::span<const float> coordinates, size_t limit) {
  if (Status sized = CheckTriples(field, coordinates.size(), limit, "points"); !sized.ok()) {
    return sized;
  }
  for (size_t index = 0; index < coordinates.size(); ++index) {
    if (!(std::abs(coordinates[index]) <= kMaxLocalCoordinate)) {
      return OutOfRange(field + "[" + std::to_string(index) + "]", coordinates[index]);
    }
  }
  return {};
}

}  // namespace hullwire
