#pragma once

#include "absl/status/status.h"

namespace hullwire::cli {

// While one exists, the first Ctrl-C, SIGTERM or SIGHUP only asks the command to stop, so that it
// can clean up. The second ends the program. A closed pipe becomes a failed write.
class Interruption {
 public:
  Interruption();
  Interruption(const Interruption&) = delete;
  Interruption& operator=(const Interruption&) = delete;
  ~Interruption();

  // CANCELLED once a signal has come. Any thread may ask.
  static absl::Status Check();
};

}  // namespace hullwire::cli
