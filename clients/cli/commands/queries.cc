#include <iostream>

#include "clients/cli/commands/commands.h"
#include "clients/cli/commands/connect.h"
#include "clients/cli/output/contact_tables.h"
#include "clients/cli/output/json.h"
#include "clients/cli/text/parse.h"
#include "clients/cli/text/rename_field.h"
#include "hullwire/client/builders.h"

namespace hullwire::cli {
namespace {

absl::StatusOr<v1::ExplainRequest> ParsePair(const PairOptions& options) {
  if (absl::Status status = CheckName("A", options.shape_a); !status.ok()) return status;
  if (absl::Status status = CheckName("B", options.shape_b); !status.ok()) return status;
  const auto pose_a = ParsePose("--pose-a", options.pose_a);
  if (!pose_a.ok()) return pose_a.status();
  const auto pose_b = ParsePose("--pose-b", options.pose_b);
  if (!pose_b.ok()) return pose_b.status();
  v1::ExplainRequest pair;
  pair.set_shape_a(options.shape_a);
  pair.set_shape_b(options.shape_b);
  *pair.mutable_pose_a() = *pose_a;
  *pair.mutable_pose_b() = *pose_b;
  return pair;
}

absl::Status InTermsOfOptions(const absl::Status& status) {
  return RenameField(status, {{"bodies.shapes[0]", "A"},
                              {"bodies.shapes[1]", "B"},
                              {"bodies.poses.positions[0]", "--pose-a: position.x"},
                              {"bodies.poses.positions[1]", "--pose-a: position.y"},
                              {"bodies.poses.positions[2]", "--pose-a: position.z"},
                              {"bodies.poses.positions[3]", "--pose-b: position.x"},
                              {"bodies.poses.positions[4]", "--pose-b: position.y"},
                              {"bodies.poses.positions[5]", "--pose-b: position.z"},
                              {"shape_a", "A"},
                              {"shape_b", "B"},
                              {"pose_a.", "--pose-a: "},
                              {"pose_b.", "--pose-b: "}});
}

}  // namespace

absl::Status Collide(const GlobalOptions& global, const CollideOptions& options) {
  const auto pair = ParsePair(options.pair);
  if (!pair.ok()) return pair.status();
  const auto detail = ParseDetail("--detail", options.detail);
  if (!detail.ok()) return detail.status();
  v1::CollideRequest request =
      client::PairRequest(pair->shape_a(), pair->pose_a(), pair->shape_b(), pair->pose_b());
  request.set_detail(*detail);

  const auto client = Connect(global);
  if (!client.ok()) return client.status();
  const auto response = client->Collide(request);
  if (!response.ok()) return InTermsOfOptions(response.status());
  if (response->hits_size() != 1) return absl::InternalError("the daemon did not answer one pair");
  const bool hit = response->hits(0);
  std::cout << (global.json ? CollisionJson(hit, response->contacts())
                            : CollisionTables(*pair, hit, response->contacts()));
  return absl::OkStatus();
}

absl::Status Explain(const GlobalOptions& global, const PairOptions& options) {
  const auto pair = ParsePair(options);
  if (!pair.ok()) return pair.status();
  const auto client = Connect(global);
  if (!client.ok()) return client.status();
  const auto response = client->Explain(*pair);
  if (!response.ok()) return InTermsOfOptions(response.status());
  std::cout << (global.json ? ExplanationJson(*response) : ExplanationTables(*pair, *response));
  return absl::OkStatus();
}

}  // namespace hullwire::cli
