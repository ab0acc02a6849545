// The framing of a backup, which docs/storage.md specifies: a header, then records whose checksums
// form a chain. Both ways hold one record at a time.
#pragma once

#include <cstdint>
#include <string>

#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"
#include "hullwire/core/base/function_ref.h"

namespace hullwire::server {

enum class BackupRecord : uint32_t {
  kShape = 1,
  kUse = 2,
  kFormPiece = 3,
  kName = 4,
  kScene = 5,
  kPin = 6,
  kSceneChunk = 7,
  kEnd = 8,
};

struct BackupCounts {
  uint64_t shapes = 0;
  uint64_t names = 0;
  uint64_t scenes = 0;
};

absl::Status DamagedBackup(absl::string_view how);

class BackupWriter {
 public:
  using Sink = FunctionRef<absl::Status(absl::string_view)>;

  // Borrows it.
  explicit BackupWriter(Sink out) : out_(out) {}

  absl::Status Write(BackupRecord kind, absl::string_view payload);

 private:
  Sink out_;
  // The last checksum, or at first the header.
  std::string chain_;
};

class BackupReader {
 public:
  using Visit = FunctionRef<absl::Status(BackupRecord, absl::string_view payload)>;

  // Takes the file's next bytes, and visits each record that they complete and that is sound.
  absl::Status Feed(absl::string_view bytes, Visit visit);
  // Fails unless the file has ended.
  absl::Status Finish() const;

 private:
  // The size of the header or record that `pending_` starts, as far as that is known.
  absl::StatusOr<size_t> Wanted() const;
  absl::Status TakeHeader();
  absl::Status TakeRecord(Visit visit);

  std::string pending_;
  std::string chain_;
  // Where `pending_` starts in the file.
  uint64_t offset_ = 0;
  bool ended_ = false;
};

}  // namespace hullwire::server
