#include <iostream>
#include <limits>

#include "clients/cli/commands/commands.h"
#include "clients/cli/commands/connect.h"
#include "clients/cli/commands/pair.h"
#include "clients/cli/output/contact_tables.h"
#include "clients/cli/output/json.h"
#include "clients/cli/text/parse.h"
#include "hullwire/client/builders.h"

namespace hullwire::cli {
namespace {

absl::StatusOr<v1::CollideRequest> ParseRequest(const v1::ExplainRequest& pair,
                                                const CollideOptions& options) {
  const auto detail = ParseDetail("--detail", options.detail);
  if (!detail.ok()) return detail.status();
  const auto margin = ParseMargin("--margin", options.margin.value_or("0"));
  if (!margin.ok()) return margin.status();
  v1::CollideRequest request =
      client::PairRequest(pair.shape_a(), pair.pose_a(), pair.shape_b(), pair.pose_b());
  request.set_detail(*detail);
  request.set_margin(*margin);
  request.set_closest_approach(options.closest);
  if (!options.end_a && !options.end_b) {
    if (options.closest) return absl::InvalidArgumentError("--closest needs --end-a or --end-b");
    return request;
  }
  const PairOptions& start = options.pair;
  const auto end_a = ParseEndPose("--end-a", options.end_a.value_or(start.pose_a), pair.pose_a());
  if (!end_a.ok()) return end_a.status();
  const auto end_b = ParseEndPose("--end-b", options.end_b.value_or(start.pose_b), pair.pose_b());
  if (!end_b.ok()) return end_b.status();
  *request.mutable_end_poses() = client::PairRequest("", *end_a, "", *end_b).bodies().poses();
  return request;
}

}  // namespace

absl::Status Collide(const GlobalOptions& global, const CollideOptions& options) {
  const auto pair = ParseRegisteredPair(options.pair);
  if (!pair.ok()) return pair.status();
  auto request = ParseRequest(*pair, options);
  if (!request.ok()) return request.status();
  const auto client = Connect(global);
  if (!client.ok()) return client.status();
  auto answer = Ask(*client, *request);
  if (!answer.ok()) return answer.status();
  // How close a miss came is what the user asked, but only a hit has a contact.
  if (options.closest && !answer->hit) {
    request->set_margin(std::numeric_limits<float>::infinity());
    const auto unbounded = Ask(*client, *request);
    if (!unbounded.ok()) return unbounded.status();
    answer->contacts = unbounded->contacts;
  }
  std::cout << (global.json ? CollisionJson(*answer) : CollisionTables(*pair, *answer));
  return absl::OkStatus();
}

}  // namespace hullwire::cli
