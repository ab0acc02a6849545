#include "clients/cli/output/contact_tables.h"

#include <algorithm>

#include "absl/strings/str_cat.h"
#include "clients/cli/text/escape.h"
#include "clients/cli/text/numbers.h"
#include "clients/cli/text/table.h"
#include "hullwire/client/contacts.h"

namespace hullwire::cli {
namespace {

std::string Verdict(const v1::ExplainRequest& pair, bool hit) {
  return Printable(absl::StrCat(hit ? "Hit: " : "Miss: ", pair.shape_a(), " and ", pair.shape_b(),
                                hit ? " touch." : " are apart.")) +
         "\n";
}

std::string ContactTables(const v1::Contacts& contacts) {
  std::string text;
  for (const client::ContactRow contact : client::ContactRows(contacts)) {
    const auto [x, y, z] = contact.normal();
    Table summary("ll");
    summary.Add({"Distance", Rounded(contact.distance()) +
                                 (contact.distance() < 0 ? "  (negative: they overlap)" : "")});
    summary.Add({"Normal", Rounded(x, y, z) + "  (from A towards B)"});

    Table points("rrrrrr");
    points.Add({"POINT ON A", "X", "Y", "Z", "SEPARATION", "ID"});
    for (int i = 0; i < contact.point_count(); ++i) {
      const client::ContactPoint point = contact.point(i);
      points.Add({std::to_string(i + 1), Rounded(point.position[0]), Rounded(point.position[1]),
                  Rounded(point.position[2]), Rounded(point.separation), std::to_string(point.id)});
    }
    text += "\n" + summary.Text() + "\n" + points.Text();
  }
  return text;
}

}  // namespace

std::string CollisionTables(const v1::ExplainRequest& pair, bool hit,
                            const v1::Contacts& contacts) {
  return Verdict(pair, hit) + ContactTables(contacts);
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
  return Verdict(pair, response.hit()) + "\n" + axes.Text() +
         (response.hit() ? "\n* No axis separates them; this one overlaps least.\n"
                         : "\n* This axis separates them: they are at least that far apart.\n") +
         ContactTables(response.contacts());
}

}  // namespace hullwire::cli
