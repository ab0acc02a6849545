#include "server/store/backup/write_backup.h"

#include "server/store/backup/shape_record.h"
#include "server/store/scene_dump.h"
#include "server/store/shape_pins.h"
#include "server/store/shape_table.h"
#include "server/store/status.h"

namespace hullwire::server {
namespace {

absl::Status WriteEach(BackupWriter& file, BackupRecord kind,
                       const absl::StatusOr<std::vector<std::string>>& payloads) {
  if (!payloads.ok()) return payloads.status();
  for (const std::string& payload : *payloads) HULLWIRE_RETURN_IF_ERROR(file.Write(kind, payload));
  return absl::OkStatus();
}

absl::Status WriteShape(ShapeTable& table, const ShapeRecord& shape, BackupWriter& file) {
  if (!shape.IsSound()) return DamagedShape(shape.id);
  HULLWIRE_RETURN_IF_ERROR(file.Write(BackupRecord::kShape, shape.Serialize()));
  HULLWIRE_RETURN_IF_ERROR(WriteEach(file, BackupRecord::kUse, table.ReadUses(shape.id)));

  const absl::StatusOr<size_t> size = table.ReadFormSize(shape.id);
  if (!size.ok()) return size.status();
  Sha256 form;
  for (size_t index = 0, done = 0; done < *size; ++index) {
    const absl::StatusOr<std::string> piece = table.ReadFormPiece(shape.id, index);
    if (!piece.ok()) return piece.status();
    HULLWIRE_RETURN_IF_ERROR(file.Write(BackupRecord::kFormPiece, *piece));
    form.Add(*piece);
    done += piece->size();
  }
  return ShapeId(form) == shape.id ? absl::OkStatus() : DamagedShape(shape.id);
}

absl::Status WriteShapes(Connection& connection, BackupWriter& file, uint64_t& count) {
  ShapeTable table(connection);
  for (ShapeRecord shape;;) {
    // A few at a time, since a large hull's record takes megabytes.
    auto rows = connection.Select(
        "SELECT id, summary, cooked FROM shapes WHERE id > ? ORDER BY id LIMIT 8", {shape.id});
    if (!rows.ok() || rows->empty()) return rows.status();
    for (auto row = rows->begin(); row != rows->end(); row += 3, ++count) {
      shape = {std::move(row[0]), std::move(row[1]), std::move(row[2])};
      HULLWIRE_RETURN_IF_ERROR(WriteShape(table, shape, file));
    }
  }
}

absl::Status WriteNames(Connection& connection, BackupWriter& file, uint64_t& count) {
  for (std::string name;;) {
    const auto rows = connection.Select(
        "SELECT name, shape, (SELECT id FROM shapes WHERE id = shape) FROM names"
        " WHERE name > ? ORDER BY name LIMIT 256",
        {name});
    if (!rows.ok() || rows->empty()) return rows.status();
    for (auto row = rows->begin(); row != rows->end(); row += 3, ++count) {
      if (row[1] != row[2]) return DamagedShape(row[1]);
      name = row[0];
      std::string payload;
      AppendField(payload, 1, name);
      AppendField(payload, 2, row[1]);
      HULLWIRE_RETURN_IF_ERROR(file.Write(BackupRecord::kName, payload));
    }
  }
}

absl::Status WriteScenes(Connection& connection, BackupWriter& file, uint64_t& count) {
  const auto names = ListDurableScenes(connection);
  if (!names.ok()) return names.status();
  const auto write_chunk = [&](absl::string_view chunk) {
    return file.Write(BackupRecord::kSceneChunk, chunk);
  };
  for (const std::string& name : *names) {
    HULLWIRE_RETURN_IF_ERROR(file.Write(BackupRecord::kScene, name));
    HULLWIRE_RETURN_IF_ERROR(WriteEach(file, BackupRecord::kPin, ReadPins(connection, name)));
    HULLWIRE_RETURN_IF_ERROR(DumpScene(connection, name, write_chunk));
  }
  count = names->size();
  return absl::OkStatus();
}

}  // namespace

absl::StatusOr<BackupCounts> WriteBackup(Connection& connection, BackupWriter::Sink out) {
  BackupWriter file(out);
  BackupCounts counts;
  const auto read = [&] {
    HULLWIRE_RETURN_IF_ERROR(WriteShapes(connection, file, counts.shapes));
    HULLWIRE_RETURN_IF_ERROR(WriteNames(connection, file, counts.names));
    return WriteScenes(connection, file, counts.scenes);
  };
  HULLWIRE_RETURN_IF_ERROR(connection.InSnapshot(read));
  HULLWIRE_RETURN_IF_ERROR(file.Write(BackupRecord::kEnd, ""));
  return counts;
}

}  // namespace hullwire::server
