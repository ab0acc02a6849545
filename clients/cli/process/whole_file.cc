#include "clients/cli/process/whole_file.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <cstdio>
#include <filesystem>
#include <system_error>

#include "clients/cli/process/interruption.h"
#include "clients/cli/process/unique_name.h"

namespace hullwire::cli {
namespace {

namespace fs = std::filesystem;

// Unlike a file stream, it keeps the cause of a failure.
class DescriptorBuffer : public std::streambuf {
 public:
  explicit DescriptorBuffer(int descriptor) : descriptor_(descriptor) {}

  int error() const { return error_; }
  uint64_t size() const { return size_; }

 protected:
  std::streamsize xsputn(const char* bytes, std::streamsize count) override {
    std::streamsize done = 0;
    while (done < count && error_ == 0 && Interruption::Check().ok()) {
      const ssize_t written = write(descriptor_, bytes + done, count - done);
      if (written >= 0) done += written;
      if (written < 0 && errno != EINTR) error_ = errno;
    }
    size_ += done;
    return done;
  }

 private:
  int descriptor_;
  int error_ = 0;
  uint64_t size_ = 0;
};

std::string CannotWrite(const std::string& path, int error) {
  return path + ": cannot be written: " + std::generic_category().message(error);
}

absl::Status Exists(const std::string& path) {
  return absl::AlreadyExistsError(path + ": the file exists; add --replace to replace it");
}

// So that a new name survives a power cut. Not every folder and file system allows it.
void SyncEntries(const fs::path& folder) {
  const int entries = open(folder.empty() ? "." : folder.c_str(), O_RDONLY | O_CLOEXEC);
  if (entries < 0) return;
  fsync(entries);
  close(entries);
}

}  // namespace

absl::StatusOr<uint64_t> WriteWholeFile(const std::string& path, bool replace,
                                        const std::function<absl::Status(std::ostream&)>& fill) {
  struct stat old{};
  const bool exists = stat(path.c_str(), &old) == 0;
  if (exists && !S_ISREG(old.st_mode)) {
    return absl::InvalidArgumentError(
        path + (S_ISDIR(old.st_mode) ? ": is a directory, not a file" : ": is not a regular file"));
  }
  if (exists && !replace) return Exists(path);
  // Through a symbolic link, to the file that it names.
  std::error_code failure;
  const fs::path target = fs::weakly_canonical(path, failure);
  if (failure) return absl::InvalidArgumentError(CannotWrite(path, failure.value()));

  const Interruption interruption;
  std::signal(SIGXFSZ, SIG_IGN);
  const fs::path hidden = target.parent_path() / UniqueName(".hullwire");
  const int descriptor = open(hidden.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC,
                              exists ? old.st_mode & 0777 : 0666);
  if (descriptor < 0) return absl::InvalidArgumentError(CannotWrite(path, errno));

  DescriptorBuffer buffer(descriptor);
  std::ostream stream(&buffer);
  const absl::Status filled = fill(stream);
  absl::Status status = Interruption::Check();
  const auto check = [&](int error) {
    if (error != 0) status.Update(absl::DataLossError(CannotWrite(path, error)));
  };
  check(buffer.error());
  status.Update(filled);
  if (status.ok()) check(fsync(descriptor) == 0 ? 0 : errno);
  check(close(descriptor) == 0 ? 0 : errno);
  if (!replace && fs::exists(target, failure)) status.Update(Exists(path));
  if (status.ok()) check(std::rename(hidden.c_str(), target.c_str()) == 0 ? 0 : errno);
  if (status.ok()) {
    SyncEntries(target.parent_path());
    return buffer.size();
  }
  unlink(hidden.c_str());
  return status;
}

}  // namespace hullwire::cli
