#include "server/store/data_directory.h"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <system_error>

#include "absl/strings/str_cat.h"

namespace hullwire::server {
namespace {

std::error_code LastError() { return {errno, std::generic_category()}; }

// Syncs each new directory into its parent, or a power cut could take the whole store with it.
std::error_code CreateDirectories(const std::filesystem::path& path) {
  std::filesystem::path parent;
  for (const auto& level : path) {
    const std::filesystem::path directory = parent / level;
    if (access(directory.c_str(), F_OK) != 0) {
      if (mkdir(directory.c_str(), S_IRWXU) != 0 && errno != EEXIST) return LastError();
      if (const int entries = open(parent.c_str(), O_RDONLY | O_CLOEXEC); entries >= 0) {
        fsync(entries);
        close(entries);
      }
    }
    parent = directory;
  }
  return {};
}

}  // namespace

absl::StatusOr<DataDirectory> DataDirectory::Claim(const std::string& path) {
  const auto failure = [&](const char* verb, const std::error_code& error) {
    return absl::FailedPreconditionError(
        absl::StrCat("cannot ", verb, " the data directory ", path, ": ", error.message()));
  };

  std::error_code error;
  const std::filesystem::path absolute = std::filesystem::absolute(path, error);
  if (!error) error = CreateDirectories(absolute);
  if (error) return failure("create", error);

  const int lock =
      open((absolute / "lock").c_str(), O_RDWR | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR);
  if (lock < 0) return failure("write to", LastError());
  DataDirectory directory(absolute, lock);
  if (access(absolute.c_str(), W_OK) != 0) return failure("write to", LastError());
  if (flock(lock, LOCK_EX | LOCK_NB) != 0) {
    if (errno != EWOULDBLOCK) return failure("lock", LastError());
    return absl::FailedPreconditionError(
        absl::StrCat("the data directory ", path, " is locked: another hullwired is using it"));
  }
  return directory;
}

DataDirectory::~DataDirectory() {
  if (lock_ >= 0) close(lock_);
}

}  // namespace hullwire::server
