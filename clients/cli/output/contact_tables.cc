#include "clients/cli/output/contact_tables.h"

#include <algorithm>
#include <cmath>
#include <span>
#include <utility>

#include "absl/strings/str_cat.h"
#include "clients/cli/text/escape.h"
#include "clients/cli/text/numbers.h"
#include "clients/cli/text/table.h"
#include "hullwire/client/contacts.h"

namespace hullwire::cli {
namespace {

// A mesh can make hundreds.
constexpr size_t kContactsShown = 10;

std::string Finding(const Answer& answer) {
  const auto& distances = answer.contacts.distances();
  const std::string margin = std::isinf(answer.margin) ? "any distance" : Rounded(answer.margin);
  const std::string stay = answer.swept ? "stay " : "are ";
  if (!answer.hit) return stay + (answer.margin > 0 ? "over " + margin + " apart" : "apart");
  if (answer.margin == 0 || (!distances.empty() && std::ranges::min(distances) <= 0)) {
    return answer.swept ? "touch on the way" : "touch";
  }
  return (answer.swept ? "come within " : "are within ") + margin + " of each other";
}

std::string Verdict(const v1::ExplainRequest& pair, const Answer& answer) {
  return Printable(absl::StrCat(answer.hit ? "Hit: " : "Miss: ", pair.shape_a(), " and ",
                                pair.shape_b(), " ", Finding(answer), ".")) +
         "\n";
}

std::string Summary(const client::ContactRow& contact) {
  const auto [x, y, z] = contact.normal();
  Table table("ll");
  table.Add({"Distance", Rounded(contact.distance()) +
                             (contact.distance() < 0 ? "  (negative: they overlap)" : "")});
  table.Add({"Normal", Rounded(x, y, z) + "  (from A towards B)"});
  table.Add({"Parts", absl::StrCat(contact.part_a(), " of A, ", contact.part_b(), " of B")});
  if (contact.fraction())
    table.Add({"Fraction", Rounded(*contact.fraction()) + "  (of the motion)"});
  return table.Text();
}

std::string PointTable(const client::ContactRow& contact) {
  Table table("rrrrrr");
  table.Add({"POINT ON A", "X", "Y", "Z", "SEPARATION", "ID"});
  for (int i = 0; i < contact.point_count(); ++i) {
    const client::ContactPoint point = contact.point(i);
    table.Add({std::to_string(i + 1), Rounded(point.position[0]), Rounded(point.position[1]),
               Rounded(point.position[2]), Rounded(point.separation), std::to_string(point.id)});
  }
  return table.Text();
}

std::string ContactTable(std::span<const client::ContactRow> contacts) {
  Table table("rrrll");
  table.Add({"PART OF A", "PART OF B", "DISTANCE", "NORMAL", "POINTS ON A"});
  for (const client::ContactRow& contact : contacts) {
    const auto [x, y, z] = contact.normal();
    std::vector<std::string> row = {std::to_string(contact.part_a()),
                                    std::to_string(contact.part_b()), Rounded(contact.distance()),
                                    Rounded(x, y, z)};
    for (int i = 0; i < contact.point_count(); ++i) {
      const std::array<double, 3> position = contact.point(i).position;
      row.push_back(Rounded(position[0], position[1], position[2]));
      table.Add(std::exchange(row, std::vector<std::string>(4)));
    }
  }
  return table.Text();
}

std::string ContactTables(const v1::Contacts& contacts) {
  const std::vector<client::ContactRow> rows = LeastDistantFirst(contacts);
  if (rows.empty()) return "";
  std::string text = "\n" + Summary(rows[0]) + "\n";
  if (rows.size() == 1) return text + PointTable(rows[0]);
  text += ContactTable(std::span(rows).first(std::min(rows.size(), kContactsShown)));
  if (rows.size() > kContactsShown) {
    absl::StrAppend(&text, "\nThese are the ", kContactsShown, " least distant of ",
                    contacts.truncated().empty() ? "" : "over ", rows.size(),
                    " contacts; --json lists ", rows.size(), ".\n");
  }
  return text;
}

}  // namespace

std::string CollisionTables(const v1::ExplainRequest& pair, const Answer& answer) {
  return Verdict(pair, answer) + ContactTables(answer.contacts);
}

std::string ExplanationTables(const v1::ExplainRequest& pair, const v1::ExplainResponse& response) {
  float best = std::max(response.faces_of_a().separation(), response.faces_of_b().separation());
  if (response.has_edges()) best = std::max(best, response.edges().separation());

  Table axes("llrlll");
  axes.Add({"", "AXES", "SEPARATION", "ON A", "ON B", "NORMAL"});
  const auto add = [&](const char* family, const v1::ExplainResponse::AxisQuery& axis,
                       const char* feature_a, const char* feature_b) {
    axes.Add({axis.separation() == best ? "*" : "", family, Rounded(axis.separation()),
              absl::StrCat(feature_a, " ", axis.feature_a()),
              absl::StrCat(feature_b, " ", axis.feature_b()),
              Rounded(axis.normal().x(), axis.normal().y(), axis.normal().z())});
  };
  add("faces of A", response.faces_of_a(), "face", "vertex");
  add("faces of B", response.faces_of_b(), "vertex", "face");
  if (response.has_edges()) {
    add("edge pairs", response.edges(), "edge", "edge");
  } else {
    axes.Add({"", "edge pairs", "none", "", "", ""});
  }
  return Verdict(pair, {.hit = response.hit()}) + "\n" + axes.Text() +
         (response.hit() ? "\n* No axis separates them; this one overlaps least.\n"
                         : "\n* This axis separates them: they are at least that far apart.\n") +
         ContactTables(response.contacts());
}

}  // namespace hullwire::cli
