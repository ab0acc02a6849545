#pragma once

#include <memory>

#include "absl/strings/string_view.h"

namespace hullwire::server {

// An encoded message that several threads may hold, and none changes.
struct SharedBytes {
  std::shared_ptr<const void> owner;
  absl::string_view bytes;
};

}  // namespace hullwire::server
