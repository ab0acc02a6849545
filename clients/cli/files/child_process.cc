#include "clients/cli/files/child_process.h"

#include <fcntl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <csignal>
#include <cstring>

#include "clients/cli/files/malformed.h"

namespace hullwire::cli {
namespace {

// Moves all of the bytes by read or write, unless the pipe closes.
template <class Move, class Byte>
bool MoveAll(Move move, int pipe, Byte* bytes, size_t size) {
  while (size > 0) {
    const ssize_t moved = move(pipe, bytes, size);
    if (moved < 0 && errno == EINTR) continue;
    if (moved <= 0) return false;
    bytes += moved;
    size -= moved;
  }
  return true;
}

template <class Values>
bool Send(int pipe, const Values& values) {
  const size_t count = values.size();
  return MoveAll(write, pipe, reinterpret_cast<const char*>(&count), sizeof count) &&
         MoveAll(write, pipe, reinterpret_cast<const char*>(values.data()),
                 count * sizeof values[0]);
}

template <class Values>
bool Receive(int pipe, Values& values) {
  size_t count = 0;
  if (!MoveAll(read, pipe, reinterpret_cast<char*>(&count), sizeof count)) return false;
  values.resize(count);
  return MoveAll(read, pipe, reinterpret_cast<char*>(values.data()), count * sizeof values[0]);
}

void Limit(decltype(RLIMIT_CPU) resource, rlim_t amount) {
  rlimit limit{};
  getrlimit(resource, &limit);
  limit.rlim_cur = std::min(amount, limit.rlim_max);
  setrlimit(resource, &limit);
}

absl::StatusOr<MeshFile> Caught(const std::function<absl::StatusOr<MeshFile>()>& read) {
  try {
    return read();
  } catch (const std::bad_alloc&) {
    return absl::ResourceExhaustedError("reading it takes too much memory");
  } catch (const std::exception& error) {
    return Malformed(error.what());
  }
}

[[noreturn]] void Answer(int pipe, const std::function<absl::StatusOr<MeshFile>()>& read) {
  Limit(RLIMIT_CORE, 0);
  // Assimp prints some of its complaints.
  const int nowhere = open("/dev/null", O_WRONLY);
  dup2(nowhere, STDOUT_FILENO);
  dup2(nowhere, STDERR_FILENO);
  const absl::StatusOr<MeshFile> result = Caught(read);
  const MeshFile none;
  const MeshFile& mesh = result.ok() ? *result : none;
  const bool sent = Send(pipe, std::array{result.status().code()}) &&
                    Send(pipe, result.status().message()) && Send(pipe, mesh.vertices) &&
                    Send(pipe, mesh.triangles) && Send(pipe, mesh.warning);
  _exit(sent ? 0 : 1);
}

absl::Status WhyItEnded(int how) {
  if (!WIFSIGNALED(how)) return absl::InternalError("the reader ended without an answer");
  if (WTERMSIG(how) == SIGXCPU) {
    return Malformed("reading it takes far too long for its size, so it is probably damaged");
  }
  if (WTERMSIG(how) == SIGKILL) {
    return absl::ResourceExhaustedError("the reader was killed, perhaps for want of memory");
  }
  return Malformed("the file is damaged: the reader failed on it (", strsignal(WTERMSIG(how)), ")");
}

}  // namespace

absl::StatusOr<MeshFile> ReadInChildProcess(const std::function<absl::StatusOr<MeshFile>()>& read) {
  std::array<int, 2> ends{-1, -1};
  const pid_t child = pipe2(ends.data(), O_CLOEXEC) == 0 ? fork() : -1;
  const auto [from_child, to_parent] = ends;
  if (child < 0) {
    const std::string cause = std::strerror(errno);
    for (const int end : ends) close(end);
    return absl::ResourceExhaustedError("cannot start the reader: " + cause);
  }
  if (child == 0) {
    close(from_child);
    Answer(to_parent, read);
  }
  close(to_parent);
  std::vector<absl::StatusCode> code;
  std::string message;
  MeshFile mesh;
  const bool received = Receive(from_child, code) && Receive(from_child, message) &&
                        Receive(from_child, mesh.vertices) && Receive(from_child, mesh.triangles) &&
                        Receive(from_child, mesh.warning);
  close(from_child);
  int how = 0;
  while (waitpid(child, &how, 0) < 0 && errno == EINTR) {
  }
  if (!received) return WhyItEnded(how);
  if (code.front() != absl::StatusCode::kOk) return absl::Status(code.front(), message);
  return mesh;
}

void LimitChildProcess(size_t file_size) {
  Limit(RLIMIT_CPU, 20 + (file_size >> 19));
  Limit(RLIMIT_DATA, (rlim_t{2} << 30) + 64 * rlim_t{file_size});
}

}  // namespace hullwire::cli
