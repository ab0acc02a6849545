#include "clients/cli/commands/pair.h"

#include "clients/cli/text/parse.h"
#include "clients/cli/text/rename_field.h"

namespace hullwire::cli {

absl::StatusOr<v1::ExplainRequest> ParsePair(const PairOptions& options) {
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

absl::StatusOr<v1::ExplainRequest> ParseRegisteredPair(const PairOptions& options) {
  if (absl::Status status = CheckName("A", options.shape_a); !status.ok()) return status;
  if (absl::Status status = CheckName("B", options.shape_b); !status.ok()) return status;
  return ParsePair(options);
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
                              {"end_poses.positions[0]", "--end-a: position.x"},
                              {"end_poses.positions[1]", "--end-a: position.y"},
                              {"end_poses.positions[2]", "--end-a: position.z"},
                              {"end_poses.positions[3]", "--end-b: position.x"},
                              {"end_poses.positions[4]", "--end-b: position.y"},
                              {"end_poses.positions[5]", "--end-b: position.z"},
                              {"shape_a", "A"},
                              {"shape_b", "B"},
                              {"pose_a.", "--pose-a: "},
                              {"pose_b.", "--pose-b: "}});
}

absl::StatusOr<Answer> Ask(const client::Client& client, const v1::CollideRequest& request) {
  const auto response = client.Collide(request);
  if (!response.ok()) return InTermsOfOptions(response.status());
  if (response->hits_size() != 1) return absl::InternalError("the daemon did not answer one pair");
  return Answer{response->hits(0), request.margin(), request.has_end_poses(), response->contacts()};
}

}  // namespace hullwire::cli
