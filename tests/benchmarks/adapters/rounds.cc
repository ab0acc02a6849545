#include "rounds.h"

#include <malloc.h>

#include <ctime>
#include <fstream>
#include <iomanip>
#include <iostream>
#include <string>

namespace hullwire::bench {
namespace {

void Write(const std::string& path, const Records& answers) {
  std::ofstream file(path, std::ios::binary);
  file << answers.bytes;
  if (!file.flush()) Fail("cannot write " + path);
}

clockid_t TakeClock(Invocation& invocation) {
  const std::string name = invocation.Take("clock", "wall");
  if (name == "wall") return CLOCK_MONOTONIC;
  if (name == "cpu") return CLOCK_PROCESS_CPUTIME_ID;
  Fail("clock=" + name + " is neither wall nor cpu");
}

double StatusBytes(const std::string& name) {
  std::ifstream status("/proc/self/status");
  for (std::string line; std::getline(status, line);) {
    if (line.starts_with(name)) return 1024 * std::stod(line.substr(name.size()));
  }
  Fail("/proc/self/status lacks " + name);
}

}  // namespace

void Round::Time(const Step& step) {
  timespec start{};
  timespec end{};
  clock_gettime(clock_, &start);
  step();
  clock_gettime(clock_, &end);
  seconds_ += static_cast<double>(end.tv_sec - start.tv_sec) + 1e-9 * (end.tv_nsec - start.tv_nsec);
}

void Round::Print() const {
  std::cout << std::setprecision(12) << seconds_;
  for (const auto& [name, value] : figures_) std::cout << ' ' << name << '=' << value;
  std::cout << std::endl;
}

double HeapBytes() {
  const auto heap = mallinfo2();
  return static_cast<double>(heap.uordblks + heap.hblkhd);
}

void ServeRounds(Invocation& invocation, const std::function<void(Round&)>& run,
                 const Answers& answers) {
  const clockid_t clock = TakeClock(invocation);
  const std::string answer_path = invocation.Take("answers", "");
  invocation.ExpectAllTaken();
  for (std::string line; std::getline(std::cin, line);) {
    Round round(clock);
    run(round);
    if (!answer_path.empty()) Write(answer_path, answers());
    round.Print();
  }
}

void ServeRounds(Invocation& invocation, const Step& timed, const Answers& answers) {
  ServeRounds(invocation, [&](Round& round) { round.Time(timed); }, answers);
}

void ServeCookingRounds(Invocation& invocation, const Step& discard, const Step& cook,
                        const Answers& answers) {
  // Free pages that are still resident would hide part of the peak.
  malloc_trim(0);
  const double resident_before = StatusBytes("VmRSS:");
  const auto run = [&](Round& round) {
    discard();
    const double heap_before = HeapBytes();
    round.Time(cook);
    round.Add("held", HeapBytes() - heap_before);
    round.Add("peak", StatusBytes("VmHWM:") - resident_before);
  };
  ServeRounds(invocation, run, answers);
}

}  // namespace hullwire::bench
