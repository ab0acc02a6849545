#include "server/store/backup/restoration.h"

#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "server/store/backup/shape_record.h"
#include "server/store/scene_dump.h"
#include "server/store/scene_table.h"
#include "server/store/shape_table.h"
#include "server/store/status.h"
#include "server/telemetry/text.h"

namespace hullwire::server {

absl::Status Restoration::Apply(BackupRecord kind, absl::string_view payload) {
  const bool of_shape = kind == BackupRecord::kUse || kind == BackupRecord::kFormPiece;
  if (of_shape || kind == BackupRecord::kPin || kind == BackupRecord::kSceneChunk) {
    if (entry_ != (of_shape ? BackupRecord::kShape : BackupRecord::kScene)) {
      return DamagedBackup("its records are out of order");
    }
    return AddPart(kind, payload);
  }
  HULLWIRE_RETURN_IF_ERROR(EndEntry());
  entry_ = kind;
  pieces_ = 0;
  if (kind == BackupRecord::kShape) return BeginShape(payload);
  if (kind == BackupRecord::kName) return AddName(payload);
  if (kind == BackupRecord::kScene) return BeginScene(payload);
  if (kind != BackupRecord::kEnd) return DamagedBackup("it has a record of an unknown kind");
  for (const std::string& id : awaited_) HULLWIRE_RETURN_IF_ERROR(CheckStored(id));
  return absl::OkStatus();
}

absl::Status Restoration::AddPart(BackupRecord kind, absl::string_view payload) {
  if (kind == BackupRecord::kFormPiece) form_->Add(payload);
  if (skipped_) return absl::OkStatus();
  if (kind == BackupRecord::kUse) {
    awaited_.emplace(payload);
    return connection_.Run("INSERT INTO uses (shape, used) VALUES (?, ?)", {key_, payload});
  }
  if (kind == BackupRecord::kFormPiece) {
    return connection_.Run("INSERT INTO forms (shape, piece, bytes) VALUES (?, ?, ?)",
                           {key_, pieces_++, Blob{payload}});
  }
  if (kind == BackupRecord::kPin) {
    HULLWIRE_RETURN_IF_ERROR(CheckStored(payload));
    return connection_.Run("INSERT INTO pins (scene, shape) VALUES (?, ?)", {key_, payload});
  }
  const absl::Status restored = RestoreSceneChunk(connection_, key_, pieces_++, payload);
  const bool malformed =
      absl::IsDataLoss(restored) && absl::StartsWith(restored.message(), "a piece");
  return malformed ? DamagedBackup(restored.message()) : restored;
}

absl::Status Restoration::EndEntry() {
  if (entry_ == BackupRecord::kShape && ShapeId(*form_) != key_) {
    return DamagedBackup(absl::StrCat("the definition of ", key_, " does not match that id"));
  }
  if (entry_ == BackupRecord::kScene && !skipped_ && pieces_ == 0) {
    return DamagedBackup(absl::StrCat("scene ", Quoted(key_), " has no checkpoint"));
  }
  return absl::OkStatus();
}

absl::Status Restoration::CheckStored(absl::string_view id) {
  const absl::Status found =
      IsId(id) ? ShapeTable(connection_).FindId(id).status() : NoSuchShape(id);
  return absl::IsNotFound(found) ? DamagedBackup(absl::StrCat("it lacks the shape ", Quoted(id)))
                                 : found;
}

absl::Status Restoration::BeginShape(absl::string_view payload) {
  ShapeRecord shape;
  if (!shape.Parse(payload)) return DamagedBackup("a shape's record is malformed");
  const auto inserted = connection_.Select(
      "INSERT INTO shapes (id, summary, cooked) VALUES (?, ?, ?)"
      " ON CONFLICT (id) DO NOTHING RETURNING id",
      {shape.id, Blob{shape.summary}, Blob{shape.cooked}});
  if (!inserted.ok()) return inserted.status();
  key_ = shape.id;
  skipped_ = inserted->empty();
  form_.emplace();
  ++contents_.shapes;
  restored_.shapes += skipped_ ? 0 : 1;
  return absl::OkStatus();
}

absl::Status Restoration::AddName(absl::string_view payload) {
  std::string name;
  std::string id;
  FieldReader fields(payload);
  if (!fields.Read(1, name) || !fields.Read(2, id) || !fields.read_all() || name.empty() ||
      !IsUtf8(name) || LooksLikeId(name) || !IsId(id)) {
    return DamagedBackup("a name's record is malformed");
  }
  ++contents_.names;
  ShapeTable table(connection_);
  const absl::StatusOr<std::string> holder = table.FindId(name);
  if (!holder.ok() && !absl::IsNotFound(holder.status())) return holder.status();
  if (holder.ok()) {
    if (*holder == id) return absl::OkStatus();
    if (!policy_.replace_names) {
      return absl::AlreadyExistsError(absl::StrCat("the name ", Quoted(name), " belongs to ",
                                                   *holder, ", and in the backup to ", id,
                                                   "; set replace_names to move it"));
    }
    moved_.push_back(name);
  }
  HULLWIRE_RETURN_IF_ERROR(CheckStored(id));
  ++restored_.names;
  return table.SetName(name, id);
}

absl::Status Restoration::BeginScene(absl::string_view name) {
  if (name.empty() || !IsUtf8(name)) return DamagedBackup("a scene's name is malformed");
  key_ = std::string(name);
  const auto row = ReadScene(connection_, name);
  if (!row.ok()) return row.status();
  skipped_ = row->has_value() || policy_.is_in_memory(key_);
  if (skipped_ && !policy_.skip_existing_scenes) {
    return absl::AlreadyExistsError(absl::StrCat(
        "scene ", Quoted(name), " exists already; delete it, or set skip_existing_scenes"));
  }
  ++contents_.scenes;
  restored_.scenes += skipped_ ? 0 : 1;
  return absl::OkStatus();
}

}  // namespace hullwire::server
