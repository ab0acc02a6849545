#include "server/telemetry/process_metrics.h"

#include <sys/resource.h>

#include <chrono>
#include <ctime>
#include <filesystem>
#include <fstream>
#include <limits>
#include <string>
#include <system_error>

namespace hullwire::server {
namespace {

constexpr double kUnknown = std::numeric_limits<double>::quiet_NaN();

double StatusFigure(const std::string& key) {
  std::ifstream status("/proc/self/status");
  for (std::string word; status >> word;) {
    if (double value = 0; word == key && status >> value) return value;
  }
  return kUnknown;
}

double CpuSeconds() {
  timespec used{};
  clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &used);
  return static_cast<double>(used.tv_sec) + static_cast<double>(used.tv_nsec) / 1e9;
}

double OpenFiles() {
  std::error_code error;
  double count = 0;
  for (std::filesystem::directory_iterator file("/proc/self/fd", error);
       !error && file != end(file); file.increment(error)) {
    ++count;
  }
  return error ? kUnknown : count;
}

double MaxFiles() {
  rlimit files{};
  return getrlimit(RLIMIT_NOFILE, &files) == 0 ? static_cast<double>(files.rlim_cur) : kUnknown;
}

}  // namespace

void AddProcessMetrics(Metrics& metrics) {
  const std::chrono::duration<double> start = std::chrono::system_clock::now().time_since_epoch();
  metrics.AddGauge({"process_start_time_seconds", "When the daemon started, in Unix time."},
                   [start] { return start.count(); });
  metrics.AddTotal({"process_cpu_seconds_total", "CPU time used."}, CpuSeconds);
  metrics.AddGauge({"process_resident_memory_bytes", "Resident memory."},
                   [] { return StatusFigure("VmRSS:") * 1024; });
  metrics.AddGauge({"process_threads", "Threads."}, [] { return StatusFigure("Threads:"); });
  metrics.AddGauge({"process_open_fds", "Open files and sockets."}, OpenFiles);
  metrics.AddGauge({"process_max_fds", "The limit on open files and sockets."}, MaxFiles);
}

}  // namespace hullwire::server
