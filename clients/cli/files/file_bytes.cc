#include "clients/cli/files/file_bytes.h"

#include <cerrno>
#include <cstdio>
#include <memory>

#include "clients/cli/files/malformed.h"

namespace hullwire::cli {
namespace {

// Assimp counts bytes in 32 bits, and tidying can lengthen a file.
constexpr uintmax_t kLargestFile = uintmax_t{1} << 30;

struct CloseFile {
  void operator()(std::FILE* file) const { std::fclose(file); }
};

absl::Status Unreadable(const std::error_code& error) {
  return Malformed("cannot be read: ", error.message());
}

}  // namespace

absl::Status CheckFile(const std::filesystem::path& path) {
  std::error_code error;
  const std::filesystem::file_type type = std::filesystem::status(path, error).type();
  if (type == std::filesystem::file_type::not_found) return Malformed("no such file");
  if (error) return Unreadable(error);
  if (type == std::filesystem::file_type::directory) return Malformed("is a directory, not a file");
  if (type != std::filesystem::file_type::regular) return Malformed("is not a regular file");
  return absl::OkStatus();
}

absl::StatusOr<std::string> FileBytes(const std::filesystem::path& path) {
  if (absl::Status status = CheckFile(path); !status.ok()) return status;
  std::error_code error;
  const uintmax_t size = std::filesystem::file_size(path, error);
  if (error) return Unreadable(error);
  if (size == 0) return Malformed("the file is empty");
  if (size > kLargestFile) {
    return absl::ResourceExhaustedError(absl::StrCat("has ", size, " bytes; the limit is 1 GiB"));
  }
  const std::unique_ptr<std::FILE, CloseFile> file(std::fopen(path.c_str(), "rb"));
  if (file == nullptr) return Unreadable({errno, std::generic_category()});
  std::string bytes(size, '\0');
  if (std::fread(bytes.data(), 1, size, file.get()) != size) {
    return Malformed("cannot be read to its end");
  }
  if (bytes.starts_with("version https://git-lfs")) {
    return Malformed("is a Git LFS pointer; fetch the file itself with `git lfs pull`");
  }
  return bytes;
}

}  // namespace hullwire::cli
