#include "server/store/scene_record.h"

#include <algorithm>
#include <cstdint>

namespace hullwire::server {
namespace {

constexpr uint32_t kVersion = 1;
constexpr size_t kChecksumBytes = 32;

std::string Checksum(absl::string_view bytes) {
  Sha256 hash;
  hash.Add(bytes);
  return hash.Finish();
}

}  // namespace

std::string WriteSceneRecord(FunctionRef<void(std::string&)> append_fields) {
  std::string record(BytesOf(kVersion));
  append_fields(record);
  record += Checksum(record);
  return record;
}

absl::Status ReadSceneRecord(absl::string_view record,
                             FunctionRef<void(FieldReader&)> read_fields) {
  if (record.size() < sizeof kVersion + kChecksumBytes) return absl::DataLossError("is cut short");
  const absl::string_view checked = record.substr(0, record.size() - kChecksumBytes);
  if (record.substr(checked.size()) != Checksum(checked)) {
    return absl::DataLossError("does not match its checksum");
  }
  FieldReader reader(checked);
  if (reader.ReadNumber() == kVersion) {
    read_fields(reader);
    if (reader.read_all()) return absl::OkStatus();
  }
  return absl::FailedPreconditionError("was written by a newer release");
}

void SceneRecordCheck::Add(absl::string_view piece) {
  tail_.append(piece.data(), piece.size());
  const size_t covered = tail_.size() - std::min(tail_.size(), kChecksumBytes);
  hash_.Add(absl::string_view(tail_).substr(0, covered));
  tail_.erase(0, covered);
}

bool SceneRecordCheck::IsWhole() { return tail_ == hash_.Finish(); }

}  // namespace hullwire::server
