#include "server/config/read_file.h"

#include <fcntl.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <system_error>

#include "absl/strings/str_cat.h"
#include "server/config/secret_url.h"

namespace hullwire::server {

absl::StatusOr<std::string> ReadTextFile(const std::string& path) {
  constexpr size_t kMaxBytes = size_t{16} << 20;
  const auto failure = [&](absl::string_view cause) {
    return absl::InvalidArgumentError(absl::StrCat(WithoutSecrets(path), ": ", cause));
  };
  const int file = open(path.c_str(), O_RDONLY | O_CLOEXEC);
  if (file < 0) return failure(std::generic_category().message(errno));
  std::string text;
  std::array<char, 16384> block{};
  ssize_t count = 0;
  while (text.size() <= kMaxBytes && (count = read(file, block.data(), block.size())) > 0) {
    text.append(block.data(), count);
  }
  const int error = errno;
  close(file);

  if (count < 0) return failure(std::generic_category().message(error));
  if (text.size() > kMaxBytes) return failure("it is larger than 16 MiB");
  if (text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF")) {
    return failure("it is UTF-16; save it as UTF-8");
  }
  if (text.starts_with("\xEF\xBB\xBF")) text.erase(0, 3);
  return text;
}

}  // namespace hullwire::server
