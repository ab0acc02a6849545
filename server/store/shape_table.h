#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "absl/status/statusor.h"
#include "hullwire/core/shapes/shape.h"
#include "server/store/database.h"
#include "server/store/loaded_shape.h"
#include "server/store/recipe.h"

namespace hullwire::server {

struct ShapeInfo {
  std::string id;
  // In byte order.
  std::vector<std::string> names;
  ShapeSummary summary;
};

absl::Status NoSuchShape(absl::string_view reference);
absl::Status DamagedShape(absl::string_view id);

// The SQL about shapes and names. For one thread at a time. Whatever reads a shape that is not
// stored fails with NoSuchShape.
class ShapeTable {
 public:
  // Borrows it.
  explicit ShapeTable(Connection& database) : database_(database) {}

  // The id that an id or name stands for.
  absl::StatusOr<std::string> FindId(absl::string_view reference);
  // In rising order of id, with at most `max_names` names in all.
  absl::StatusOr<std::vector<ShapeInfo>> ReadInfosAfter(absl::string_view id, size_t count,
                                                        size_t max_names);

  absl::StatusOr<std::vector<std::string>> ReadNames(absl::string_view id);
  absl::StatusOr<ShapeInfo> ReadInfo(absl::string_view id);
  // Absent for all but hulls. Other kinds' features do not depend on the release that cooks them.
  absl::StatusOr<std::optional<PolyhedronFaces>> ReadFaces(absl::string_view id);
  // The canonical form is stored in pieces, so that others can use the table between two.
  absl::StatusOr<size_t> ReadFormSize(absl::string_view id);
  absl::StatusOr<std::string> ReadFormPiece(absl::string_view id, size_t index);
  // The ids of the shapes that its recipe refers to, and of the first `count` that refer to it.
  absl::StatusOr<std::vector<std::string>> ReadUses(absl::string_view id);
  absl::StatusOr<std::vector<std::string>> ReadUsers(absl::string_view id, size_t count);
  // A scene whose checkpoint needs it, if any.
  absl::StatusOr<std::vector<std::string>> ReadPinner(absl::string_view id);

  absl::Status InSnapshot(FunctionRef<absl::Status()> read) { return database_.InSnapshot(read); }
  // Keeps the stored shape if there is one, and with it the feature indices that clients know.
  // False if those are not `loaded`'s.
  absl::StatusOr<bool> Insert(const LoadedShape& loaded, const ShapeRecipe& recipe);
  // No loan or pin of it is written until the transaction ends.
  absl::Status Lock(absl::string_view id);
  absl::Status SetName(absl::string_view name, absl::string_view id);
  // A name alone, or by its id a shape and all its names.
  absl::Status Delete(absl::string_view reference);

 private:
  absl::Status InsertForm(absl::string_view id, const ShapeRecipe& recipe);
  // Of a statement that gives one value for every stored shape.
  absl::StatusOr<std::string> OnlyValue(absl::StatusOr<std::vector<std::string>> values,
                                        absl::string_view id);

  Connection& database_;
};

}  // namespace hullwire::server
