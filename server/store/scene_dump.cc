#include "server/store/scene_dump.h"

#include <algorithm>
#include <cstdint>
#include <utility>

#include "absl/strings/str_cat.h"
#include "server/store/checkpoint_table.h"
#include "server/store/scene_record.h"
#include "server/store/scene_table.h"
#include "server/store/status.h"
#include "server/telemetry/text.h"

namespace hullwire::server {

absl::StatusOr<std::vector<std::string>> ListDurableScenes(Connection& connection) {
  return connection.Select("SELECT name FROM scenes WHERE durable = 1 ORDER BY name", {});
}

absl::Status DumpScene(Connection& connection, absl::string_view name,
                       FunctionRef<absl::Status(absl::string_view chunk)> out) {
  const auto row = ReadScene(connection, name);
  if (!row.ok()) return row.status();
  if (!*row) return absl::NotFoundError(absl::StrCat("scene ", Quoted(name), " does not exist"));
  HULLWIRE_RETURN_IF_ERROR(out(WriteSceneRecord([&](std::string& record) {
    AppendField(record, 1, (*row)->instance);
    AppendField(record, 2, static_cast<uint8_t>((*row)->expires));
    AppendField(record, 3, (*row)->epoch);
    AppendField(record, 4, (*row)->summary);
  })));
  // Else a backup that cannot bring the scene back would replace one that can.
  const auto damaged = [&] {
    return absl::DataLossError(
        absl::StrCat("the checkpoint of scene ", Quoted(name),
                     " is damaged; delete the scene, and restore it from an earlier backup"));
  };
  int64_t part = 0;
  SceneRecordCheck check;
  HULLWIRE_RETURN_IF_ERROR(ForEachPiece(connection, name, [&](const CheckpointPiece& piece) {
    if (std::exchange(part, piece.part) != piece.part && !std::exchange(check, {}).IsWhole()) {
      return damaged();
    }
    check.Add(piece.bytes);
    return out(WriteSceneRecord([&](std::string& record) {
      AppendField(record, 1, piece.part);
      AppendField(record, 2, piece.index);
      AppendField(record, 3, std::string(piece.bytes));
    }));
  }));
  return check.IsWhole() ? absl::OkStatus() : damaged();
}

absl::Status RestoreSceneChunk(Connection& connection, absl::string_view name, size_t index,
                               absl::string_view chunk) {
  const auto read = [&](auto&... fields) {
    const absl::Status status = ReadSceneRecord(chunk, [&](FieldReader& reader) {
      uint32_t number = 0;
      (reader.Read(++number, fields), ...);
    });
    return Prefixed(absl::StrCat("a piece of scene ", Quoted(name), " "), status);
  };
  if (index > 0) {
    CheckpointPiece piece;
    std::string bytes;
    HULLWIRE_RETURN_IF_ERROR(read(piece.part, piece.index, bytes));
    piece.bytes = bytes;
    return InsertPiece(connection, name, piece);
  }
  SceneRow row{.name = std::string(name), .durable = true, .released = true};
  uint8_t expires = 0;
  HULLWIRE_RETURN_IF_ERROR(read(row.instance, expires, row.epoch, row.summary));
  row.expires = expires != 0;
  // The original may have gone on to the next epochs, but to far fewer than one a millisecond.
  const absl::StatusOr<int64_t> now = connection.SelectNumber("SELECT NOW_MS", {});
  if (!now.ok()) return now.status();
  row.epoch = std::max(std::min(row.epoch, INT64_MAX / 2) + 1, *now);
  // It keeps its instance, so only these tell it from the original to a replica that was paused.
  row.fence = row.revision = row.epoch;
  return InsertScene(connection, row);
}

}  // namespace hullwire::server
