#include "clients/cli/process/binary_streams.h"

#include <unistd.h>

#include <cerrno>
#include <filesystem>

namespace hullwire::cli {

absl::Status CheckBinaryOutput(const std::string& path, bool json, const std::string& noun) {
  if (path.empty()) return absl::InvalidArgumentError("FILE is empty");
  if (path == "-" && json) {
    return absl::InvalidArgumentError("--json and the " + noun + " cannot share standard output");
  }
  if (path == "-" && isatty(STDOUT_FILENO) != 0) {
    return absl::InvalidArgumentError("the " + noun + " is binary; send it to a file or a pipe");
  }
  return absl::OkStatus();
}

absl::Status OpenBinaryInput(const std::string& path, std::ifstream& file) {
  const auto refuse = [&](const std::string& cause) {
    return absl::InvalidArgumentError(path + ": " + cause);
  };
  if (std::error_code ignored; std::filesystem::is_directory(path, ignored)) {
    return refuse("is a directory, not a file");
  }
  file.open(path, std::ios::binary);
  if (!file && errno == ENOENT) return refuse("no such file");
  if (!file) return refuse("cannot be read: " + std::generic_category().message(errno));
  if (file.peek() == EOF && !file.bad()) return refuse("the file is empty");
  return absl::OkStatus();
}

}  // namespace hullwire::cli
