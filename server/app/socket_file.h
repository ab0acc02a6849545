#pragma once

#include <string>
#include <utility>

#include "absl/status/statusor.h"

namespace hullwire::server {

// The right to a Unix socket's path, which no other daemon can claim until this is destroyed or the
// process dies. gRPC would take the path from under whoever serves on it.
class SocketFile {
 public:
  // Removes a socket that nobody listens on any more. An error gives the bare cause.
  static absl::StatusOr<SocketFile> Claim(const std::string& path);

  SocketFile(SocketFile&& other) noexcept : lock_(std::exchange(other.lock_, -1)) {}
  SocketFile& operator=(SocketFile&&) = delete;
  ~SocketFile();

 private:
  explicit SocketFile(int lock) : lock_(lock) {}

  int lock_;
};

}  // namespace hullwire::server
