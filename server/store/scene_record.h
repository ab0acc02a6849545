// The frame around what is stored of a scene: a u32 version, fields as in bytes.h, and the SHA-256
// of both. A later release adds fields, and raises the version only to change what one means.
#pragma once

#include <string>

#include "absl/status/status.h"
#include "absl/strings/string_view.h"
#include "hullwire/core/base/function_ref.h"
#include "server/store/bytes.h"
#include "server/store/sha256.h"

namespace hullwire::server {

// `append_fields` adds to the string that it is given.
std::string WriteSceneRecord(FunctionRef<void(std::string&)> append_fields);

// DATA_LOSS if it is damaged, and FAILED_PRECONDITION if it has a version or a field that is
// unknown. The message goes on from the record's name.
absl::Status ReadSceneRecord(absl::string_view record, FunctionRef<void(FieldReader&)> read_fields);

// Holds a record of any version against its checksum, piece by piece.
class SceneRecordCheck {
 public:
  void Add(absl::string_view piece);
  // Once, after the last piece.
  bool IsWhole();

 private:
  Sha256 hash_;
  // The last bytes so far, which may be the checksum.
  std::string tail_;
};

}  // namespace hullwire::server
