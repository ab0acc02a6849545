#include "server/store/backup/spool.h"

#include <fcntl.h>
#include <unistd.h>

#include <cerrno>
#include <cstdlib>
#include <system_error>

#include "absl/strings/str_cat.h"
#include "server/store/status.h"
#include "server/telemetry/text.h"

namespace hullwire::server {
namespace {

absl::Status LastError(const std::string& folder) {
  const int error = errno;
  const bool full = error == ENOSPC || error == EDQUOT || error == EFBIG;
  return {full ? absl::StatusCode::kResourceExhausted : absl::StatusCode::kFailedPrecondition,
          absl::StrCat("the daemon cannot keep a temporary copy in ", Printable(folder), ": ",
                       std::generic_category().message(error))};
}

}  // namespace

absl::StatusOr<Spool> Spool::Create(const std::string& folder) {
  std::string path = folder + "/hullwire-restore-XXXXXX";
  const int file = mkostemp(path.data(), O_CLOEXEC);
  if (file < 0) return LastError(folder);
  unlink(path.c_str());
  return Spool(folder, file);
}

Spool::~Spool() {
  if (file_ >= 0) close(file_);
}

absl::Status Spool::Append(absl::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t written = write(file_, bytes.data(), bytes.size());
    if (written < 0 && errno != EINTR) return LastError(folder_);
    if (written > 0) bytes.remove_prefix(written);
  }
  return absl::OkStatus();
}

absl::Status Spool::Replay(FunctionRef<absl::Status(absl::string_view)> out) const {
  std::string buffer(size_t{1} << 18, '\0');
  for (off_t offset = 0;;) {
    const ssize_t count = pread(file_, buffer.data(), buffer.size(), offset);
    if (count == 0) return absl::OkStatus();
    if (count < 0 && errno == EINTR) continue;
    if (count < 0) return LastError(folder_);
    HULLWIRE_RETURN_IF_ERROR(out(absl::string_view(buffer.data(), count)));
    offset += count;
  }
}

}  // namespace hullwire::server
