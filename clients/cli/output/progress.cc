#include "clients/cli/output/progress.h"

#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <cstdlib>
#include <iostream>

#include "absl/strings/str_format.h"

namespace hullwire::cli {
namespace {

constexpr std::chrono::milliseconds kRedrawInterval{50};
constexpr int kBarColumns = 20;

bool CanRedraw(int descriptor) {
  const char* terminal = std::getenv("TERM");
  return isatty(descriptor) == 1 && terminal != nullptr && std::string_view(terminal) != "dumb";
}

int TerminalColumns(int descriptor) {
  winsize size{};
  return ioctl(descriptor, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 ? size.ws_col : 80;
}

}  // namespace

Progress::Progress(To destination)
    : out_(destination == To::kStandardOutput ? std::cout : std::cerr),
      descriptor_(destination == To::kStandardOutput ? STDOUT_FILENO : STDERR_FILENO),
      live_(CanRedraw(descriptor_)) {}

Progress::~Progress() {
  if (line_open_) out_ << std::endl;
}

void Progress::Say(const std::string& line) { out_ << line << std::endl; }

void Progress::Show(int done, int total, const std::string& text) {
  const int percent = static_cast<int>(int64_t{100} * done / total);
  if (!live_) {
    if (percent / 25 > quarters_shown_) Say(absl::StrFormat("  %3d%%  %s", percent, text));
    quarters_shown_ = percent / 25;
    return;
  }
  const auto now = std::chrono::steady_clock::now();
  line_open_ = done < total;
  if (line_open_ && now < next_draw_) return;
  next_draw_ = now + kRedrawInterval;
  DrawBar(percent, text);
  out_ << (line_open_ ? "" : "\n") << std::flush;
}

// A line that wrapped could not be redrawn, so a narrow terminal loses the bar, then the text.
void Progress::DrawBar(int percent, const std::string& text) {
  const std::string label = absl::StrFormat(" %3d%%  %s", percent, text);
  const int room = TerminalColumns(descriptor_) - 1;
  std::string bar;
  if (room >= 2 + kBarColumns + static_cast<int>(label.size())) {
    bar = "  ";
    for (int i = 0; i < kBarColumns; ++i) bar += i < percent * kBarColumns / 100 ? "█" : "░";
  }
  out_ << '\r' << bar << label.substr(0, room) << "\x1b[K";
}

}  // namespace hullwire::cli
