#include "clients/cli/picture/views.h"

#include <algorithm>
#include <cmath>
#include <string>

#include "clients/cli/text/numbers.h"

namespace hullwire::cli {
namespace {

// Past these, hidden edges and points' numbers are only clutter.
constexpr size_t kFewEdges = 60;
constexpr size_t kFewPoints = 12;

void DrawOutline(const Outline& corners, const Camera& camera, Stroke stroke, Svg& svg) {
  for (size_t i = 0; i < (corners.size() == 2 ? 1 : corners.size()); ++i) {
    svg.Line(ClipLine(corners[i], corners[(i + 1) % corners.size()], camera.frame), stroke);
  }
}

void DrawSilhouette(const Subject& subject, int side, const Camera& camera, Svg& svg) {
  const Outline outline = ConvexOutline(camera(subject.solids[side].vertices));
  svg.Polygon(ClipPolygon(outline, camera.frame), {kShapeColours[side].fill, 0.13});
  DrawOutline(outline, camera, {kShapeColours[side].line, 1.2}, svg);
}

void DrawSolid(const Subject& subject, int side, const Camera& camera, Svg& svg) {
  const Solid& solid = subject.solids[side];
  const auto [fill, line] = kShapeColours[side];
  const Vec3d light = Normalized(camera.up * 0.8 - camera.right * 0.45 + camera.towards * 0.4);
  for (const Solid::Face& face : solid.faces) {
    if (Dot(face.normal, camera.towards) <= 0) continue;
    svg.Polygon(ClipPolygon(camera(face.corners), camera.frame),
                {fill, 0.2 - 0.17 * Dot(face.normal, light)});
  }
  const bool few = solid.edges.size() <= kFewEdges;
  for (const Solid::Edge& edge : solid.edges) {
    const bool seen = std::max(Dot(edge.left, camera.towards), Dot(edge.right, camera.towards)) > 0;
    if (!seen && !few) continue;
    svg.Line(ClipLine(camera(edge.from), camera(edge.to), camera.frame),
             {line, seen && few ? 1.1 : 0.7, seen && few ? 0.85 : 0.4, !seen});
  }
  DrawSilhouette(subject, side, camera, svg);
}

void DrawDeciding(const Subject& subject, const Camera& camera, Svg& svg) {
  for (const int side : {0, 1}) {
    const Outline corners = camera(subject.solids[side].deciding);
    const Stroke stroke{kShapeColours[side].line, 2.8};
    if (corners.size() > 1) {
      DrawOutline(corners, camera, stroke, svg);
    } else if (camera.frame.Holds(corners[0])) {
      svg.Circle(corners[0], 6.5, {}, stroke);
    }
  }
}

void DrawContact(const Subject& subject, const Camera& camera, Svg& svg) {
  const Outline on_a = camera(subject.on_a), on_b = camera(subject.on_b);
  if (on_a.size() > 1) svg.Polygon(on_a, {kContactColour, 0.25}, {kContactColour, 1.8});
  for (size_t i = 0; i < on_a.size(); ++i) {
    svg.Line({on_a[i], on_b[i]}, {kContactColour, 1.3, 1, !subject.hit});
    svg.Circle(on_b[i], 2.2, {"#fff"}, {kContactColour, 1.2});
  }
  const double radius = on_a.size() <= kFewPoints ? 4 : 2.6;
  for (const Dot2 dot : on_a) svg.Circle(dot, radius, {kContactColour}, {"#fff", 1});
}

// As the command's table numbers them.
void NumberPoints(const Subject& subject, const Camera& camera, Svg& svg) {
  if (!subject.hit || subject.on_a.size() > kFewPoints) return;
  const Dot2 middle = camera(Middle(subject.on_a));
  int number = 0;
  for (const Dot2 dot : camera(subject.on_a)) {
    const bool alone = std::hypot(dot.x - middle.x, dot.y - middle.y) < 1;
    const double angle = alone ? -0.6 : std::atan2(dot.y - middle.y, dot.x - middle.x);
    svg.Text({dot.x + 16 * std::cos(angle), dot.y + 16 * std::sin(angle) + 4},
             std::to_string(++number), {kContactColour, 12, true, "middle", true});
  }
}

// Of a length that does not depend on the scale.
Dot2 Step(const Camera& camera, Dot2 from, const Vec3d& direction, double pixels) {
  return {from.x + pixels * Dot(direction, camera.right),
          from.y - pixels * Dot(direction, camera.up)};
}

void DrawWorldAxes(const Camera& camera, Svg& svg) {
  const Dot2 origin{camera.frame.left + 42, camera.frame.top + camera.frame.height - 38};
  for (const int axis : {0, 1, 2}) {
    Vec3d direction{0, 0, 0};
    direction[axis] = 1;
    svg.Arrow(origin, Step(camera, origin, direction, 24), {kFaintInk, 1});
    const Dot2 tip = Step(camera, origin, direction, 32);
    svg.Text({tip.x, tip.y + 4}, std::string(1, "xyz"[axis]), {kFaintInk, 11, false, "middle"});
  }
}

// The longest of 1, 2 or 5 times a power of ten that fits.
void DrawScale(const Camera& camera, Svg& svg) {
  const double most = 70 / camera.scale;
  const double power = std::pow(10, std::floor(std::log10(most)));
  const double length = power * (most >= 5 * power ? 5 : most >= 2 * power ? 2 : 1);
  const Dot2 end{camera.frame.left + camera.frame.width - 12,
                 camera.frame.top + camera.frame.height - 11};
  const Dot2 start{end.x - length * camera.scale, end.y};
  svg.Line({{start.x, end.y - 4}, start, end, {end.x, end.y - 4}}, {kFaintInk, 1});
  svg.Text({start.x - 6, end.y + 2}, Rounded(length), {kFaintInk, 11, false, "end", true});
}

}  // namespace

void DrawOverview(const Subject& subject, const Camera& camera, Svg& svg) {
  const int nearer = Dot(subject.axis, camera.towards) > 0 ? 1 : 0;
  DrawSolid(subject, 1 - nearer, camera, svg);
  // A veil, or the two colours would mix to grey and neither would look nearer.
  svg.Polygon(ClipPolygon(ConvexOutline(camera(subject.solids[nearer].vertices)), camera.frame),
              {"#fff", 0.6});
  DrawSolid(subject, nearer, camera, svg);
  DrawDeciding(subject, camera, svg);
  DrawContact(subject, camera, svg);
  if (subject.hit) {
    const Dot2 foot = camera(Middle(subject.on_a));
    svg.Arrow(foot, Step(camera, foot, subject.normal, 56), {kInk, 2});
    const Dot2 tip = Step(camera, foot, subject.normal, 68);
    svg.Text({tip.x, tip.y + 4}, "n", {kInk, 14, true, "middle", true});
  }
  NumberPoints(subject, camera, svg);
  DrawWorldAxes(camera, svg);
  DrawScale(camera, svg);
}

void DrawSideView(const Subject& subject, const Camera& camera, Svg& svg) {
  // Each deciding feature is as far along the axis as its shape reaches.
  const Frame& frame = camera.frame;
  const double right = frame.left + frame.width;
  const double a = camera(subject.solids[0].deciding[0]).y,
               b = camera(subject.solids[1].deciding[0]).y;
  svg.Polygon(ClipPolygon({{frame.left, a}, {right, a}, {right, b}, {frame.left, b}}, frame),
              {subject.hit ? kContactColour : kFaintInk, 0.1});
  for (const int side : {0, 1}) {
    const double y = side == 0 ? a : b;
    svg.Line(ClipLine({frame.left, y}, {right, y}, frame),
             {kShapeColours[side].line, 0.8, 0.8, true});
    DrawSilhouette(subject, side, camera, svg);
  }
  DrawDeciding(subject, camera, svg);
  DrawContact(subject, camera, svg);
  const double label =
      std::clamp(std::min(a, b) - 6, frame.top + 34, frame.top + frame.height - 26);
  svg.Text({right - 8, label}, Rounded(subject.separation),
           {subject.hit ? kContactColour : kInk, 12, true, "end", true});
  DrawScale(camera, svg);
}

void DrawContactView(const Subject& subject, const Camera& camera, Svg& svg) {
  for (const int side : {0, 1}) DrawSilhouette(subject, side, camera, svg);
  DrawDeciding(subject, camera, svg);
  svg.Group("contact");
  DrawContact(subject, camera, svg);
  NumberPoints(subject, camera, svg);
  svg.Group("contact-scale");
  DrawScale(camera, svg);
}

}  // namespace hullwire::cli
