#include "server/store/scene_table.h"

#include <utility>

#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "server/store/shape_pins.h"
#include "server/store/status.h"
#include "server/telemetry/text.h"

#define HULLWIRE_SELECT_SCENES                                                                \
  "SELECT name, instance, durable, expires, epoch, coalesce(owner, 0), released, wanted_by, " \
  "fence,"                                                                                    \
  " revision, summary FROM scenes "

namespace hullwire::server {
namespace {

absl::StatusOr<std::vector<SceneRow>> SelectRows(Connection& connection, const char* sql,
                                                 Connection::Parameters parameters) {
  constexpr size_t kColumns = 11;
  auto values = connection.Select(sql, parameters);
  if (!values.ok()) return values.status();
  std::vector<SceneRow> rows(values->size() / kColumns);
  std::string* next = values->data();
  for (SceneRow& row : rows) {
    bool is_whole = true;
    const auto number = [&] {
      int64_t value = 0;
      is_whole &= absl::SimpleAtoi(*next++, &value);
      return value;
    };
    row.name = std::move(*next++);
    row.instance = number();
    row.durable = number() != 0;
    row.expires = number() != 0;
    row.epoch = number();
    row.owner = number();
    row.released = number() != 0;
    row.wanted_by = number();
    row.fence = number();
    row.revision = number();
    row.summary = std::move(*next++);
    if (!is_whole) {
      return absl::DataLossError(
          absl::StrCat("the row of scene ", Quoted(row.name), " is damaged"));
    }
  }
  return rows;
}

// Of a statement that ends in RETURNING.
absl::StatusOr<bool> Changes(Connection& connection, const char* sql,
                             Connection::Parameters parameters) {
  const auto changed = connection.Select(sql, parameters);
  if (!changed.ok()) return changed.status();
  return !changed->empty();
}

absl::Status RequireChange(const absl::StatusOr<bool>& changed) {
  if (!changed.ok() || *changed) return changed.status();
  return absl::AbortedError("another replica was quicker");
}

}  // namespace

absl::StatusOr<std::optional<SceneRow>> ReadScene(Connection& connection, absl::string_view name) {
  auto rows = SelectRows(connection, HULLWIRE_SELECT_SCENES "WHERE name = ?", {name});
  if (!rows.ok()) return rows.status();
  if (rows->empty()) return std::optional<SceneRow>();
  return std::optional(std::move(rows->front()));
}

absl::StatusOr<std::vector<SceneRow>> ReadScenesFrom(Connection& connection, absl::string_view name,
                                                     size_t count) {
  return SelectRows(connection, HULLWIRE_SELECT_SCENES "WHERE name >= ? ORDER BY name LIMIT ?",
                    {name, static_cast<int64_t>(count)});
}

absl::StatusOr<std::vector<SceneRow>> ReadScenesOf(Connection& connection, int64_t owner) {
  return SelectRows(connection, HULLWIRE_SELECT_SCENES "WHERE owner = ?", {owner});
}

absl::StatusOr<std::vector<SceneRow>> ReadWantedScenesOf(Connection& connection, int64_t owner) {
  return SelectRows(connection, HULLWIRE_SELECT_SCENES "WHERE owner = ? AND wanted_by > 0",
                    {owner});
}

absl::StatusOr<std::vector<SceneRow>> ReadPerishableScenes(Connection& connection) {
  return SelectRows(connection,
                    HULLWIRE_SELECT_SCENES "WHERE owner IS NULL AND (expires = 1 OR durable = 0)",
                    {});
}

absl::StatusOr<int64_t> CountScenes(Connection& connection) {
  return connection.SelectNumber("SELECT count(*) FROM scenes", {});
}

absl::Status InsertScene(Connection& connection, const SceneRow& row) {
  const absl::StatusOr<bool> inserted = Changes(
      connection,
      "INSERT INTO scenes (name, instance, durable, expires, epoch, owner, released, wanted_by,"
      " fence, revision, summary) VALUES (?, ?, ?, ?, ?, nullif(?, 0), ?, 0, ?, ?, ?)"
      " ON CONFLICT (name) DO NOTHING RETURNING fence",
      {row.name, row.instance, int64_t{row.durable}, int64_t{row.expires}, row.epoch, row.owner,
       int64_t{row.released}, row.fence, row.revision, Blob{row.summary}});
  if (!inserted.ok() || *inserted) return inserted.status();
  return absl::AlreadyExistsError(absl::StrCat("scene ", Quoted(row.name), " already exists"));
}

absl::Status AskForScene(Connection& connection, const SceneRow& row, int64_t asker) {
  return connection.Run(
      "UPDATE scenes SET wanted_by = ? WHERE name = ? AND owner = ? AND wanted_by = 0",
      {asker, row.name, row.owner});
}

absl::Status ClaimScene(Connection& connection, const SceneRow& row, int64_t owner, int64_t epoch) {
  return RequireChange(
      Changes(connection,
              "UPDATE scenes SET owner = nullif(?, 0), epoch = ?, released = 0, wanted_by = 0,"
              " fence = fence + 1, revision = revision + 1"
              " WHERE name = ? AND instance = ? AND revision = ? RETURNING fence",
              {owner, epoch, row.name, row.instance, row.revision}));
}

absl::Status DisownScene(Connection& connection, const SceneRow& row) {
  return RequireChange(Changes(connection,
                               "UPDATE scenes SET owner = NULL, revision = revision + 1"
                               " WHERE name = ? AND instance = ? AND revision = ? RETURNING fence",
                               {row.name, row.instance, row.revision}));
}

absl::Status DeleteUnchangedScene(Connection& connection, const SceneRow& row) {
  HULLWIRE_RETURN_IF_ERROR(RequireChange(
      Changes(connection,
              "DELETE FROM scenes WHERE name = ? AND instance = ? AND revision = ? RETURNING fence",
              {row.name, row.instance, row.revision})));
  return PinShapes(connection, row.name, {});
}

absl::StatusOr<bool> UpdateHeldScene(Connection& connection, const SceneRow& row) {
  return Changes(connection,
                 "UPDATE scenes SET summary = ?1, released = ?2, revision = revision + 1,"
                 " owner = CASE WHEN ?2 = 0 THEN owner END"
                 " WHERE name = ?3 AND instance = ?4 AND fence = ?5 RETURNING fence",
                 {Blob{row.summary}, int64_t{row.released}, row.name, row.instance, row.fence});
}

absl::StatusOr<bool> DeleteHeldScene(Connection& connection, const SceneRow& row) {
  absl::StatusOr<bool> deleted =
      Changes(connection,
              "DELETE FROM scenes WHERE name = ? AND instance = ? AND fence = ? RETURNING fence",
              {row.name, row.instance, row.fence});
  if (deleted.value_or(false)) HULLWIRE_RETURN_IF_ERROR(PinShapes(connection, row.name, {}));
  return deleted;
}

}  // namespace hullwire::server
