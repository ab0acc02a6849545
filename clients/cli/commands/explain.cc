#include <iostream>
#include <limits>

#include "clients/cli/commands/commands.h"
#include "clients/cli/commands/connect.h"
#include "clients/cli/commands/pair.h"
#include "clients/cli/output/contact_tables.h"
#include "clients/cli/output/json.h"
#include "clients/cli/picture/pair_picture.h"
#include "clients/cli/process/whole_file.h"
#include "hullwire/client/builders.h"

namespace hullwire::cli {
namespace {

// It asks again by id, since a name may move between two calls.
absl::Status AddWhatIsDrawn(const client::Client& client, ExplainedPair& pair) {
  v1::ExplainRequest by_id = pair.request;
  for (const int side : {0, 1}) {
    std::string& shape = side == 0 ? *by_id.mutable_shape_a() : *by_id.mutable_shape_b();
    const auto stored = client.GetShape(shape);
    if (!stored.ok()) return stored.status();
    pair.shapes[side] = *stored;
    shape = stored->info().id();
  }
  const auto explanation = client.Explain(by_id);
  if (!explanation.ok()) return InTermsOfOptions(explanation.status());
  pair.explanation = *explanation;
  pair.contacts = explanation->contacts();
  if (explanation->hit()) return absl::OkStatus();

  v1::CollideRequest closest =
      client::PairRequest(by_id.shape_a(), by_id.pose_a(), by_id.shape_b(), by_id.pose_b());
  closest.set_detail(v1::DETAIL_DEEPEST);
  closest.set_margin(std::numeric_limits<float>::infinity());
  const auto answer = Ask(client, closest);
  if (answer.ok()) pair.contacts = answer->contacts;
  return answer.status();
}

absl::Status Draw(const client::Client& client, ExplainedPair& pair, const std::string& file) {
  if (absl::Status status = AddWhatIsDrawn(client, pair); !status.ok()) return status;
  const absl::StatusOr<std::string> picture = PairPicture(pair);
  if (!picture.ok()) return picture.status();
  const auto fill = [&](std::ostream& out) {
    out << *picture;
    return absl::OkStatus();
  };
  return file == "-" ? fill(std::cout) : WriteWholeFile(file, /*replace=*/true, fill).status();
}

}  // namespace

absl::Status Explain(const GlobalOptions& global, const ExplainOptions& options) {
  const auto request = ParseRegisteredPair(options.pair);
  if (!request.ok()) return request.status();
  if (options.svg == "") return absl::InvalidArgumentError("--svg is empty");
  const auto client = Connect(global);
  if (!client.ok()) return client.status();
  const auto response = client->Explain(*request);
  if (!response.ok()) return InTermsOfOptions(response.status());

  ExplainedPair pair{*request, {}, *response, {}};
  if (options.svg) {
    absl::Status drawn = Draw(*client, pair, *options.svg);
    if (!drawn.ok() || options.svg == "-") return drawn;
  }
  std::cout << (global.json ? ExplanationJson(pair.explanation)
                            : ExplanationTables(*request, pair.explanation));
  return absl::OkStatus();
}

}  // namespace hullwire::cli
