#include "hullwire/core/shapes/surface/cook_height_field.h"

#include <algorithm>
#include <cmath>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "hullwire/core/base/number_text.h"
#include "hullwire/core/math/tolerances.h"
#include "hullwire/core/shapes/field_checks.h"
#include "hullwire/core/shapes/surface/height_surface.h"
#include "hullwire/core/shapes/surface/height_tree.h"

namespace hullwire {
namespace {

using std::to_string;

// `what` is "row" or "column".
Status CheckCount(const std::string& what, uint32_t count, const CookLimits& limits) {
  const std::string found = "height_field." + what + "s is " + to_string(count);
  const size_t limit = std::min<size_t>(limits.max_height_field_side, kMaxHeightFieldSide);
  if (count < 2) return InvalidArgument(found + "; the least is 2");
  if (count > limit) return ResourceExhausted(found + "; the limit is " + to_string(limit));
  return {};
}

Status CheckSpacing(const std::string& what, uint32_t count, float spacing) {
  const std::string field = "height_field." + what + "_spacing";
  if (Status sized = CheckSize(field, spacing); !sized.ok()) return sized;
  const double length = (count - 1.0) * spacing;
  if (length <= kMaxLocalCoordinate) return {};
  return InvalidArgument(field + " puts the last " + what + " at " + NumberText(length) +
                         ", beyond the limit of " + NumberText(kMaxLocalCoordinate));
}

// Multiplies each by `factor`.
Status ScaleHeights(std::vector<float>& heights, double factor) {
  for (size_t index = 0; index < heights.size(); ++index) {
    const double height = heights[index] * factor;
    if (std::abs(height) > kMaxLocalCoordinate) {
      return OutOfRange("height_field.heights[" + to_string(index) + "]", height);
    }
    heights[index] = static_cast<float>(height);
  }
  return {};
}

Status CheckLayout(const HeightFieldDefinition& field, const CookLimits& limits) {
  if (field.up != Axis::kY && field.up != Axis::kZ) {
    return InvalidArgument("height_field.up must be Y or Z");
  }
  Status checked = CheckCount("row", field.rows, limits);
  if (checked.ok()) checked = CheckCount("column", field.columns, limits);
  if (checked.ok()) checked = CheckSpacing("row", field.rows, field.row_spacing);
  if (checked.ok()) checked = CheckSpacing("column", field.columns, field.column_spacing);
  const size_t samples = size_t{field.rows} * field.columns;
  if (!checked.ok() || field.heights.size() == samples) return checked;
  return InvalidArgument("height_field.heights has " + to_string(field.heights.size()) +
                         " numbers, but " + to_string(field.rows) + " rows of " +
                         to_string(field.columns) + " columns need " + to_string(samples));
}

std::vector<float> Places(uint32_t count, double spacing) {
  std::vector<float> places(count);
  for (uint32_t index = 0; index < count; ++index)
    places[index] = static_cast<float>(index * spacing);
  return places;
}

Status ScalePlaces(const std::string& what, std::vector<float>& places, double factor) {
  const auto spacing = static_cast<float>(std::abs(places[1] * factor));
  if (Status checked = CheckSpacing(what, places.size(), spacing); !checked.ok()) return checked;
  for (float& place : places) place = static_cast<float>(place * factor);
  return {};
}

Result<ShapePtr> MakeShape(HeightGrid grid) {
  auto surface = std::make_unique<const HeightSurface>(std::move(grid));
  const ShapeSummary summary = surface->summary();
  if (summary.face_count == 0) {
    return InvalidArgument("height_field.heights leave no triangle: each has a corner that is NaN");
  }
  return std::make_shared<const Shape>(ShapeKind::kHeightField, summary, std::move(surface));
}

}  // namespace

Result<ShapePtr> CookHeightField(const HeightFieldDefinition& field, const CookLimits& limits) {
  if (const Status checked = CheckLayout(field, limits); !checked.ok()) return checked.error();
  HeightGrid grid{.heights = field.heights,
                  .row_places = Places(field.rows, field.row_spacing),
                  .column_places = Places(field.columns, field.column_spacing),
                  .up = static_cast<int>(field.up),
                  .rows_turn_to_columns = field.up == Axis::kY};
  if (const Status checked = ScaleHeights(grid.heights, 1); !checked.ok()) return checked.error();
  return MakeShape(std::move(grid));
}

Result<ShapePtr> ScaleHeightField(const Shape& field, const Vec3d& scale) {
  const HeightGrid& original = static_cast<const HeightSurface&>(*field.surface()).grid();
  if (scale[original.up] < 0) {
    return InvalidArgument("a height field cannot be mirrored along its up axis");
  }
  HeightGrid grid = original;
  const double row_factor = scale[grid.row_axis()];
  Status scaled = ScalePlaces("row", grid.row_places, row_factor);
  if (scaled.ok()) scaled = ScalePlaces("column", grid.column_places, scale.x);
  if (scaled.ok()) scaled = ScaleHeights(grid.heights, scale[grid.up]);
  if (!scaled.ok()) return scaled.error();
  if ((row_factor < 0) != (scale.x < 0)) grid.rows_turn_to_columns = !grid.rows_turn_to_columns;
  return MakeShape(std::move(grid));
}

}  // namespace hullwire
