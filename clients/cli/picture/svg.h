#pragma once

#include <string>

#include "clients/cli/picture/flat.h"

namespace hullwire::cli {

struct Stroke {
  const char* colour = nullptr;
  double width = 1;
  double opacity = 1;
  bool dashed = false;
};

struct Fill {
  const char* colour = nullptr;
  double opacity = 1;
};

struct Font {
  const char* colour = nullptr;
  int size = 13;
  bool bold = false;
  // "start", "middle" or "end".
  const char* anchor = "start";
  // A white rim, for text over a drawing.
  bool rimmed = false;
};

// Writes an SVG file. All text is escaped. A null colour draws nothing.
class Svg {
 public:
  Svg(int width, int height, const std::string& title, const std::string& description);

  // Its elements, until the next group, get this id.
  void Group(const std::string& id);
  void Polygon(const Outline& corners, Fill fill, Stroke stroke = {});
  void Line(const Outline& ends, Stroke stroke);
  void Arrow(Dot2 from, Dot2 to, Stroke stroke);
  void Circle(Dot2 centre, double radius, Fill fill, Stroke stroke = {});
  void Box(const Frame& frame, Fill fill, Stroke stroke = {});
  // `at` is on the baseline.
  void Text(Dot2 at, const std::string& text, Font font);

  std::string Finish() const { return text_ + "</g>\n</svg>\n"; }

 private:
  std::string text_;
};

// Printable, and cut short with an ellipsis past this many columns.
std::string Abridged(const std::string& text, int columns);

}  // namespace hullwire::cli
