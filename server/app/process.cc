#include "server/app/process.h"

#include <malloc.h>
#include <sys/resource.h>

#include <algorithm>
#include <csignal>
#include <cstdlib>
#include <ctime>

#include "absl/synchronization/mutex.h"

// NOLINTBEGIN(concurrency-mt-unsafe): no thread has started
namespace hullwire::server {
namespace {

sigset_t StopSignals() {
  sigset_t signals;
  sigemptyset(&signals);
  sigaddset(&signals, SIGTERM);
  sigaddset(&signals, SIGINT);
  return signals;
}

sigset_t ReloadSignals() {
  sigset_t signals;
  sigemptyset(&signals);
  sigaddset(&signals, SIGHUP);
  return signals;
}

}  // namespace

void PrepareProcess(const Settings& settings) {
  // Every thread inherits the mask, so these reach only those who ask for them.
  for (const sigset_t& signals : {StopSignals(), ReloadSignals()}) {
    pthread_sigmask(SIG_BLOCK, &signals, nullptr);
  }
  // A closed log pipe or a file size limit should fail one write, not end the daemon.
  static_cast<void>(std::signal(SIGPIPE, SIG_IGN));
  static_cast<void>(std::signal(SIGXFSZ, SIG_IGN));

#ifdef __GLIBC__
  // By default each batch's buffers go back to the system and are faulted in again for the next.
  // But malloc_trim does not reach what lies at the end of an arena, so all of that together stays
  // within a sixteenth of the budget.
  // Each arena also holds free space of its own, and the hot paths allocate little.
  const size_t arenas = (settings.workers + 1) / 2;
  const size_t kept = std::min<size_t>(32 << 20, settings.memory_budget_bytes / 16 / arenas);
  mallopt(M_ARENA_MAX, static_cast<int>(arenas));
  mallopt(M_MMAP_THRESHOLD, static_cast<int>(kept / 2));
  mallopt(M_TRIM_THRESHOLD, static_cast<int>(kept));
#endif

  // The usual soft limit of 1,024 is below the limit on streams.
  if (rlimit files{}; getrlimit(RLIMIT_NOFILE, &files) == 0) {
    files.rlim_cur = files.rlim_max;
    setrlimit(RLIMIT_NOFILE, &files);
  }

  // Debian's Abseil looks for deadlocks at each of gRPC's locks: a tenth of a small request's time.
  absl::SetMutexDeadlockDetectionMode(absl::OnDeadlockCycle::kIgnore);

  // The one switch that old and new gRPC share. The user's own value stays.
  if (settings.log_level != LogLevel::kDebug) setenv("GRPC_VERBOSITY", "NONE", 0);
}

bool AwaitStopSignal(std::chrono::milliseconds timeout) {
  const sigset_t stop = StopSignals();
  const timespec wait{timeout.count() / 1000, timeout.count() % 1000 * 1'000'000};
  return sigtimedwait(&stop, nullptr, &wait) > 0;
}

bool TakeReloadSignal() {
  const sigset_t reload = ReloadSignals();
  const timespec no_wait{};
  return sigtimedwait(&reload, nullptr, &no_wait) > 0;
}

void ReleaseFreeMemory() {
#ifdef __GLIBC__
  malloc_trim(0);
#endif
}

}  // namespace hullwire::server
// NOLINTEND(concurrency-mt-unsafe)
