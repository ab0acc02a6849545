#include "clients/cli/process/interruption.h"

#include <atomic>
#include <csignal>

namespace hullwire::cli {
namespace {

std::atomic<bool> interrupted = false;

void Note(int signal) {
  interrupted = true;
  std::signal(signal, SIG_DFL);
}

void Handle(void (*handler)(int)) {
  for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
    // One that is ignored, as under nohup, stays so.
    if (std::signal(signal, handler) == SIG_IGN) std::signal(signal, SIG_IGN);
  }
}

}  // namespace

Interruption::Interruption() {
  Handle(Note);
  std::signal(SIGPIPE, SIG_IGN);
}

Interruption::~Interruption() { Handle(SIG_DFL); }

absl::Status Interruption::Check() {
  return interrupted ? absl::CancelledError("interrupted") : absl::OkStatus();
}

}  // namespace hullwire::cli
