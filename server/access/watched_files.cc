#include "server/access/watched_files.h"

#include <filesystem>
#include <system_error>
#include <utility>

#include "server/config/read_file.h"

namespace hullwire::server {
namespace {

// Such as a pipe, which could keep its reader waiting.
bool IsSpecial(const std::string& path) {
  std::error_code missing;
  return std::filesystem::is_other(path, missing);
}

}  // namespace

WatchedFiles::WatchedFiles(std::vector<std::string> paths) : paths_(std::move(paths)) {
  std::erase(paths_, "");
  piped_.resize(paths_.size());
  for (size_t i = 0; i < paths_.size(); ++i) {
    if (!IsSpecial(paths_[i])) continue;
    if (absl::StatusOr<std::string> text = ReadTextFile(paths_[i]); text.ok()) piped_[i] = *text;
  }
  ReadNow();
}

bool WatchedFiles::Look() {
  Texts now = Read();
  const bool changed = now == last_look_ && now != texts_;
  last_look_ = std::move(now);
  if (changed) texts_ = last_look_;
  return changed;
}

void WatchedFiles::ReadNow() { texts_ = last_look_ = Read(); }

WatchedFiles::Texts WatchedFiles::Read() const {
  std::vector<std::string> texts;
  for (size_t i = 0; i < paths_.size(); ++i) {
    if (piped_[i]) {
      texts.push_back(*piped_[i]);
      continue;
    }
    if (IsSpecial(paths_[i]))
      return absl::InvalidArgumentError(paths_[i] + ": it is no plain file");
    absl::StatusOr<std::string> text = ReadTextFile(paths_[i]);
    if (!text.ok()) return text.status();
    texts.push_back(*std::move(text));
  }
  return texts;
}

}  // namespace hullwire::server
