#pragma once

#include <optional>
#include <string>
#include <vector>

#include "absl/status/statusor.h"

namespace hullwire::server {

// Files that belong together. It compares what they hold, so it sees a change however it was made:
// in place, by a rename, or by a symbolic link on the way. For one thread.
class WatchedFiles {
 public:
  // One for each path, or why one cannot be read.
  using Texts = absl::StatusOr<std::vector<std::string>>;

  // Reads them. An empty path is left out.
  explicit WatchedFiles(std::vector<std::string> paths);

  bool empty() const { return paths_.empty(); }
  const Texts& texts() const { return texts_; }

  // Whether `texts` has changed. That waits until two looks in a row agree, since a writer may be
  // halfway.
  bool Look();
  void ReadNow();

 private:
  Texts Read() const;

  std::vector<std::string> paths_;
  // What each pipe held. It can only be read once.
  std::vector<std::optional<std::string>> piped_;
  Texts texts_;
  Texts last_look_;
};

}  // namespace hullwire::server
