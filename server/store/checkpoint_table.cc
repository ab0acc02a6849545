#include "server/store/checkpoint_table.h"

#include "absl/strings/numbers.h"
#include "server/store/status.h"

namespace hullwire::server {

absl::Status ForEachPiece(Connection& connection, absl::string_view scene,
                          FunctionRef<absl::Status(const CheckpointPiece&)> visit) {
  CheckpointPiece piece{.part = -1};
  for (;;) {
    const auto next = connection.Select(
        "SELECT part, piece, bytes FROM checkpoints WHERE scene = ? AND (part, piece) > (?, ?)"
        " ORDER BY part, piece LIMIT 1",
        {scene, piece.part, piece.index});
    if (!next.ok() || next->empty()) return next.status();
    if (!absl::SimpleAtoi((*next)[0], &piece.part) || !absl::SimpleAtoi((*next)[1], &piece.index)) {
      return absl::DataLossError("the table of checkpoints is damaged");
    }
    piece.bytes = (*next)[2];
    HULLWIRE_RETURN_IF_ERROR(visit(piece));
  }
}

absl::StatusOr<std::vector<CheckpointPart>> ReadParts(Connection& connection,
                                                      absl::string_view scene) {
  std::vector<CheckpointPart> parts;
  HULLWIRE_RETURN_IF_ERROR(ForEachPiece(connection, scene, [&](const CheckpointPiece& piece) {
    if (parts.empty() || parts.back().number != piece.part) parts.push_back({piece.part, {}});
    parts.back().bytes.append(piece.bytes.data(), piece.bytes.size());
    return absl::OkStatus();
  }));
  return parts;
}

absl::Status DeleteParts(Connection& connection, absl::string_view scene, int64_t first_kept,
                         int64_t last_kept) {
  return connection.Run("DELETE FROM checkpoints WHERE scene = ? AND part NOT BETWEEN ? AND ?",
                        {scene, first_kept, last_kept});
}

absl::Status InsertPiece(Connection& connection, absl::string_view scene,
                         const CheckpointPiece& piece) {
  return connection.Run("INSERT INTO checkpoints (scene, part, piece, bytes) VALUES (?, ?, ?, ?)",
                        {scene, piece.part, piece.index, Blob{piece.bytes}});
}

absl::Status InsertPart(Connection& connection, absl::string_view scene,
                        const CheckpointPart& part) {
  constexpr size_t kPieceBytes = size_t{1} << 20;
  const absl::string_view bytes = part.bytes;
  for (size_t start = 0; start < bytes.size(); start += kPieceBytes) {
    const auto index = static_cast<int64_t>(start / kPieceBytes);
    HULLWIRE_RETURN_IF_ERROR(
        InsertPiece(connection, scene, {part.number, index, bytes.substr(start, kPieceBytes)}));
  }
  return absl::OkStatus();
}

}  // namespace hullwire::server
