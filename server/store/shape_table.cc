#include "server/store/shape_table.h"

#include <optional>

#include "absl/strings/str_cat.h"
#include "hullwire/core/shapes/cook.h"
#include "server/store/records.h"
#include "server/store/shape_id.h"
#include "server/store/status.h"
#include "server/telemetry/text.h"

namespace hullwire::server {
namespace {

absl::Status Damaged(absl::string_view id) {
  return absl::DataLossError(absl::StrCat("the stored shape ", Quoted(id),
                                          " is damaged; delete it and register it again"));
}

}  // namespace

ShapeRow ToRow(const ShapeDefinition& definition, const Shape& shape) {
  ShapeRow row;
  row.definition = CanonicalForm(definition);
  row.id = ShapeId(row.definition);
  row.summary = SummaryRecord(shape.summary());
  if (shape.kind() == ShapeKind::kHull) row.cooked = FacesRecord(shape.polyhedron()->faces());
  return row;
}

absl::StatusOr<std::string> ShapeTable::FindId(absl::string_view reference) {
  const auto ids =
      database_.Select(LooksLikeId(reference) ? "SELECT id FROM shapes WHERE id = ?"
                                              : "SELECT shape FROM names WHERE name = ?",
                       {reference});
  if (!ids.ok()) return ids.status();
  return ids->empty() ? "" : ids->front();
}

absl::StatusOr<std::vector<std::string>> ShapeTable::IdsAfter(absl::string_view id, size_t count) {
  return database_.Select("SELECT id FROM shapes WHERE id > ? ORDER BY id LIMIT ?",
                          {id, static_cast<int64_t>(count)});
}

absl::StatusOr<std::vector<std::string>> ShapeTable::ReadNames(absl::string_view id) {
  return database_.Select("SELECT name FROM names WHERE shape = ? ORDER BY name", {id});
}

absl::StatusOr<ShapeInfo> ShapeTable::ReadInfo(absl::string_view id) {
  const auto record = ReadColumn("SELECT summary FROM shapes WHERE id = ?", id);
  if (!record.ok()) return record.status();
  const std::optional<ShapeSummary> summary = ParseSummaryRecord(*record);
  if (!summary) return Damaged(id);
  auto names = ReadNames(id);
  if (!names.ok()) return names.status();
  return ShapeInfo{std::string(id), *std::move(names), *summary};
}

absl::StatusOr<ShapeDefinition> ShapeTable::ReadDefinition(absl::string_view id) {
  const auto form = ReadColumn("SELECT definition FROM shapes WHERE id = ?", id);
  if (!form.ok()) return form.status();
  std::optional<ShapeDefinition> definition = ParseCanonicalForm(*form);
  if (!definition || ShapeId(*form) != id) return Damaged(id);
  return *std::move(definition);
}

absl::StatusOr<ShapePtr> ShapeTable::ReadShape(absl::string_view id) {
  const auto checked = [&](Result<ShapePtr> shape) -> absl::StatusOr<ShapePtr> {
    if (!shape.ok()) return Damaged(id);
    return *std::move(shape);
  };

  const auto cooked = ReadColumn("SELECT cooked FROM shapes WHERE id = ?", id);
  if (!cooked.ok()) return cooked.status();
  if (cooked->empty()) {
    const absl::StatusOr<ShapeDefinition> definition = ReadDefinition(id);
    if (!definition.ok()) return definition.status();
    return checked(Cook(*definition));
  }
  std::optional<PolyhedronFaces> faces = ParseFacesRecord(*cooked);
  if (!faces) return Damaged(id);
  return checked(RestoreHull(*std::move(faces)));
}

absl::Status ShapeTable::Insert(const ShapeRow& row) {
  using Blob = Sqlite::Blob;
  return database_.Run(
      "INSERT OR IGNORE INTO shapes (id, summary, cooked, definition) VALUES (?, ?, ?, ?)",
      {row.id, Blob{row.summary}, Blob{row.cooked}, Blob{row.definition}});
}

absl::Status ShapeTable::SetName(absl::string_view name, absl::string_view id) {
  return database_.Run("INSERT OR REPLACE INTO names (name, shape) VALUES (?, ?)", {name, id});
}

absl::Status ShapeTable::Delete(absl::string_view reference) {
  return database_.Run(LooksLikeId(reference) ? "DELETE FROM shapes WHERE id = ?"
                                              : "DELETE FROM names WHERE name = ?",
                       {reference});
}

absl::StatusOr<std::string> ShapeTable::ReadColumn(const char* sql, absl::string_view id) {
  auto values = database_.Select(sql, {id});
  if (!values.ok()) return values.status();
  if (values->size() != 1) return Damaged(id);
  return std::move(values->front());
}

}  // namespace hullwire::server
