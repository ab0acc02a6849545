#include "clients/cli/picture/svg.h"

#include <algorithm>
#include <cmath>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_replace.h"
#include "clients/cli/text/escape.h"

namespace hullwire::cli {
namespace {

// XML forbids control characters even as references, and U+FFFE and U+FFFF too.
std::string Escaped(const std::string& text) {
  return absl::StrReplaceAll(Printable(text), {{"&", "&amp;"},
                                               {"<", "&lt;"},
                                               {">", "&gt;"},
                                               {"\xEF\xBF\xBE", "\\ufffe"},
                                               {"\xEF\xBF\xBF", "\\uffff"}});
}

double Tidy(double number) { return std::round(number * 100) / 100 + 0.0; }

std::string Attribute(const char* name, const std::string& value) {
  return absl::StrCat(" ", name, "=\"", value, "\"");
}

std::string Attribute(const char* name, double value) {
  return Attribute(name, absl::StrCat(Tidy(value)));
}

std::string Paint(Fill fill, Stroke stroke) {
  std::string paint = Attribute("fill", fill.colour == nullptr ? "none" : fill.colour);
  if (fill.opacity != 1) paint += Attribute("fill-opacity", fill.opacity);
  if (stroke.colour == nullptr) return paint;
  paint += Attribute("stroke", stroke.colour) + Attribute("stroke-width", stroke.width);
  if (stroke.opacity != 1) paint += Attribute("stroke-opacity", stroke.opacity);
  if (stroke.dashed) paint += Attribute("stroke-dasharray", "3 4");
  return paint;
}

std::string Points(const Outline& dots) {
  std::string list;
  for (const Dot2 dot : dots) {
    absl::StrAppend(&list, list.empty() ? "" : " ", Tidy(dot.x), ",", Tidy(dot.y));
  }
  return Attribute("points", list);
}

}  // namespace

Svg::Svg(int width, int height, const std::string& title, const std::string& description) {
  text_ = absl::StrCat(
      R"(<svg xmlns="http://www.w3.org/2000/svg" role="img")", Attribute("width", width),
      Attribute("height", height), Attribute("viewBox", absl::StrCat("0 0 ", width, " ", height)),
      R"( font-family="Helvetica, Arial, sans-serif" stroke-linejoin="round" stroke-linecap="round">)",
      "\n<title>", Escaped(title), "</title>\n<desc>", Escaped(description), "</desc>\n<g>\n");
}

void Svg::Group(const std::string& id) { text_ += "</g>\n<g" + Attribute("id", id) + ">\n"; }

void Svg::Polygon(const Outline& corners, Fill fill, Stroke stroke) {
  if (!corners.empty()) text_ += "<polygon" + Points(corners) + Paint(fill, stroke) + "/>\n";
}

void Svg::Line(const Outline& ends, Stroke stroke) {
  if (!ends.empty()) text_ += "<polyline" + Points(ends) + Paint({}, stroke) + "/>\n";
}

void Svg::Arrow(Dot2 from, Dot2 to, Stroke stroke) {
  const double length = std::hypot(to.x - from.x, to.y - from.y);
  if (length < 1) return;
  const double head = std::min(length, 4 + 3 * stroke.width);
  const Dot2 back{(from.x - to.x) / length * head, (from.y - to.y) / length * head};
  const Dot2 neck{to.x + back.x, to.y + back.y};
  Line({from, neck}, stroke);
  Polygon({to,
           {neck.x - 0.45 * back.y, neck.y + 0.45 * back.x},
           {neck.x + 0.45 * back.y, neck.y - 0.45 * back.x}},
          {stroke.colour});
}

void Svg::Circle(Dot2 centre, double radius, Fill fill, Stroke stroke) {
  absl::StrAppend(&text_, "<circle", Attribute("cx", centre.x), Attribute("cy", centre.y),
                  Attribute("r", radius), Paint(fill, stroke), "/>\n");
}

void Svg::Box(const Frame& frame, Fill fill, Stroke stroke) {
  absl::StrAppend(&text_, "<rect", Attribute("x", frame.left), Attribute("y", frame.top),
                  Attribute("width", frame.width), Attribute("height", frame.height),
                  Attribute("rx", 4), Paint(fill, stroke), "/>\n");
}

void Svg::Text(Dot2 at, const std::string& text, Font font) {
  absl::StrAppend(&text_, "<text", Attribute("x", at.x), Attribute("y", at.y),
                  Attribute("font-size", font.size), Attribute("text-anchor", font.anchor),
                  font.bold ? Attribute("font-weight", "bold") : "",
                  font.rimmed
                      ? Paint({font.colour}, {"#fff", 3, 0.9}) + Attribute("paint-order", "stroke")
                      : Paint({font.colour}, {}),
                  ">", Escaped(text), "</text>\n");
}

std::string Abridged(const std::string& text, int columns) {
  std::string shown = Printable(text);
  if (DisplayWidth(shown) <= columns) return shown;
  size_t end = std::min(shown.size(), 4 * static_cast<size_t>(columns));
  const auto within_a_character = [&] { return (shown[end] & 0xC0) == 0x80; };
  while (within_a_character() || DisplayWidth(shown.substr(0, end)) >= columns) --end;
  return shown.substr(0, end) + "…";
}

}  // namespace hullwire::cli
