#pragma once

#include <chrono>
#include <ostream>
#include <string>

namespace hullwire::cli {

// A bar that redraws itself on a terminal; elsewhere, a plain line at each quarter.
class Progress {
 public:
  enum class To { kStandardOutput, kStandardError };

  explicit Progress(To destination);
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  // Ends an unfinished bar's line, so that an error starts on its own.
  ~Progress();

  void Say(const std::string& line);
  // `text` is ASCII.
  void Show(int done, int total, const std::string& text);

 private:
  void DrawBar(int percent, const std::string& text);

  std::ostream& out_;
  int descriptor_;
  bool live_;
  bool line_open_ = false;
  int quarters_shown_ = 0;
  std::chrono::steady_clock::time_point next_draw_;
};

}  // namespace hullwire::cli
