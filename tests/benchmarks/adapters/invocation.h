// What every adapter is started with: `ADAPTER NAME=VALUE...`.
#pragma once

#include <cstddef>
#include <map>
#include <string>
#include <string_view>

namespace hullwire::bench {

// Prints one line and ends the program: a benchmark that is half set up has nothing to say.
[[noreturn]] void Fail(std::string_view cause);

class Invocation {
 public:
  Invocation(int argc, char** argv);

  // Each setting can be taken once.
  std::string Take(const std::string& name);
  std::string Take(const std::string& name, const std::string& otherwise);
  size_t TakeCount(const std::string& name, size_t otherwise);
  // Not negative.
  double TakeNumber(const std::string& name, double otherwise);

  // Leaves the setting to be taken. Empty if there is none.
  std::string Peek(const std::string& name) const;

  // Fails on a setting that nothing took, so that a misspelt one cannot time the wrong thing.
  void ExpectAllTaken() const;

 private:
  std::map<std::string, std::string> settings_;
};

}  // namespace hullwire::bench
