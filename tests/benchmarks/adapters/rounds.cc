#include "rounds.h"

#include <malloc.h>

#include <ctime>
#include <fstream>
#include <iostream>
#include <string>

namespace hullwire::bench {
namespace {

void Write(const std::string& path, const std::vector<Answer>& answers) {
  std::ofstream file(path, std::ios::binary);
  file.write(reinterpret_cast<const char*>(answers.data()), answers.size() * sizeof(Answer));
  if (!file.flush()) Fail("cannot write " + path);
}

clockid_t TakeClock(Invocation& invocation) {
  const std::string name = invocation.Take("clock", "wall");
  if (name == "wall") return CLOCK_MONOTONIC;
  if (name == "cpu") return CLOCK_PROCESS_CPUTIME_ID;
  Fail("clock=" + name + " is neither wall nor cpu");
}

double Seconds(clockid_t clock, const Step& step) {
  timespec start{};
  timespec end{};
  clock_gettime(clock, &start);
  step();
  clock_gettime(clock, &end);
  return static_cast<double>(end.tv_sec - start.tv_sec) + 1e-9 * (end.tv_nsec - start.tv_nsec);
}

double HeapBytes() {
  const auto heap = mallinfo2();
  return static_cast<double>(heap.uordblks + heap.hblkhd);
}

double StatusBytes(const std::string& name) {
  std::ifstream status("/proc/self/status");
  for (std::string line; std::getline(status, line);) {
    if (line.starts_with(name)) return 1024 * std::stod(line.substr(name.size()));
  }
  Fail("/proc/self/status lacks " + name);
}

void Serve(Invocation& invocation, const std::function<std::vector<double>()>& measure,
           const Answers& answers) {
  const std::string answer_path = invocation.Take("answers", "");
  invocation.ExpectAllTaken();
  for (std::string line; std::getline(std::cin, line);) {
    const std::vector<double> figures = measure();
    if (!answer_path.empty()) Write(answer_path, answers());
    for (const double figure : figures) std::cout << figure << ' ';
    std::cout << std::endl;
  }
}

}  // namespace

void ServeRounds(Invocation& invocation, const Step& round, const Answers& answers) {
  const clockid_t clock = TakeClock(invocation);
  const auto measure = [&] { return std::vector{Seconds(clock, round)}; };
  Serve(invocation, measure, answers);
}

void ServeCookingRounds(Invocation& invocation, const Step& discard, const Step& cook,
                        const Answers& answers) {
  // Free pages that are still resident would hide part of the peak.
  malloc_trim(0);
  const double resident_before = StatusBytes("VmRSS:");
  const clockid_t clock = TakeClock(invocation);
  const auto measure = [&] {
    discard();
    const double heap_before = HeapBytes();
    const double seconds = Seconds(clock, cook);
    return std::vector{seconds, HeapBytes() - heap_before, StatusBytes("VmHWM:") - resident_before};
  };
  Serve(invocation, measure, answers);
}

}  // namespace hullwire::bench
