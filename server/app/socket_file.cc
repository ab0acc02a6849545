#include "server/app/socket_file.h"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/un.h>
#include <unistd.h>

#include <cerrno>
#include <system_error>

#include "absl/strings/str_cat.h"

namespace hullwire::server {
namespace {

absl::Status Cause(int error) {
  return absl::UnavailableError(std::generic_category().message(error));
}

// Tries connect or bind. Returns 0, or why not.
int Try(int (*use)(int, const sockaddr*, socklen_t), const sockaddr_un& address) {
  const int probe = socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0);
  if (probe < 0) return errno;
  const int error =
      use(probe, reinterpret_cast<const sockaddr*>(&address), sizeof address) == 0 ? 0 : errno;
  close(probe);
  return error;
}

}  // namespace

absl::StatusOr<SocketFile> SocketFile::Claim(const std::string& path) {
  sockaddr_un address{.sun_family = AF_UNIX, .sun_path = {}};
  if (path.size() >= sizeof address.sun_path) {
    return absl::UnavailableError(absl::StrCat("the path has ", path.size(),
                                               " bytes; the system's limit is ",
                                               sizeof address.sun_path - 1));
  }
  path.copy(address.sun_path, path.size());
  struct stat found{};
  if (lstat(path.c_str(), &found) == 0 && !S_ISSOCK(found.st_mode)) {
    return absl::UnavailableError("a file that is no socket is in its place");
  }

  const int lock =
      open((path + ".lock").c_str(), O_RDWR | O_CREAT | O_CLOEXEC | O_NOFOLLOW, S_IRUSR | S_IWUSR);
  if (lock < 0) return Cause(errno);
  SocketFile claim(lock);
  if (flock(lock, LOCK_EX | LOCK_NB) != 0) return Cause(errno == EWOULDBLOCK ? EADDRINUSE : errno);

  // Another program knows nothing of the lock.
  const int refusal = Try(connect, address);
  if (refusal == 0 || refusal == EAGAIN) return Cause(EADDRINUSE);
  if (refusal != ECONNREFUSED && refusal != ENOENT) return Cause(refusal);
  if (refusal == ECONNREFUSED && unlink(path.c_str()) != 0) return Cause(errno);
  if (const int error = Try(bind, address); error != 0) return Cause(error);
  unlink(path.c_str());
  return claim;
}

SocketFile::~SocketFile() {
  if (lock_ >= 0) close(lock_);
}

}  // namespace hullwire::server
