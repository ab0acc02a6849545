#include "invocation.h"

#include <charconv>
#include <cstdlib>
#include <iostream>
#include <span>

namespace hullwire::bench {

void Fail(std::string_view cause) {
  std::cerr << "error: " << cause << '\n';
  std::_Exit(EXIT_FAILURE);
}

Invocation::Invocation(int argc, char** argv) {
  for (const std::string word : std::span(argv, argc).subspan(1)) {
    const size_t equals = word.find('=');
    if (equals == std::string::npos) Fail("\"" + word + "\" is not NAME=VALUE");
    settings_[word.substr(0, equals)] = word.substr(equals + 1);
  }
}

std::string Invocation::Take(const std::string& name) {
  const auto setting = settings_.extract(name);
  if (setting.empty()) Fail(name + "=... is missing");
  return setting.mapped();
}

std::string Invocation::Take(const std::string& name, const std::string& otherwise) {
  return settings_.contains(name) ? Take(name) : otherwise;
}

size_t Invocation::TakeCount(const std::string& name, size_t otherwise) {
  const std::string text = Take(name, std::to_string(otherwise));
  const char* end = text.data() + text.size();
  size_t count = 0;
  if (std::from_chars(text.data(), end, count).ptr != end || count == 0) {
    Fail(name + "=" + text + " is not a positive whole number");
  }
  return count;
}

double Invocation::TakeNumber(const std::string& name, double otherwise) {
  if (!settings_.contains(name)) return otherwise;
  const std::string text = Take(name);
  const char* end = text.data() + text.size();
  double number = -1;
  if (std::from_chars(text.data(), end, number).ptr != end || !(number >= 0)) {
    Fail(name + "=" + text + " is not a number from 0 up");
  }
  return number;
}

std::string Invocation::Peek(const std::string& name) const {
  const auto setting = settings_.find(name);
  return setting == settings_.end() ? "" : setting->second;
}

void Invocation::ExpectAllTaken() const {
  if (!settings_.empty()) Fail(settings_.begin()->first + " is not a setting of this adapter");
}

}  // namespace hullwire::bench
