#include "server/store/backup/backup_file.h"

#include <cstring>

#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "server/store/bytes.h"
#include "server/store/sha256.h"
#include "server/store/status.h"

namespace hullwire::server {
namespace {

// Like PNG's, it does not survive being treated as text.
constexpr absl::string_view kSignature = "\x89HWB\r\n\x1a\n";
constexpr uint32_t kFormat = 1;
constexpr size_t kHeaderBytes = 16;
constexpr size_t kFrameBytes = 8;
constexpr size_t kChecksumBytes = 32;
constexpr size_t kMaxPayloadBytes = size_t{16} << 20;

std::string Checksum(std::initializer_list<absl::string_view> parts) {
  Sha256 hash;
  for (const absl::string_view part : parts) hash.Add(part);
  return hash.Finish();
}

std::string Header(uint32_t format) {
  const std::string start = absl::StrCat(kSignature, BytesOf(format));
  return start + Checksum({start}).substr(0, 4);
}

uint32_t NumberAt(absl::string_view bytes, size_t offset) {
  uint32_t number = 0;
  std::memcpy(&number, bytes.data() + offset, sizeof number);
  return number;
}

absl::Status CheckSignature(absl::string_view start) {
  if (absl::StartsWith(kSignature, start.substr(0, kSignature.size()))) return absl::OkStatus();
  if (absl::StartsWith(start, "\x89HWS")) {
    return absl::InvalidArgumentError("the file is no backup, but one scene's archive; import it");
  }
  if (absl::StartsWith(start, "\x1f\x8b")) {
    return absl::InvalidArgumentError("the file is compressed with gzip; unpack it first");
  }
  if (absl::StrContains(start, "HWB")) {
    return DamagedBackup("it was altered as text; copy it as a binary file");
  }
  return absl::InvalidArgumentError("the file is not a hullwire backup");
}

}  // namespace

absl::Status DamagedBackup(absl::string_view how) {
  return absl::InvalidArgumentError(absl::StrCat("the backup is damaged: ", how));
}

absl::Status BackupWriter::Write(BackupRecord kind, absl::string_view payload) {
  if (chain_.empty()) {
    chain_ = Header(kFormat);
    HULLWIRE_RETURN_IF_ERROR(out_(chain_));
  }
  if (payload.size() > kMaxPayloadBytes) {
    return absl::DataLossError("the store is damaged: it holds a record larger than any can be");
  }
  const std::string frame =
      absl::StrCat(BytesOf(kind), BytesOf(static_cast<uint32_t>(payload.size())));
  chain_ = Checksum({chain_, frame, payload});
  HULLWIRE_RETURN_IF_ERROR(out_(frame));
  HULLWIRE_RETURN_IF_ERROR(out_(payload));
  return out_(chain_);
}

absl::Status BackupReader::Feed(absl::string_view bytes, Visit visit) {
  for (;;) {
    const absl::StatusOr<size_t> wanted = Wanted();
    if (!wanted.ok()) return wanted.status();
    if (pending_.size() == *wanted) {
      HULLWIRE_RETURN_IF_ERROR(offset_ == 0 ? TakeHeader() : TakeRecord(visit));
      offset_ += pending_.size();
      pending_.clear();
      continue;
    }
    if (bytes.empty()) return absl::OkStatus();
    if (ended_) return DamagedBackup(absl::StrCat("more follows its end, at byte ", offset_));
    const absl::string_view part = bytes.substr(0, *wanted - pending_.size());
    pending_.append(part.data(), part.size());
    bytes.remove_prefix(part.size());
  }
}

absl::Status BackupReader::Finish() const {
  if (ended_) return absl::OkStatus();
  if (offset_ == 0 && pending_.empty()) return absl::InvalidArgumentError("the file is empty");
  if (offset_ == 0) HULLWIRE_RETURN_IF_ERROR(CheckSignature(pending_));
  return absl::InvalidArgumentError(absl::StrCat("the backup is truncated: it stops after ",
                                                 offset_ + pending_.size(), " bytes"));
}

absl::StatusOr<size_t> BackupReader::Wanted() const {
  if (offset_ == 0) return kHeaderBytes;
  if (pending_.size() < kFrameBytes) return kFrameBytes;
  const size_t length = NumberAt(pending_, 4);
  if (length > kMaxPayloadBytes) {
    return DamagedBackup(absl::StrCat("the record at byte ", offset_, " has an impossible length"));
  }
  return kFrameBytes + length + kChecksumBytes;
}

absl::Status BackupReader::TakeHeader() {
  HULLWIRE_RETURN_IF_ERROR(CheckSignature(pending_));
  const uint32_t format = NumberAt(pending_, kSignature.size());
  if (pending_ != Header(format) || format == 0) return DamagedBackup("its header is corrupt");
  if (format > kFormat) {
    return absl::FailedPreconditionError(
        absl::StrCat("the backup is from a newer release, in format ", format,
                     "; this one reads up to ", kFormat));
  }
  chain_ = pending_;
  return absl::OkStatus();
}

absl::Status BackupReader::TakeRecord(Visit visit) {
  const absl::string_view record = pending_;
  const absl::string_view covered = record.substr(0, record.size() - kChecksumBytes);
  chain_ = Checksum({chain_, covered});
  if (record.substr(covered.size()) != chain_) {
    return DamagedBackup(absl::StrCat("the record at byte ", offset_, " fails its checksum"));
  }
  const auto kind = static_cast<BackupRecord>(NumberAt(record, 0));
  ended_ = kind == BackupRecord::kEnd;
  return visit(kind, covered.substr(kFrameBytes));
}

}  // namespace hullwire::server
