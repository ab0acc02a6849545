#include "clients/cli/picture/pair_picture.h"

#include <array>
#include <cmath>

#include "absl/strings/str_cat.h"
#include "clients/cli/picture/views.h"
#include "clients/cli/text/numbers.h"

namespace hullwire::cli {
namespace {

constexpr int kWidth = 880;
constexpr int kHeight = 664;
constexpr double kLeft = 20;
constexpr Frame kOverview{kLeft, 100, 528, 440};
constexpr Frame kSideView{560, 100, 300, 214};
constexpr Frame kContactView{560, 326, 300, 214};
constexpr const char* kRule = "#d9dde3";

std::string Verdict(const Subject& subject) {
  if (!subject.hit) return "Miss: they are " + Rounded(subject.distance) + " apart";
  const std::string points = Counted(subject.on_a.size(), "contact point");
  if (subject.distance >= 0) return "Hit: they touch, with " + points;
  return absl::StrCat("Hit: they overlap by ", Rounded(-subject.distance), ", with ", points);
}

std::string Where(const v1::Pose& pose) {
  const v1::Quat& q = pose.rotation();
  const std::string at =
      "at " + Rounded(pose.position().x(), pose.position().y(), pose.position().z());
  if (q.x() == 0 && q.y() == 0 && q.z() == 0) return at;
  return absl::StrCat(at, ", turned by ", Rounded(q.x(), q.y(), q.z()), ", ", Rounded(q.w()));
}

// Without the noise in place of a zero.
std::string Direction(const v1::Vec3& unit) {
  const auto tidy = [](double part) { return std::round(part * 1e6) / 1e6 + 0.0; };
  return Rounded(tidy(unit.x()), tidy(unit.y()), tidy(unit.z()));
}

std::string PoseArgument(const v1::Pose& pose) {
  const v1::Vec3& p = pose.position();
  const v1::Quat& q = pose.rotation();
  std::string text = absl::StrCat(Shortest(p.x()), ",", Shortest(p.y()), ",", Shortest(p.z()));
  if (!pose.has_rotation()) return text;
  for (const float part : {q.x(), q.y(), q.z(), q.w()}) text += "," + Shortest(part);
  return text;
}

std::string Command(const ExplainedPair& pair) {
  return absl::StrCat("hullwire explain ", pair.shapes[0].info().id(), " ",
                      pair.shapes[1].info().id(), " --pose-a ", PoseArgument(pair.request.pose_a()),
                      " --pose-b ", PoseArgument(pair.request.pose_b()));
}

void DrawHeading(const v1::ExplainRequest& request, const Subject& subject, Svg& svg) {
  svg.Text({kLeft, 36}, Verdict(subject), {kInk, 19, true});
  for (const int side : {0, 1}) {
    const double left = kLeft + side * 426;
    svg.Box({left, 53, 32, 32}, {kShapeColours[side].fill, 0.25}, {kShapeColours[side].line});
    svg.Text({left + 16, 75}, side == 0 ? "A" : "B",
             {kShapeColours[side].line, 16, true, "middle"});
    svg.Text({left + 42, 66}, Abridged(side == 0 ? request.shape_a() : request.shape_b(), 40),
             {kInk, 14, true});
    svg.Text({left + 42, 83}, Abridged(Where(side == 0 ? request.pose_a() : request.pose_b()), 68),
             {kFaintInk, 11});
  }
}

void DrawAxes(const v1::ExplainResponse& answer, int deciding, Svg& svg) {
  constexpr double kTop = 566;
  constexpr double kRowHeight = 24;
  const auto row = [&](int line, const std::array<std::string, 5>& cells, Font font) {
    constexpr std::array<double, 5> kColumns = {kLeft + 10, 280, 330, 440, 570};
    for (size_t i = 0; i < cells.size(); ++i) {
      font.anchor = i == 1 ? "end" : "start";
      svg.Text({kColumns[i], kTop + line * kRowHeight}, cells[i], font);
    }
  };
  svg.Box({kLeft, kTop + (deciding + 1) * kRowHeight - 16, kWidth - 2 * kLeft, 23}, {"#eef0f3"});
  row(0, {"Best axis among", "Separation", "On A", "On B", "Direction, from A towards B"},
      {kFaintInk, 11});
  const std::array axes = {&answer.faces_of_a(), &answer.faces_of_b(), &answer.edges()};
  constexpr std::array<std::array<const char*, 3>, 3> kWords = {{{"faces of A", "face ", "vertex "},
                                                                 {"faces of B", "vertex ", "face "},
                                                                 {"edge pairs", "edge ", "edge "}}};
  for (const int family : {0, 1, 2}) {
    const v1::ExplainResponse::AxisQuery& axis = *axes[family];
    const auto [name, on_a, on_b] = kWords[family];
    const Font font{kInk, 13, family == deciding};
    if (family == 2 && !answer.has_edges()) {
      row(family + 1, {name, "none"}, font);
      continue;
    }
    row(family + 1,
        {name, Rounded(axis.separation()), absl::StrCat(on_a, axis.feature_a()),
         absl::StrCat(on_b, axis.feature_b()), Direction(axis.normal())},
        font);
  }
}

}  // namespace

absl::StatusOr<std::string> PairPicture(const ExplainedPair& pair) {
  const absl::StatusOr<Subject> subject = MakeSubject(pair);
  if (!subject.ok()) return subject.status();
  const Camera overview = Overview(*subject, kOverview);
  const Camera side = SideView(*subject, overview, kSideView);

  Svg svg(kWidth, kHeight,
          absl::StrCat(pair.request.shape_a(), " and ", pair.request.shape_b(), ". ",
                       Verdict(*subject)),
          Command(pair));
  svg.Box({0, 0, kWidth, kHeight}, {"#fff"});
  DrawHeading(pair.request, *subject, svg);
  const auto panel = [&](const char* id, const Camera& camera, auto draw, const char* caption) {
    svg.Group(id);
    draw(*subject, camera, svg);
    svg.Box(camera.frame, {}, {kRule});
    svg.Text({camera.frame.left + 10, camera.frame.top + 17}, caption,
             {kFaintInk, 11, false, "start", true});
  };
  panel("overview", overview, DrawOverview,
        subject->hit ? "Bold: the features that decide. Red: the contact, on A"
                     : "Bold: the features that decide. Red: the closest points");
  panel("side-view", side, DrawSideView, "Across the deciding axis");
  panel("contact-view", ContactView(*subject, side, kContactView), DrawContactView,
        "Along the normal");
  svg.Group("axes");
  DrawAxes(pair.explanation, subject->family, svg);
  return svg.Finish();
}

}  // namespace hullwire::cli
