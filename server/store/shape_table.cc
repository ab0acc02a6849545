#include "server/store/shape_table.h"

#include <algorithm>

#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "server/store/records.h"
#include "server/store/shape_id.h"
#include "server/store/status.h"
#include "server/telemetry/text.h"

namespace hullwire::server {
namespace {

constexpr size_t kFormPieceBytes = size_t{1} << 20;

}  // namespace

absl::Status NoSuchShape(absl::string_view reference) {
  return absl::NotFoundError(absl::StrCat(
      "no shape has the ", LooksLikeId(reference) ? "id " : "name ", Quoted(reference)));
}

absl::Status DamagedShape(absl::string_view id) {
  return absl::DataLossError(absl::StrCat("the stored shape ", Quoted(id),
                                          " is damaged; delete it and register it again"));
}

absl::StatusOr<std::string> ShapeTable::FindId(absl::string_view reference) {
  const auto ids =
      database_.Select(LooksLikeId(reference) ? "SELECT id FROM shapes WHERE id = ?"
                                              : "SELECT shape FROM names WHERE name = ?",
                       {reference});
  if (!ids.ok()) return ids.status();
  if (ids->empty()) return NoSuchShape(reference);
  return ids->front();
}

absl::StatusOr<std::vector<ShapeInfo>> ShapeTable::ReadInfosAfter(absl::string_view id,
                                                                  size_t count, size_t max_names) {
  const auto rows =
      database_.Select("SELECT id, summary FROM shapes WHERE id > ? ORDER BY id LIMIT ?",
                       {id, static_cast<int64_t>(count)});
  if (!rows.ok()) return rows.status();
  std::vector<ShapeInfo> infos;
  for (size_t i = 0; i < rows->size(); i += 2) {
    const std::optional<ShapeSummary> summary = ParseSummaryRecord((*rows)[i + 1]);
    if (!summary) return DamagedShape((*rows)[i]);
    infos.push_back({(*rows)[i], {}, *summary});
  }
  if (infos.empty()) return infos;

  auto names = database_.Select(
      "SELECT shape, name FROM names WHERE shape > ? AND shape <= ? ORDER BY shape, name LIMIT ?",
      {id, infos.back().id, static_cast<int64_t>(max_names)});
  if (!names.ok()) return names.status();
  for (size_t i = 0; i < names->size(); i += 2) {
    const auto info = std::ranges::lower_bound(infos, (*names)[i], {}, &ShapeInfo::id);
    if (info == infos.end() || info->id != (*names)[i]) return DamagedShape((*names)[i]);
    info->names.push_back(std::move((*names)[i + 1]));
  }
  return infos;
}

absl::StatusOr<std::vector<std::string>> ShapeTable::ReadNames(absl::string_view id) {
  return database_.Select("SELECT name FROM names WHERE shape = ? ORDER BY name", {id});
}

absl::StatusOr<ShapeInfo> ShapeTable::ReadInfo(absl::string_view id) {
  const auto record =
      OnlyValue(database_.Select("SELECT summary FROM shapes WHERE id = ?", {id}), id);
  if (!record.ok()) return record.status();
  const std::optional<ShapeSummary> summary = ParseSummaryRecord(*record);
  if (!summary) return DamagedShape(id);
  auto names = ReadNames(id);
  if (!names.ok()) return names.status();
  return ShapeInfo{std::string(id), *std::move(names), *summary};
}

absl::StatusOr<std::optional<PolyhedronFaces>> ShapeTable::ReadFaces(absl::string_view id) {
  const auto record =
      OnlyValue(database_.Select("SELECT cooked FROM shapes WHERE id = ?", {id}), id);
  if (!record.ok()) return record.status();
  if (record->empty()) return std::optional<PolyhedronFaces>();
  std::optional<PolyhedronFaces> faces = ParseFacesRecord(*record);
  if (!faces) return DamagedShape(id);
  return faces;
}

absl::StatusOr<size_t> ShapeTable::ReadFormSize(absl::string_view id) {
  const auto digits = OnlyValue(
      database_.Select("SELECT sum(length(bytes)) FROM forms WHERE shape = ? GROUP BY shape", {id}),
      id);
  if (!digits.ok()) return digits.status();
  size_t size = 0;
  if (!absl::SimpleAtoi(*digits, &size)) return DamagedShape(id);
  return size;
}

absl::StatusOr<std::string> ShapeTable::ReadFormPiece(absl::string_view id, size_t index) {
  return OnlyValue(database_.Select("SELECT bytes FROM forms WHERE shape = ? AND piece = ?",
                                    {id, static_cast<int64_t>(index)}),
                   id);
}

absl::StatusOr<std::vector<std::string>> ShapeTable::ReadUses(absl::string_view id) {
  HULLWIRE_RETURN_IF_ERROR(FindId(id).status());
  auto uses = database_.Select("SELECT used FROM uses WHERE shape = ? ORDER BY used", {id});
  if (!uses.ok()) return uses;
  for (const std::string& used : *uses) {
    if (absl::IsNotFound(FindId(used).status())) return DamagedShape(id);
  }
  return uses;
}

absl::StatusOr<std::vector<std::string>> ShapeTable::ReadUsers(absl::string_view id, size_t count) {
  return database_.Select("SELECT shape FROM uses WHERE used = ? ORDER BY shape LIMIT ?",
                          {id, static_cast<int64_t>(count)});
}

absl::StatusOr<std::vector<std::string>> ShapeTable::ReadPinner(absl::string_view id) {
  return database_.Select("SELECT scene FROM pins WHERE shape = ? ORDER BY scene LIMIT 1", {id});
}

absl::StatusOr<bool> ShapeTable::Insert(const LoadedShape& loaded, const ShapeRecipe& recipe) {
  const Shape& shape = *loaded.shape;
  const bool is_hull = shape.kind() == ShapeKind::kHull;
  if (const absl::Status found = FindId(loaded.id).status(); !absl::IsNotFound(found)) {
    if (!found.ok()) return found;
    if (!is_hull) return true;
    const auto faces = ReadFaces(loaded.id);
    if (!faces.ok()) return faces.status();
    return *faces == shape.polyhedron()->faces();
  }

  const std::string summary = SummaryRecord(shape.summary());
  const std::string cooked = is_hull ? FacesRecord(shape.polyhedron()->faces()) : "";
  HULLWIRE_RETURN_IF_ERROR(
      database_.Run("INSERT INTO shapes (id, summary, cooked) VALUES (?, ?, ?)",
                    {loaded.id, Blob{summary}, Blob{cooked}}));
  for (const LoadedPtr& used : loaded.uses) {
    HULLWIRE_RETURN_IF_ERROR(FindId(used->id).status());
    HULLWIRE_RETURN_IF_ERROR(
        database_.Run("INSERT INTO uses (shape, used) VALUES (?, ?)", {loaded.id, used->id}));
  }
  HULLWIRE_RETURN_IF_ERROR(InsertForm(loaded.id, recipe));
  return true;
}

absl::Status ShapeTable::Lock(absl::string_view id) {
  return database_.Run("SELECT id FROM shapes WHERE id = ? FOR_UPDATE", {id});
}

absl::Status ShapeTable::SetName(absl::string_view name, absl::string_view id) {
  return database_.Run(
      "INSERT INTO names (name, shape) VALUES (?, ?)"
      " ON CONFLICT (name) DO UPDATE SET shape = excluded.shape",
      {name, id});
}

absl::Status ShapeTable::Delete(absl::string_view reference) {
  return database_.Run(LooksLikeId(reference) ? "DELETE FROM shapes WHERE id = ?"
                                              : "DELETE FROM names WHERE name = ?",
                       {reference});
}

absl::Status ShapeTable::InsertForm(absl::string_view id, const ShapeRecipe& recipe) {
  absl::Status status;
  std::string piece;
  int64_t index = 0;
  const auto flush = [&] {
    status = database_.Run("INSERT INTO forms (shape, piece, bytes) VALUES (?, ?, ?)",
                           {id, index++, Blob{piece}});
    piece.clear();
  };
  WriteCanonicalForm(recipe, [&](absl::string_view bytes) {
    while (status.ok() && !bytes.empty()) {
      const absl::string_view part = bytes.substr(0, kFormPieceBytes - piece.size());
      piece.append(part.data(), part.size());
      bytes.remove_prefix(part.size());
      if (piece.size() == kFormPieceBytes) flush();
    }
  });
  if (status.ok() && !piece.empty()) flush();
  return status;
}

absl::StatusOr<std::string> ShapeTable::OnlyValue(absl::StatusOr<std::vector<std::string>> values,
                                                  absl::string_view id) {
  if (!values.ok()) return values.status();
  if (values->size() == 1) return std::move(values->front());
  HULLWIRE_RETURN_IF_ERROR(FindId(id).status());
  return DamagedShape(id);
}

}  // namespace hullwire::server
