#pragma once

#include <cstddef>
#include <string>
#include <utility>
#include <vector>

#include "absl/status/statusor.h"
#include "hullwire/core/shapes/definition.h"
#include "hullwire/core/shapes/shape.h"
#include "server/store/sqlite.h"

namespace hullwire::server {

// A shape as it is written.
struct ShapeRow {
  std::string id;
  std::string summary;
  // Empty for a kind whose features do not depend on the release that cooks it.
  std::string cooked;
  std::string definition;
};

ShapeRow ToRow(const ShapeDefinition& definition, const Shape& shape);

struct ShapeInfo {
  std::string id;
  // In byte order.
  std::vector<std::string> names;
  ShapeSummary summary;
};

// All the SQL about shapes and names. For one thread at a time.
class ShapeTable {
 public:
  explicit ShapeTable(Sqlite database) : database_(std::move(database)) {}

  // The id that an id or name stands for, or "".
  absl::StatusOr<std::string> FindId(absl::string_view reference);
  // In rising order.
  absl::StatusOr<std::vector<std::string>> IdsAfter(absl::string_view id, size_t count);

  // These take the id of a stored shape.
  absl::StatusOr<std::vector<std::string>> ReadNames(absl::string_view id);
  absl::StatusOr<ShapeInfo> ReadInfo(absl::string_view id);
  absl::StatusOr<ShapeDefinition> ReadDefinition(absl::string_view id);
  absl::StatusOr<ShapePtr> ReadShape(absl::string_view id);

  absl::Status InTransaction(FunctionRef<absl::Status()> change) {
    return database_.InTransaction(change);
  }
  // Keeps the stored row if there is one, and with it the feature indices that clients know.
  absl::Status Insert(const ShapeRow& row);
  absl::Status SetName(absl::string_view name, absl::string_view id);
  // A name alone, or by its id a shape and all its names.
  absl::Status Delete(absl::string_view reference);

 private:
  absl::StatusOr<std::string> ReadColumn(const char* sql, absl::string_view id);

  Sqlite database_;
};

}  // namespace hullwire::server
