#pragma once

#include <string>
#include <utility>

#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"
#include "hullwire/core/base/function_ref.h"

namespace hullwire::server {

// A file without a name, which goes when this does or the process dies. An upload waits in one, so
// that it takes no memory and a slow client holds no lock.
class Spool {
 public:
  static absl::StatusOr<Spool> Create(const std::string& folder);

  Spool(Spool&& other) noexcept
      : folder_(std::move(other.folder_)), file_(std::exchange(other.file_, -1)) {}
  Spool& operator=(Spool&&) = delete;
  ~Spool();

  absl::Status Append(absl::string_view bytes);
  absl::Status Replay(FunctionRef<absl::Status(absl::string_view)> out) const;

 private:
  Spool(std::string folder, int file) : folder_(std::move(folder)), file_(file) {}

  std::string folder_;
  int file_;
};

}  // namespace hullwire::server
